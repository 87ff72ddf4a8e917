//! The online leaderboard. No request is made under the state's lock, so a slow server never blocks play.

use luzhanqi_online::{Name, OnlineError, Period, ServerAddress, Session, Verdict};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::{Backend, State};
use crate::error::{CommandError, Result};
use crate::model::{PlayerId, seconds_since_1970};
use crate::storage::{RefusedWin, SeenBoard};

/// Keeps one call short, and within the server's rate limit.
const WINS_PER_CALL: usize = 5;

#[derive(Serialize, TS)]
pub struct OnlineView {
    server: Option<ServerAddress>,
    account: Option<Name>,
    waiting: usize,
    refused: Vec<RefusedWin>,
}

/// Whom a request is for, fixed before it is made, as the device may change hands meanwhile.
struct Connection {
    player: PlayerId,
    server: ServerAddress,
    session: Option<Session>,
}

impl State {
    fn server(&self) -> Option<ServerAddress> {
        self.save.server.clone().or_else(|| option_env!("LUZHANQI_SERVER")?.parse().ok())
    }

    /// An account on another server than the current one does not count.
    fn session(&self) -> Result<Option<Session>> {
        let session = self.disk.session(self.save.player.id)?;
        Ok(session.filter(|session| Some(session.server()) == self.server().as_ref()))
    }
}

impl Backend {
    fn connection(&self) -> Result<Connection> {
        self.with_state(|state| {
            let server = state.server().ok_or(CommandError::NoServer)?;
            Ok(Connection { player: state.player().id, server, session: state.session()? })
        })
    }

    /// Does something to a player's files, unless they have been removed meanwhile.
    fn for_player<T>(&self, player: PlayerId, action: impl FnOnce(&State) -> Result<T>) -> Result<T> {
        self.with_state(|state| {
            state.save.players().find(|other| other.id == player).ok_or(CommandError::NotFound)?;
            action(state)
        })
    }

    fn forget_account(&self, player: PlayerId) -> Result<()> {
        self.for_player(player, |state| {
            state.disk.forget_session(player)?;
            Ok(state.disk.shelf(player).forget_boards()?)
        })
    }

    /// A token that the server no longer knows is dropped.
    fn checked<T>(&self, player: PlayerId, answer: std::result::Result<T, OnlineError>) -> Result<T> {
        if matches!(answer, Err(OnlineError::SignedOut)) {
            self.forget_account(player)?;
        }
        Ok(answer?)
    }

    /// Makes no request.
    pub fn online(&self) -> Result<OnlineView> {
        self.with_state(|state| {
            Ok(OnlineView {
                server: state.server(),
                account: state.session()?.map(|session| session.name().clone()),
                waiting: state.shelf().waiting_wins()?.len(),
                refused: state.shelf().refused_wins()?,
            })
        })
    }

    pub fn sign_in(&self, name: String, password: String, create: bool) -> Result<OnlineView> {
        let Connection { player, server, .. } = self.connection()?;
        let session = if create { server.sign_up(&name, &password) } else { server.sign_in(&name, &password) }?;
        self.for_player(player, |state| Ok(state.disk.keep_session(player, &session)?))?;
        self.online()
    }

    /// Does not wait for the server: a token that cannot be revoked is forgotten, and expires.
    pub fn sign_out(&self) -> Result<OnlineView> {
        let Connection { player, session, .. } = self.connection()?;
        self.forget_account(player)?;
        std::thread::spawn(move || session.map(|session| session.sign_out()));
        self.online()
    }

    pub fn delete_account(&self) -> Result<OnlineView> {
        let Connection { player, session, .. } = self.connection()?;
        self.checked(player, session.ok_or(OnlineError::SignedOut)?.delete_account())?;
        self.forget_account(player)?;
        self.online()
    }

    /// Sends the oldest waiting wins, if signed in, and says whether any are left to send. A win leaves the outbox
    /// only after the server's last word, and the server counts it once however often it comes.
    pub fn send_wins(&self) -> Result<bool> {
        let (player, session) = self.with_state(|state| Ok((state.player().id, state.session()?)))?;
        let Some(session) = session else { return Ok(false) };
        let waiting = || self.for_player(player, |state| Ok(state.disk.shelf(player).waiting_wins()?));
        for game in waiting()?.into_iter().take(WINS_PER_CALL) {
            let refusal = match self.for_player(player, |state| state.disk.shelf(player).waiting_win(game))? {
                None => Some(RefusedWin { level: None, reason: None }),
                Some(win) => match self.checked(player, session.submit(&win))? {
                    Verdict::Pending => continue,
                    Verdict::Counted => None,
                    Verdict::Rejected(reason) => Some(RefusedWin { level: Some(win.level), reason: Some(reason) }),
                },
            };
            self.for_player(player, |state| Ok(state.disk.shelf(player).settle_win(game, refusal)?))?;
        }
        Ok(!waiting()?.is_empty())
    }

    pub fn dismiss_refusals(&self) -> Result<OnlineView> {
        self.with_state(|state| Ok(state.shelf().dismiss_refusals()?))?;
        self.online()
    }

    /// The first page as it was last seen. Makes no request.
    pub fn last_leaderboard(&self, period: Period) -> Result<Option<SeenBoard>> {
        self.with_state(|state| {
            Ok(state.shelf().seen_board(period)?.filter(|seen| Some(&seen.server) == state.server().as_ref()))
        })
    }

    pub fn leaderboard(&self, period: Period, page: u32) -> Result<SeenBoard> {
        let Connection { player, server, session } = self.connection()?;
        let answer =
            session.map_or_else(|| server.leaderboard(period, page), |session| session.leaderboard(period, page));
        let seen = SeenBoard { board: self.checked(player, answer)?, server, seen_at: seconds_since_1970() };
        if page == 0 {
            self.for_player(player, |state| Ok(state.disk.shelf(player).keep_board(&seen)?))?;
        }
        Ok(seen)
    }

    pub fn report_name(&self, name: String) -> Result<()> {
        Ok(self.connection()?.server.report(&name)?)
    }
}
