//! A transport for native programs. Every request blocks for at most 15 seconds.

use std::sync::{Arc, LazyLock};

use ureq::tls::TlsConfig;
use ureq::{Agent, AsSendBody, http};

use super::{Call, MAX_ANSWER_BYTES, Request, Response, TIMEOUT};
use crate::OnlineError;

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is small and simple to build for phones")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build())
        // A redirect or a proxy could carry a password or a token elsewhere.
        .max_redirects(0)
        .proxy(None)
        // A phone changes networks between calls, which leaves a kept connection dead.
        .max_idle_connections(0)
        .timeout_global(Some(TIMEOUT))
        .http_status_as_error(false)
        .user_agent("Luzhanqi")
        .build()
        .new_agent()
});

impl<T> Call<T> {
    pub fn send(self) -> Result<T, OnlineError> {
        fetch(self.request).and_then(self.read)
    }
}

pub fn fetch(request: Request) -> Result<Response, OnlineError> {
    let mut head = http::Request::builder().method(request.method).uri(request.url);
    for (name, value) in request.headers {
        head = head.header(name, value);
    }
    match request.body {
        Some(body) => run(head, body),
        None => run(head, ()),
    }
}

fn run(head: http::request::Builder, body: impl AsSendBody) -> Result<Response, OnlineError> {
    let request = head.body(body).map_err(|_| OnlineError::BadRequest)?;
    let mut response = AGENT.run(request).map_err(|_| OnlineError::Unreachable)?;
    match response.body_mut().with_config().limit(MAX_ANSWER_BYTES.into()).read_to_vec() {
        Ok(body) => Ok(Response { status: response.status().as_u16(), body }),
        Err(ureq::Error::BodyExceedsLimit(_)) => Err(OnlineError::ServerFault),
        Err(_) => Err(OnlineError::Unreachable),
    }
}
