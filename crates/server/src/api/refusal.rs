//! Every answer that is not the one asked for: a status, a typed error for the app, and a sentence.

use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use luzhanqi_online::{ErrorBody, NameError, OnlineError};

use super::MAX_BODY_BYTES;
use crate::limits::Exceeded;
use crate::log;

pub struct Refusal {
    status: StatusCode,
    body: ErrorBody,
    retry_after: Option<Duration>,
}

impl Refusal {
    fn new(status: StatusCode, error: OnlineError, message: impl ToString) -> Self {
        Self { status, body: ErrorBody { error, message: message.to_string() }, retry_after: None }
    }

    pub fn bad_request(status: StatusCode, message: impl ToString) -> Self {
        Self::new(status, OnlineError::BadRequest, message)
    }

    pub fn unavailable(message: &str) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, OnlineError::ServerFault, message)
    }

    pub fn too_many(message: &str, retry_after: Duration) -> Self {
        let refusal = Self::new(StatusCode::TOO_MANY_REQUESTS, OnlineError::RateLimited, message);
        Self { retry_after: Some(retry_after), ..refusal }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|wait| (header::RETRY_AFTER, (wait.as_secs() + 1).to_string()));
        let challenge = (self.status == StatusCode::UNAUTHORIZED).then_some((header::WWW_AUTHENTICATE, "Bearer"));
        (self.status, AppendHeaders(retry), AppendHeaders(challenge), Json(self.body)).into_response()
    }
}

impl From<OnlineError> for Refusal {
    fn from(error: OnlineError) -> Self {
        let status = match error {
            OnlineError::BadRequest => StatusCode::BAD_REQUEST,
            OnlineError::BadName { .. } | OnlineError::WeakPassword => StatusCode::UNPROCESSABLE_ENTITY,
            OnlineError::NameTaken => StatusCode::CONFLICT,
            OnlineError::UnknownName => StatusCode::NOT_FOUND,
            OnlineError::WrongCredentials | OnlineError::SignedOut => StatusCode::UNAUTHORIZED,
            OnlineError::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            OnlineError::Unreachable | OnlineError::ServerFault => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self::new(status, error, error)
    }
}

impl From<Exceeded> for Refusal {
    fn from(Exceeded { retry_after }: Exceeded) -> Self {
        Self::too_many(&OnlineError::RateLimited.to_string(), retry_after)
    }
}

impl From<NameError> for Refusal {
    fn from(reason: NameError) -> Self {
        OnlineError::from(reason).into()
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Self::bad_request(status, format!("the body is larger than {MAX_BODY_BYTES} bytes"))
            }
            status => Self::bad_request(status, rejection.body_text()),
        }
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.status(), rejection.body_text())
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        anyhow::Error::from(error).into()
    }
}

/// The cause goes to the operator's log, not to the caller.
impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        let database_error = error.downcast_ref().and_then(sqlx::Error::as_database_error);
        if database_error.is_some_and(|error| error.is_foreign_key_violation()) {
            // The account was deleted while its request was under way.
            return OnlineError::SignedOut.into();
        }
        log::failure("A request failed", error);
        Self::unavailable("the server cannot answer now: try again later")
    }
}
