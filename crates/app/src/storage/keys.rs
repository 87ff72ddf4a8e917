//! Where each record is kept.

use luzhanqi_online::Period;

use crate::host::PRIVATE;
use crate::model::{GameId, PlayerId};

pub const PLAYERS: &str = "players";

/// The record, and its spare.
pub fn device() -> [String; 2] {
    ["save", "spare"].map(String::from)
}

pub fn session(player: PlayerId) -> String {
    format!("{PRIVATE}/session-{player}")
}

pub fn retired_sessions() -> String {
    format!("{PRIVATE}/retired")
}

/// The keys of one player's records.
#[derive(Clone, Copy)]
pub struct PlayerKeys(pub PlayerId);

impl PlayerKeys {
    pub fn all(self) -> String {
        format!("{PLAYERS}/{}", self.0)
    }

    pub fn under(self, name: &str) -> String {
        format!("{}/{name}", self.all())
    }

    /// The record, and its spare.
    pub fn player(self) -> [String; 2] {
        ["player", "spare"].map(|name| self.under(name))
    }

    pub fn games(self) -> String {
        self.under("games")
    }

    pub fn game(self, game: GameId) -> String {
        format!("{}/{game}", self.games())
    }

    pub fn deleted_games(self) -> String {
        self.under("deleted")
    }

    pub fn deleted_game(self, game: GameId) -> String {
        format!("{}/{game}", self.deleted_games())
    }

    pub fn review(self, game: GameId) -> String {
        self.under(&format!("reviews/{game}"))
    }

    pub fn outbox(self) -> String {
        self.under("outbox")
    }

    pub fn board(self, period: Period) -> String {
        self.under(match period {
            Period::AllTime => "board-all-time",
            Period::Week => "board-week",
        })
    }
}
