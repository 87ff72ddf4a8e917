//! The running server: how its parts start and stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use luzhanqi_online::About;
use tokio::net::TcpListener;
use tokio::signal;
use tokio::sync::Notify;
use tokio::time::sleep;

use crate::boards::Boards;
use crate::limits::Limits;
use crate::options::Options;
use crate::passwords::Passwords;
use crate::server::Server;
use crate::store::Store;
use crate::{api, checker, log};

const TIDY_EVERY: Duration = Duration::from_secs(10 * 60);
const TIME_TO_FINISH_REQUESTS: Duration = Duration::from_secs(5);

pub async fn run(options: Options) -> anyhow::Result<()> {
    let listener =
        TcpListener::bind(options.listen).await.with_context(|| format!("cannot listen on {}", options.listen))?;
    options.database.create_if_missing()?;
    let server = Arc::new(Server {
        about: About { contact: options.contact },
        store: Store::open(&options.database).await?,
        boards: Boards::new(),
        limits: Limits::new(options.trusted_proxies),
        passwords: Passwords::new(),
        win_queued: Notify::new(),
    });
    let router = api::router(server.clone(), options.web.as_deref()).await?;
    for _ in 0..options.checkers {
        tokio::spawn(checker::run(server.clone()));
    }
    tokio::spawn(keep_tidy(server.clone()));

    println!("Listening on http://{}", listener.local_addr()?);
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        served = axum::serve(listener, service).with_graceful_shutdown(asked_to_stop()) => Ok(served?),
        () = async { asked_to_stop().await; sleep(TIME_TO_FINISH_REQUESTS).await } => Ok(()),
    }
}

async fn keep_tidy(server: Arc<Server>) {
    loop {
        server.limits.forget_idle();
        if let Err(error) = server.store.delete_outdated().await {
            log::failure("Outdated rows could not be deleted", error);
        }
        sleep(TIDY_EVERY).await;
    }
}

async fn asked_to_stop() {
    #[cfg(unix)]
    if let Ok(mut terminate) = signal::unix::signal(signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => (),
            Ok(()) = signal::ctrl_c() => (),
        };
    }
    signal::ctrl_c().await.ok();
}
