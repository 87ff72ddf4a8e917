use luzhanqi_engine::Level;
use luzhanqi_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use crate::BestResult;

/// A ranked game that the player won, with all that it takes to play the computer's part again.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    pub engine_version: u32,
    pub level: Level,
    /// Drawn afresh for every game: a seed earns points once for each level and side.
    #[serde_as(as = "DisplayFromStr")]
    pub seed: u64,
    /// The player's side.
    pub side: Side,
    pub game: Game,
}

impl Win {
    /// Bounds the work of checking one win.
    pub const MAX_PLIES: usize = 4000;

    pub fn result(&self) -> BestResult {
        BestResult::new(self.level, &self.game, self.side)
    }

    pub fn is_too_long(&self) -> bool {
        self.game.moves().len() > Self::MAX_PLIES
    }
}

/// What became of a win. Sending the same win again is harmless, and is the way to learn what follows `Pending`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "status", content = "reason", rename_all = "camelCase")]
pub enum Verdict {
    Pending,
    Counted,
    Rejected(Rejection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Rejection {
    /// The server has another version of the engine, and so cannot check the computer's moves.
    UnknownEngineVersion,
    /// The game is unfinished, or the player lost it.
    NotWon,
    /// Longer than [`Win::MAX_PLIES`].
    TooLong,
    /// The computer, at that level and seed, sets up or moves otherwise.
    Forged,
    /// The account already has the points for this game, or for another with its seed.
    Repeated,
    CountedForAnother,
}
