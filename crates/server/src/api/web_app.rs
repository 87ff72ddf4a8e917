//! Serves the web app's files, and tells it that this server is its leaderboard.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::handler::HandlerWithoutStateExt;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{Html, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

use super::{Refusal, no_such_route};

const UNSERVED: &str = r#"data-served="false""#;
const SERVED: &str = r#"data-served="true""#;

/// Refuses any other folder than the app's, since all that is in it becomes public.
pub async fn router(folder: &Path) -> anyhow::Result<Router> {
    let page = folder.join("index.html");
    let hint = || format!("--web takes the folder that `npm run build:web` makes, and {} is not one", folder.display());
    read_page(&page).await.with_context(hint)?;

    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip().append_index_html_on_directories(false);
    Ok(Router::new()
        .route("/", get(serve_page))
        .route("/index.html", get(serve_page))
        .fallback_service(files.call_fallback_on_method_not_allowed(true).fallback(no_such_route.into_service()))
        .layer(middleware::from_fn(with_headers))
        .with_state(page))
}

/// Read for each request, so that a new version needs no restart.
async fn read_page(page: &Path) -> anyhow::Result<String> {
    let text = tokio::fs::read_to_string(page).await?;
    ensure!(text.contains(UNSERVED), "its index.html is another page");
    Ok(text.replace(UNSERVED, SERVED))
}

async fn serve_page(State(page): State<PathBuf>) -> Result<Html<String>, Refusal> {
    Ok(Html(read_page(&page).await?))
}

async fn with_headers(request: Request, next: Next) -> Response {
    // An asset's name changes with its contents.
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_lasting = is_asset && !response.status().is_client_error() && !response.status().is_server_error();
    let headers = [
        (header::CACHE_CONTROL, if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
