//! One request, and how its answer is read.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{ErrorBody, OnlineError, ServerAddress};

const NO_CONTENT: u16 = 204;

/// Has no `Debug`, to keep its token and password out of logs.
pub struct Request {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Option<String>,
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

/// A request that has not left yet.
#[must_use]
pub struct Call<T> {
    pub(super) request: Request,
    pub(super) read: Box<dyn FnOnce(Response) -> Result<T, OnlineError>>,
}

impl<T> Call<T> {
    /// The transport must follow no redirect, as that could carry a password or a token elsewhere.
    pub async fn through(
        self,
        transport: impl AsyncFnOnce(Request) -> Result<Response, OnlineError>,
    ) -> Result<T, OnlineError> {
        transport(self.request).await.and_then(self.read)
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Call<U>
    where
        T: 'static,
    {
        Call { request: self.request, read: Box::new(|response| (self.read)(response).map(convert)) }
    }
}

impl Request {
    pub(super) fn new(method: &'static str, server: &ServerAddress, route: &str) -> Self {
        Self { method, url: format!("{server}{route}"), headers: Vec::new(), body: None }
    }

    pub(super) fn with_token(mut self, token: &str) -> Self {
        self.headers.push(("Authorization", format!("Bearer {token}")));
        self
    }

    pub(super) fn with_json(mut self, body: &impl Serialize) -> Self {
        self.headers.push(("Content-Type", "application/json".into()));
        self.body = Some(serde_json::to_string(body).expect("a request's body is plain data"));
        self
    }

    /// The status is not consulted, as a rejected win comes with a 4xx and is an answer all the same.
    pub(super) fn expecting_json<T: DeserializeOwned>(self) -> Call<T> {
        let read = |response: Response| serde_json::from_slice(&response.body).map_err(|_| response.refusal());
        Call { request: self, read: Box::new(read) }
    }

    /// A 200 will not do: any web server gives that, and has then deleted nothing.
    pub(super) fn expecting_no_content(self) -> Call<()> {
        let read = |response: Response| if response.status == NO_CONTENT { Ok(()) } else { Err(response.refusal()) };
        Call { request: self, read: Box::new(read) }
    }
}

impl Response {
    fn refusal(&self) -> OnlineError {
        serde_json::from_slice(&self.body).map_or(OnlineError::ServerFault, |body: ErrorBody| body.error)
    }
}
