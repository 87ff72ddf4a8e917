//! One request and its answer.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::http::{Method, Request, StatusCode, header};
use ureq::tls::TlsConfig;
use ureq::{Agent, AsSendBody};

use crate::{ErrorBody, OnlineError, ServerAddress};

const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_ANSWER_BYTES: u64 = 256 * 1024;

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

pub struct Call<'a> {
    pub server: &'a ServerAddress,
    pub token: Option<&'a str>,
}

impl Call<'_> {
    pub fn get(&self, route: &str) -> Result<Answer, OnlineError> {
        self.send(Method::GET, route, ())
    }

    pub fn delete(&self, route: &str) -> Result<Answer, OnlineError> {
        self.send(Method::DELETE, route, ())
    }

    pub fn post(&self, route: &str, body: &impl Serialize) -> Result<Answer, OnlineError> {
        self.send(Method::POST, route, serde_json::to_vec(body).map_err(|_| OnlineError::BadRequest)?)
    }

    fn send(&self, method: Method, route: &str, body: impl AsSendBody) -> Result<Answer, OnlineError> {
        let mut request = Request::builder().uri(format!("{}{route}", self.server));
        if method == Method::POST {
            request = request.header(header::CONTENT_TYPE, "application/json");
        }
        if let Some(token) = self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.method(method).body(body).map_err(|_| OnlineError::BadRequest)?;
        let mut response = AGENT.run(request).map_err(|_| OnlineError::Unreachable)?;
        match response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec() {
            Ok(body) => Ok(Answer { status: response.status(), body }),
            Err(ureq::Error::BodyExceedsLimit(_)) => Err(OnlineError::ServerFault),
            Err(_) => Err(OnlineError::Unreachable),
        }
    }
}

pub struct Answer {
    status: StatusCode,
    body: Vec<u8>,
}

impl Answer {
    /// The status is not consulted, as a rejected win comes with a 4xx and is an answer all the same.
    pub fn json<T: DeserializeOwned>(self) -> Result<T, OnlineError> {
        serde_json::from_slice(&self.body).map_err(|_| self.refusal())
    }

    /// A 200 will not do: any web server gives that, and has then deleted nothing.
    pub fn no_content(self) -> Result<(), OnlineError> {
        if self.status == StatusCode::NO_CONTENT { Ok(()) } else { Err(self.refusal()) }
    }

    fn refusal(&self) -> OnlineError {
        serde_json::from_slice(&self.body).map_or(OnlineError::ServerFault, |body: ErrorBody| body.error)
    }
}
