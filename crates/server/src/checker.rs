//! Takes wins from the queue, checks them and records the verdicts.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::Context;
use luzhanqi_online::{Rejection, Win};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use crate::identity::Identity;
use crate::server::Server;
use crate::store::{LEASE, Queued};
use crate::{check, log};

/// How soon a win that another server took in is noticed.
const IDLE_POLL: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

pub async fn run(server: Arc<Server>) {
    loop {
        if let Err(error) = check_next(&server).await {
            log::failure("A win could not be checked, and stays in the queue", error);
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
}

async fn check_next(server: &Server) -> anyhow::Result<()> {
    let Some(queued) = server.store.lease_next().await? else {
        timeout(IDLE_POLL, server.win_queued.notified()).await.ok();
        return Ok(());
    };
    match serde_json::from_str::<Win>(&queued.record) {
        Ok(win) => match check_under_lease(server, &queued, win.clone()).await? {
            Ok(identity) => {
                for rise in server.store.count(&queued, &win, &identity).await? {
                    server.boards.forget_after(&rise).await;
                }
            }
            Err(reason) => server.store.reject(&queued, reason).await?,
        },
        // It was readable when it was queued, so an older version of the server queued it.
        Err(_) => server.store.reject(&queued, Rejection::UnknownEngineVersion).await?,
    }
    Ok(())
}

async fn check_under_lease(server: &Server, queued: &Queued, win: Win) -> anyhow::Result<Result<Identity, Rejection>> {
    let (sender, mut receiver) = oneshot::channel();
    thread::Builder::new().name("checker".into()).spawn(move || {
        yield_to_requests();
        sender.send(check::in_full(&win)).ok();
    })?;
    loop {
        match timeout(LEASE / 3, &mut receiver).await {
            Ok(checked) => return checked.context("the engine failed"),
            Err(_still_working) => {
                if let Err(error) = server.store.extend_lease(queued).await {
                    // At worst another checker repeats the work.
                    log::failure("A lease on a win could not be extended", error);
                }
            }
        }
    }
}

/// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
fn yield_to_requests() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}
