use serde::{Deserialize, Serialize};
use serde_with::formats::SpaceSeparator;
use serde_with::{StringWithSeparator, serde_as};

use super::{Action, Deal, FlagRule, IllegalAction, Ply, Position};
use crate::{Fight, Side};

/// The legal plies so far, as both players saw them. It is stored as its rule and plies, and replayed on loading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Game {
    plies: Vec<Ply>,
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ply {ply}, {played}, is illegal: {reason}")]
pub struct ReplayError {
    /// Counted from one.
    pub ply: usize,
    pub played: Ply,
    pub reason: IllegalAction,
}

impl Game {
    pub fn new(rule: FlagRule) -> Self {
        Self { plies: Vec::new(), positions: vec![Position::start(rule)] }
    }

    pub fn replay(rule: FlagRule, plies: impl IntoIterator<Item = Ply>) -> Result<Self, ReplayError> {
        let mut game = Self::new(rule);
        for (ply, played) in (1..).zip(plies) {
            game.play(played).map_err(|reason| ReplayError { ply, played, reason })?;
        }
        Ok(game)
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.plies.len()]
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The start, then the position after each ply.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The colour of the player who began, once that has flipped a piece.
    pub fn first_side(&self) -> Option<Side> {
        self.positions.get(1)?.turn().map(|second| !second)
    }

    /// The positions since the last fight or flip, oldest first, ending with the current one.
    pub fn since_progress(&self) -> &[Position] {
        // A fight lowers the first count, and a flip the second.
        let left = |position: &Position| position.occupied().len() + position.face_down().len();
        &self.positions[self.positions.partition_point(|position| left(position) > left(self.position()))..]
    }

    pub fn play(&mut self, ply: Ply) -> Result<Option<Fight>, IllegalAction> {
        let fight = match ply {
            Ply::Move(mv) => self.position().fight(mv),
            Ply::Flip(..) => None,
        };
        self.positions.push(self.position().after(ply)?);
        self.plies.push(ply);
        Ok(fight)
    }

    /// Plays an action, turning up what the deal has.
    pub fn act(&mut self, action: Action, deal: &Deal) -> Result<Option<Fight>, IllegalAction> {
        self.play(deal.ply(action).ok_or(IllegalAction::NotFaceDown)?)
    }

    pub fn undo(&mut self) -> Option<Ply> {
        let undone = *self.plies.last()?;
        self.truncate(self.plies.len() - 1);
        Some(undone)
    }

    /// Keeps the first `plies` plies.
    pub fn truncate(&mut self, plies: usize) {
        self.plies.truncate(plies);
        self.positions.truncate(self.plies.len() + 1);
    }

    /// As [`crate::Game::is_stuck`], with a flip counting as a fight does.
    pub fn is_stuck(&self) -> bool {
        self.position().outcome().is_none() && crate::game::is_stuck(self.since_progress(), Position::key)
    }
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct Written {
    rule: FlagRule,
    #[serde_as(as = "StringWithSeparator::<SpaceSeparator, Ply>")]
    plies: Vec<Ply>,
}

impl From<Game> for Written {
    fn from(game: Game) -> Self {
        Self { rule: game.position().rule(), plies: game.plies }
    }
}

impl TryFrom<Written> for Game {
    type Error = ReplayError;

    fn try_from(written: Written) -> Result<Self, ReplayError> {
        Self::replay(written.rule, written.plies)
    }
}
