use serde::{Deserialize, Serialize};

use crate::{NameError, PASSWORD_LENGTHS};

/// Why a call to the server did not succeed. None is a verdict on a win: keep the win, and send it again later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum OnlineError {
    #[error("the server cannot be reached")]
    Unreachable,
    /// The server failed, or what answered is no leaderboard server.
    #[error("the server gave no usable answer")]
    ServerFault,
    #[error("the server did not understand the request")]
    BadRequest,
    #[error("{reason}")]
    BadName { reason: NameError },
    #[error("that name is taken")]
    NameTaken,
    #[error("no account has that name")]
    UnknownName,
    #[error("a password has {} to {} characters", PASSWORD_LENGTHS.start(), PASSWORD_LENGTHS.end())]
    WeakPassword,
    #[error("the name or the password is wrong")]
    WrongCredentials,
    #[error("the token is missing, expired or revoked: sign in again")]
    SignedOut,
    #[error("too many requests: try again later")]
    RateLimited,
}

impl From<NameError> for OnlineError {
    fn from(reason: NameError) -> Self {
        Self::BadName { reason }
    }
}

/// How the server words a refusal.
#[derive(Debug, Serialize, Deserialize)]
pub struct ErrorBody {
    pub error: OnlineError,
    /// In English, for people who call the server by hand.
    pub message: String,
}
