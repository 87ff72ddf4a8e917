use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use luzhanqi_online::{Verdict, VerdictQuery, Verdicts, Win};

use super::caller::Caller;
use super::{Body, Refusal, State};
use crate::check;
use crate::server::Server;
use crate::store::AccountId;

const RETRY_FULL_QUEUE_AFTER: Duration = Duration::from_secs(60);

pub async fn submit(server: State, caller: Caller, body: Body<Win>) -> Result<(StatusCode, Json<Verdict>), Refusal> {
    server.limits.submissions.spend(&caller.network)?;
    let (account, _) = caller.signed_in(&server.store).await?;
    server.limits.submissions_by_account.spend(&account)?;
    let verdict = receive(&server, account, &body?.0).await?;
    let verdict = verdict.ok_or_else(|| {
        Refusal::too_many("too many wins are waiting to be checked: try again later", RETRY_FULL_QUEUE_AFTER)
    })?;
    let status = match verdict {
        Verdict::Pending => StatusCode::ACCEPTED,
        Verdict::Counted => StatusCode::OK,
        Verdict::Rejected(_) => StatusCode::UNPROCESSABLE_ENTITY,
    };
    Ok((status, Json(verdict)))
}

pub async fn verdicts(server: State, caller: Caller, body: Body<VerdictQuery>) -> Result<Json<Verdicts>, Refusal> {
    let (account, _) = caller.signed_in(&server.store).await?;
    server.limits.verdict_queries.spend(&account)?;
    let Json(VerdictQuery { wins }) = body?;
    if wins.len() > VerdictQuery::MAX_WINS {
        let message = format!("ask about at most {} wins at once", VerdictQuery::MAX_WINS);
        return Err(Refusal::bad_request(StatusCode::UNPROCESSABLE_ENTITY, message));
    }
    Ok(Json(Verdicts { verdicts: server.store.verdicts(account, &wins).await? }))
}

/// `None` if the queue has no room.
async fn receive(server: &Server, account: AccountId, win: &Win) -> anyhow::Result<Option<Verdict>> {
    // This comes first, so that a counted win stays counted when the engine changes.
    if let Some(known) = server.store.verdicts(account, &[win.digest()]).await?.into_values().next() {
        return Ok(Some(known));
    }
    if let Err(reason) = check::at_a_glance(win) {
        return Ok(Some(Verdict::Rejected(reason)));
    }
    let verdict = server.store.enqueue(account, win).await?;
    server.win_queued.notify_one();
    Ok(verdict)
}
