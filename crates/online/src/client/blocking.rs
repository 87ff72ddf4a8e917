//! A transport for native programs. Every request blocks for at most 15 seconds.

use std::sync::{Arc, LazyLock};

use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, AsSendBody, http};

use super::{Call, MAX_ANSWER_BYTES, Request, Response, TIMEOUT};
use crate::OnlineError;

static PUBLIC: LazyLock<Transport> = LazyLock::new(|| Transport::new(RootCerts::WebPki));

/// Carries requests to the servers that its certificate authorities vouch for.
pub struct Transport(Agent);

impl<T> Call<T> {
    /// Trusts the public authorities.
    pub fn send(self) -> Result<T, OnlineError> {
        PUBLIC.send(self)
    }
}

/// Trusts the public authorities.
pub fn fetch(request: Request) -> Result<Response, OnlineError> {
    PUBLIC.fetch(request)
}

impl Transport {
    /// Trusts one authority alone, whose certificate is given as DER.
    pub fn trusting(authority: &[u8]) -> Self {
        Self::new(RootCerts::new_with_certs(&[Certificate::from_der(authority).to_owned()]))
    }

    fn new(authorities: RootCerts) -> Self {
        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but is small and simple to build for phones"
        )]
        let cryptography = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().root_certs(authorities).unversioned_rustls_crypto_provider(cryptography);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            // A redirect or a proxy could carry a password or a token elsewhere.
            .max_redirects(0)
            .proxy(None)
            // A phone changes networks between calls, which leaves a kept connection dead.
            .max_idle_connections(0)
            .timeout_global(Some(TIMEOUT))
            .http_status_as_error(false)
            .user_agent("Luzhanqi");
        Self(config.build().new_agent())
    }

    pub fn send<T>(&self, call: Call<T>) -> Result<T, OnlineError> {
        self.fetch(call.request).and_then(call.read)
    }

    fn fetch(&self, request: Request) -> Result<Response, OnlineError> {
        let mut head = http::Request::builder().method(request.method).uri(request.url);
        for (name, value) in request.headers {
            head = head.header(name, value);
        }
        match request.body {
            Some(body) => self.run(head, body),
            None => self.run(head, ()),
        }
    }

    fn run(&self, head: http::request::Builder, body: impl AsSendBody) -> Result<Response, OnlineError> {
        let request = head.body(body).map_err(|_| OnlineError::BadRequest)?;
        let mut response = self.0.run(request).map_err(|_| OnlineError::Unreachable)?;
        match response.body_mut().with_config().limit(MAX_ANSWER_BYTES.into()).read_to_vec() {
            Ok(body) => Ok(Response { status: response.status().as_u16(), body }),
            Err(ureq::Error::BodyExceedsLimit(_)) => Err(OnlineError::ServerFault),
            Err(_) => Err(OnlineError::Unreachable),
        }
    }
}
