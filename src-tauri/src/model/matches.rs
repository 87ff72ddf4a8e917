use std::time::SystemTime;

use luzhanqi_engine::{Level, Strength};
use luzhanqi_online::Win;
use luzhanqi_rules::{Ending, Game, IllegalMove, Move, Outcome, Side};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use ts_rs::TS;

use crate::error::{CommandError, Result};

/// Counts up for each player.
pub type GameId = u32;

pub fn seconds_since_1970() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Who plays. `side` is the person's.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Mode {
    Ranked { level: Level, side: Side },
    Practice { strength: Strength, side: Side },
    TwoPlayers,
    Imported { red: Option<String>, black: Option<String>, date: Option<String> },
}

pub struct Computer {
    pub side: Side,
    pub strength: Strength,
}

/// A game with its players.
#[serde_as]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub id: GameId,
    pub mode: Mode,
    pub game: Game,
    /// Decides the computer's formation and moves. The page never sees it.
    #[serde_as(as = "DisplayFromStr")]
    pub seed: u64,
    /// The version of the engine that the game began with.
    pub engine_version: u32,
    pub resigned: Option<Side>,
    /// Seconds since 1970.
    pub started_at: u64,
}

impl Match {
    pub fn new(id: GameId, mode: Mode, game: Game, seed: u64) -> Self {
        let started_at = seconds_since_1970();
        Self { id, mode, game, seed, engine_version: luzhanqi_engine::VERSION, resigned: None, started_at }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let resignation = self.resigned.map(|loser| Outcome { winner: !loser, ending: Ending::Resignation });
        self.game.position().outcome().or(resignation)
    }

    pub fn computer(&self) -> Option<Computer> {
        match self.mode {
            Mode::Ranked { level, side } => Some(Computer { side: !side, strength: level.strength() }),
            Mode::Practice { strength, side } => Some(Computer { side: !side, strength }),
            Mode::TwoPlayers | Mode::Imported { .. } => None,
        }
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        self.computer().filter(|computer| self.outcome().is_none() && computer.side == self.game.position().turn())
    }

    pub fn is_ranked(&self) -> bool {
        matches!(self.mode, Mode::Ranked { .. })
    }

    pub fn is_ranked_and_running(&self) -> bool {
        self.is_ranked() && self.outcome().is_none()
    }

    /// The level that the person has beaten in this ranked game, and with which side.
    pub fn ranked_victory(&self) -> Option<(Level, Side)> {
        match self.mode {
            Mode::Ranked { level, side } if self.outcome()?.winner == side => Some((level, side)),
            _ => None,
        }
    }

    /// What the server needs to check a ranked victory.
    pub fn win(&self) -> Option<Win> {
        let (level, side) = self.ranked_victory()?;
        Some(Win { engine_version: self.engine_version, level, seed: self.seed, side, game: self.game.clone() })
    }

    /// The index of the last move that a person made.
    pub fn last_human_ply(&self) -> Option<usize> {
        let computer = self.computer().map(|computer| computer.side);
        self.game.positions()[..self.game.moves().len()].iter().rposition(|before| Some(before.turn()) != computer)
    }

    /// Walking away from a ranked game loses it, unless it has not begun or is stuck.
    pub fn leaving_loses(&self) -> bool {
        self.is_ranked_and_running() && self.last_human_ply().is_some() && !self.game.is_stuck()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_ranked() && (self.resigned.is_some() || self.last_human_ply().is_some())
    }

    pub fn check_running(&self) -> Result<()> {
        self.outcome().map_or(Ok(()), |_| Err(IllegalMove::GameOver.into()))
    }

    pub fn check_human_turn(&self) -> Result<()> {
        self.check_running()?;
        self.computer_to_move().map_or(Ok(()), |_| Err(IllegalMove::OutOfTurn.into()))
    }

    pub fn play(&mut self, mv: Move) -> Result<()> {
        self.check_running()?;
        self.game.play(mv)?;
        Ok(())
    }

    /// The person resigns, or of two people the one to move.
    pub fn resign(&mut self) -> Result<()> {
        self.check_running()?;
        self.resigned = Some(self.computer().map_or(self.game.position().turn(), |computer| !computer.side));
        Ok(())
    }

    /// Takes back a resignation, or else a person's last move with the computer's reply to it.
    pub fn undo(&mut self) -> Result<()> {
        if self.is_ranked() {
            return Err(CommandError::RankedGameRunning);
        }
        if self.resigned.take().is_none() {
            self.game.truncate(self.last_human_ply().ok_or(CommandError::NothingToUndo)?);
        }
        Ok(())
    }
}
