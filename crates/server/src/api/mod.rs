//! The routes.

mod accounts;
mod caller;
mod leaderboard;
mod refusal;
mod web_app;
mod wins;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{self, DefaultBodyLimit, Request};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use luzhanqi_online::{About, routes};
use tower_http::cors::{Any, CorsLayer};

use self::refusal::Refusal;
use crate::server::Server;

/// Twice what the longest game that is checked needs.
const MAX_BODY_BYTES: usize = 64 * 1024;
/// Shorter than the app waits, so that it gets an answer.
const TIME_LIMIT: Duration = Duration::from_secs(12);

type State = extract::State<Arc<Server>>;
/// Handlers unwrap the body themselves, so that a malformed one is worded as any other refusal is.
type Body<T> = Result<Json<T>, JsonRejection>;

pub async fn router(server: Arc<Server>, web_app: Option<&Path>) -> anyhow::Result<Router> {
    let api = Router::new()
        .route(routes::ACCOUNTS, post(accounts::sign_up))
        .route(routes::OWN_ACCOUNT, delete(accounts::delete))
        .route(routes::OWN_PASSWORD, post(accounts::change_password))
        .route(routes::TOKENS, post(accounts::sign_in))
        .route(routes::CURRENT_TOKEN, delete(accounts::sign_out))
        .route(routes::WINS, post(wins::submit))
        .route(routes::VERDICTS, post(wins::verdicts))
        .route(routes::LEADERBOARD, get(leaderboard::read))
        .route(routes::REPORTS, post(leaderboard::report))
        .route(routes::ABOUT, get(about))
        .route(routes::HEALTH, get(health))
        .fallback(no_such_route)
        .method_not_allowed_fallback(async || {
            Refusal::bad_request(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(timely_and_uncached))
        .layer(any_origin())
        .with_state(server);
    Ok(match web_app {
        Some(folder) => api.fallback_service(web_app::router(folder).await?),
        None => api,
    })
}

/// A web app anywhere may call. There are no cookies, so a page gains nothing that it does not bring.
fn any_origin() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_hours(24))
}

async fn no_such_route() -> Refusal {
    Refusal::bad_request(StatusCode::NOT_FOUND, "there is no such route")
}

async fn about(server: State) -> Json<About> {
    Json(server.about.clone())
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
