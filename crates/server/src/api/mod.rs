//! The routes.

mod accounts;
mod caller;
mod leaderboard;
mod refusal;
mod wins;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{self, DefaultBodyLimit, Request};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use luzhanqi_online::routes;

use self::refusal::Refusal;
use crate::server::Server;

/// Twice what the longest game that is checked needs.
const MAX_BODY_BYTES: usize = 64 * 1024;
/// Shorter than the app waits, so that it gets an answer.
const TIME_LIMIT: Duration = Duration::from_secs(12);

type State = extract::State<Arc<Server>>;
/// Handlers unwrap the body themselves, so that a malformed one is worded as any other refusal is.
type Body<T> = Result<Json<T>, JsonRejection>;

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route(routes::ACCOUNTS, post(accounts::sign_up))
        .route(routes::OWN_ACCOUNT, delete(accounts::delete))
        .route(routes::TOKENS, post(accounts::sign_in))
        .route(routes::CURRENT_TOKEN, delete(accounts::sign_out))
        .route(routes::WINS, post(wins::submit))
        .route(routes::VERDICTS, post(wins::verdicts))
        .route(routes::LEADERBOARD, get(leaderboard::read))
        .route(routes::REPORTS, post(leaderboard::report))
        .route(routes::HEALTH, get(health))
        .fallback(async || Refusal::bad_request(StatusCode::NOT_FOUND, "there is no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::bad_request(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(timely_and_uncached))
        .with_state(server)
}

async fn health(server: State) -> Result<&'static str, Refusal> {
    server.store.ping().await?;
    Ok("ok\n")
}

async fn timely_and_uncached(request: Request, next: Next) -> Response {
    let answer = tokio::time::timeout(TIME_LIMIT, next.run(request)).await;
    let mut response = answer.unwrap_or_else(|_| Refusal::unavailable("the request took too long").into_response());
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
