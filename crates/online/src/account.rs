//! The bodies of the requests about accounts. Those with a secret have no `Debug`, to keep it out of logs.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Name;

/// In characters.
pub const PASSWORD_LENGTHS: RangeInclusive<usize> = 8..=256;
pub const TOKEN_LIFETIME: Duration = Duration::from_hours(180 * 24);

#[derive(Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Serialize, Deserialize)]
pub struct PasswordChange {
    pub current: String,
    pub new: String,
}

/// The answer to signing up or in.
#[derive(Serialize, Deserialize)]
pub struct Grant {
    pub token: String,
    /// As the account spells it.
    pub name: Name,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub name: String,
}
