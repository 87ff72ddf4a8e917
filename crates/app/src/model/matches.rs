use luzhanqi_online::Win;
use luzhanqi_rules::{Game, Level, Side};
use luzhanqi_table::{Action, Table};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use ts_rs::TS;

use super::Mode;
use super::mode::Computer;
use crate::error::{CommandError, Result};

/// Counts up for each player.
pub type GameId = u32;

/// What a person can ask for in a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    Move,
    Undo,
    Hint,
    Resign,
}

impl GameAction {
    pub const ALL: [Self; 4] = [Self::Move, Self::Undo, Self::Hint, Self::Resign];
}

/// A table with its players.
#[serde_as]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub id: GameId,
    pub mode: Mode,
    #[serde(flatten)]
    pub table: Table,
    /// Decides the computer's formation and moves. The page never sees it.
    #[serde_as(as = "DisplayFromStr")]
    pub seed: u64,
    /// The version of the engine that the game began with.
    pub engine_version: u32,
    /// Seconds since 1970.
    pub started_at: u64,
    /// The first release did not note it.
    pub ended_at: Option<u64>,
    /// How many of its first moves the history holds already, in the game that this one was taken back from.
    #[serde(default)]
    pub copied_plies: usize,
}

impl Match {
    pub fn new(id: GameId, mode: Mode, table: Table, seed: u64, now: u64) -> Self {
        let engine_version = luzhanqi_engine::VERSION;
        Self { id, mode, table, seed, engine_version, started_at: now, ended_at: None, copied_plies: 0 }
    }

    pub fn game(&self) -> &Game {
        self.table.game()
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        self.mode.computer().filter(|computer| self.table.check(computer.side, Action::Move).is_ok())
    }

    pub fn is_ranked_and_running(&self) -> bool {
        self.mode.is_ranked() && self.table.is_running()
    }

    /// The level that the person has beaten in this ranked game, and with which side.
    pub fn ranked_victory(&self) -> Option<(Level, Side)> {
        match self.mode {
            Mode::Ranked { level, side } if self.table.outcome()?.winner == side => Some((level, side)),
            _ => None,
        }
    }

    /// What the server needs to check a ranked victory.
    pub fn win(&self) -> Option<Win> {
        let (level, side) = self.ranked_victory()?;
        let won_at = self.ended_at.or(Some(self.started_at));
        Some(Win {
            engine_version: self.engine_version,
            level,
            seed: self.seed,
            side,
            game: self.game().clone(),
            won_at,
        })
    }

    /// Whether a person has made a move that the history lacks.
    pub fn has_begun(&self) -> bool {
        let people = Side::BOTH.into_iter().filter(|&side| self.mode.own_side().is_none_or(|own| own == side));
        people.filter_map(|side| self.table.last_move_of(side)).any(|ply| ply >= self.copied_plies)
    }

    /// Walking away from a ranked game loses it, unless it has not begun or is stuck.
    pub fn leaving_loses(&self) -> bool {
        self.is_ranked_and_running() && self.has_begun() && !self.table.is_stuck()
    }

    /// The seat that the device speaks for: the person's, or of two people the one whose action it is.
    pub fn seat_for(&self, action: GameAction) -> Side {
        let to_move = self.game().position().turn();
        self.mode.own_side().unwrap_or(match action {
            GameAction::Undo => self.table.resigned().unwrap_or(!to_move),
            GameAction::Move | GameAction::Hint | GameAction::Resign => to_move,
        })
    }

    /// Whether this kind of game has the action at all.
    pub fn offers(&self, action: GameAction) -> bool {
        match action {
            GameAction::Move | GameAction::Resign => true,
            GameAction::Undo => !self.mode.is_ranked(),
            GameAction::Hint => matches!(self.mode, Mode::Practice { .. }),
        }
    }

    pub fn allow(&self, action: GameAction) -> Result<()> {
        if !self.offers(action) {
            return Err(CommandError::NotInThisGame);
        }
        let at_the_table = match action {
            GameAction::Move | GameAction::Hint => Action::Move,
            GameAction::Undo => Action::TakeBack,
            GameAction::Resign => Action::Resign,
        };
        Ok(self.table.check(self.seat_for(action), at_the_table)?)
    }
}
