use std::cmp::{Ordering, Reverse};

use luzhanqi_rules::Level;
use luzhanqi_rules::{Game, Side};
use serde::{Deserialize, Serialize};

/// A level beaten, and in how many of the winner's own moves. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BestResult {
    pub level: Level,
    pub moves: u32,
}

impl BestResult {
    pub fn new(level: Level, game: &Game, winner: Side) -> Self {
        let before_each_move = &game.positions()[..game.moves().len()];
        Self { level, moves: before_each_move.iter().map(|position| u32::from(position.turn() == winner)).sum() }
    }
}

impl Ord for BestResult {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.level, Reverse(self.moves)).cmp(&(other.level, Reverse(other.moves)))
    }
}

impl PartialOrd for BestResult {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Period {
    #[default]
    AllTime,
    /// Since Monday, 00:00 UTC.
    Week,
}

/// Which part of the leaderboard is asked for.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BoardQuery {
    pub period: Period,
    /// Counted from zero.
    pub page: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Standing {
    /// Counted from one. Players with equal points share a place.
    pub place: u32,
    pub name: String,
    pub points: u32,
    pub best: BestResult,
}

/// One page of the players who have a counted win in the period.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Leaderboard {
    pub period: Period,
    /// Counted from zero.
    pub page: u32,
    /// How many pages hold standings.
    pub pages: u32,
    pub players: u32,
    pub standings: Vec<Standing>,
    /// The standing of the player who asked, if signed in and on the board.
    pub own: Option<Standing>,
}
