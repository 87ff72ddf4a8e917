//! The calls: those that anyone may make to a server, and those of a signed-in player.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::http::Call;
use crate::{
    Credentials, Grant, Leaderboard, Name, OnlineError, Period, Rejection, Report, ServerAddress, Verdict, Win, routes,
};

impl ServerAddress {
    pub fn sign_up(&self, name: &str, password: &str) -> Result<Session, OnlineError> {
        self.open_session(routes::ACCOUNTS, name, password)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Result<Session, OnlineError> {
        self.open_session(routes::TOKENS, name, password)
    }

    /// Pages count from zero.
    pub fn leaderboard(&self, period: Period, page: u32) -> Result<Leaderboard, OnlineError> {
        leaderboard(&self.call(), period, page)
    }

    /// Asks the operator to look at a name. The report does not say who made it.
    pub fn report(&self, name: &str) -> Result<(), OnlineError> {
        self.call().post(routes::REPORTS, &Report { name: name.to_owned() })?.no_content()
    }

    fn open_session(&self, route: &str, name: &str, password: &str) -> Result<Session, OnlineError> {
        let credentials = Credentials { name: name.parse::<Name>()?.to_string(), password: password.to_owned() };
        let Grant { token, name } = self.call().post(route, &credentials)?.json()?;
        Ok(Session { server: self.clone(), name, token })
    }

    fn call(&self) -> Call<'_> {
        Call { server: self, token: None }
    }
}

/// A signed-in player. The token cannot be parted from the server that issued it, except by serialising the session:
/// keep that form out of the page, exports and backups.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    server: ServerAddress,
    name: Name,
    token: String,
}

impl Session {
    pub fn server(&self) -> &ServerAddress {
        &self.server
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Revokes the token. One that the server no longer knows is as good as revoked.
    pub fn sign_out(&self) -> Result<(), OnlineError> {
        match self.call().delete(routes::CURRENT_TOKEN)?.no_content() {
            Err(OnlineError::SignedOut) => Ok(()),
            answer => answer,
        }
    }

    pub fn delete_account(&self) -> Result<(), OnlineError> {
        self.call().delete(routes::OWN_ACCOUNT)?.no_content()
    }

    /// Send the same win again until the verdict is no longer pending.
    pub fn submit(&self, win: &Win) -> Result<Verdict, OnlineError> {
        // A far longer game is too large a request to get any verdict, and would be sent for ever.
        if win.is_too_long() {
            return Ok(Verdict::Rejected(Rejection::TooLong));
        }
        self.call().post(routes::WINS, win)?.json()
    }

    /// With the player's own standing. Pages count from zero.
    pub fn leaderboard(&self, period: Period, page: u32) -> Result<Leaderboard, OnlineError> {
        leaderboard(&self.call(), period, page)
    }

    fn call(&self) -> Call<'_> {
        Call { server: &self.server, token: Some(&self.token) }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("server", &self.server).field("name", &self.name).finish_non_exhaustive()
    }
}

fn leaderboard(call: &Call, period: Period, page: u32) -> Result<Leaderboard, OnlineError> {
    let period = match period {
        Period::AllTime => "allTime",
        Period::Week => "week",
    };
    call.get(&format!("{}?period={period}&page={page}", routes::LEADERBOARD))?.json()
}
