//! The calls: those that anyone may make to a server, and those of a signed-in player.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Call, Request};
use crate::{
    About, Credentials, Grant, Leaderboard, Name, PasswordChange, Period, Report, ServerAddress, Verdict, VerdictQuery,
    Verdicts, Win, WinDigest, routes,
};

impl ServerAddress {
    pub fn sign_up(&self, name: &str, password: &str) -> Call<Session> {
        self.open_session(routes::ACCOUNTS, name, password)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Call<Session> {
        self.open_session(routes::TOKENS, name, password)
    }

    /// Pages count from zero.
    pub fn leaderboard(&self, period: Period, page: u32) -> Call<Leaderboard> {
        Request::new("GET", self, &leaderboard_route(period, page)).expecting_json()
    }

    /// Asks the operator to look at a name. The report does not say who made it.
    pub fn report(&self, name: &str) -> Call<()> {
        Request::new("POST", self, routes::REPORTS).with_json(&Report { name: name.to_owned() }).expecting_no_content()
    }

    pub fn about(&self) -> Call<About> {
        Request::new("GET", self, routes::ABOUT).expecting_json()
    }

    fn open_session(&self, route: &str, name: &str, password: &str) -> Call<Session> {
        let credentials = Credentials { name: name.to_owned(), password: password.to_owned() };
        let server = self.clone();
        let grant = Request::new("POST", self, route).with_json(&credentials).expecting_json();
        grant.map(|Grant { token, name }| Session { server, name, token })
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

    /// Revokes the token.
    pub fn sign_out(&self) -> Call<()> {
        self.request("DELETE", routes::CURRENT_TOKEN).expecting_no_content()
    }

    /// Revokes the account's other tokens.
    pub fn change_password(&self, current: &str, new: &str) -> Call<()> {
        let change = PasswordChange { current: current.to_owned(), new: new.to_owned() };
        self.request("POST", routes::OWN_PASSWORD).with_json(&change).expecting_no_content()
    }

    pub fn delete_account(&self) -> Call<()> {
        self.request("DELETE", routes::OWN_ACCOUNT).expecting_no_content()
    }

    pub fn submit(&self, win: &Win) -> Call<Verdict> {
        self.request("POST", routes::WINS).with_json(win).expecting_json()
    }

    /// What the server knows of at most [`VerdictQuery::MAX_WINS`] wins.
    pub fn verdicts(&self, wins: Vec<WinDigest>) -> Call<Verdicts> {
        self.request("POST", routes::VERDICTS).with_json(&VerdictQuery { wins }).expecting_json()
    }

    /// With the player's own standing. Pages count from zero.
    pub fn leaderboard(&self, period: Period, page: u32) -> Call<Leaderboard> {
        self.request("GET", &leaderboard_route(period, page)).expecting_json()
    }

    fn request(&self, method: &'static str, route: &str) -> Request {
        Request::new(method, &self.server, route).with_token(&self.token)
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("server", &self.server).field("name", &self.name).finish_non_exhaustive()
    }
}

fn leaderboard_route(period: Period, page: u32) -> String {
    let period = match period {
        Period::AllTime => "allTime",
        Period::Week => "week",
    };
    format!("{}?period={period}&page={page}", routes::LEADERBOARD)
}
