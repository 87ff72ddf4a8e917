use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use luzhanqi_online::{BoardQuery, Leaderboard, OnlineError, Report};

use super::caller::Caller;
use super::{Body, Refusal, State};
use crate::boards::MAX_PAGES;
use crate::store::Board;

pub async fn read(
    server: State,
    caller: Caller,
    query: Result<Query<BoardQuery>, QueryRejection>,
) -> Result<Json<Leaderboard>, Refusal> {
    let Query(query) = query?;
    if query.page >= MAX_PAGES {
        return Err(Refusal::bad_request(StatusCode::BAD_REQUEST, format!("pages run from 0 to {}", MAX_PAGES - 1)));
    }
    let own = match &caller.token {
        Some(token) => {
            let entrant = server.store.token_holder_on(token, Board::current(query.period)).await?;
            entrant.ok_or(OnlineError::SignedOut)?
        }
        None => None,
    };
    Ok(Json(server.boards.read(&server.store, query, own).await?))
}

/// Needs no token: whoever can see a name can report it.
pub async fn report(server: State, caller: Caller, body: Body<Report>) -> Result<StatusCode, Refusal> {
    let name = body?.name.parse()?;
    server.limits.reports.spend(&caller.network)?;
    let account = server.store.account_named(&name).await?.ok_or(OnlineError::UnknownName)?;
    server.store.report(account.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
