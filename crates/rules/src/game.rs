use std::fmt::Write;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};
use serde_with::formats::SpaceSeparator;
use serde_with::{StringWithSeparator, serde_as};

use crate::{Fight, Formation, IllegalMove, Move, Position, Side};

/// A start and the legal moves played from it. It is stored as just those two, and replayed on loading.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Game {
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ply {ply}, {mv}, is illegal: {reason}")]
pub struct ReplayError {
    /// Counted from one.
    pub ply: usize,
    pub mv: Move,
    pub reason: IllegalMove,
}

impl Game {
    pub fn new(red: &Formation, black: &Formation) -> Self {
        Position::start(red, black).into()
    }

    pub fn replay(start: Position, moves: impl IntoIterator<Item = Move>) -> Result<Self, ReplayError> {
        let mut game = Self::from(start);
        for (ply, mv) in (1..).zip(moves) {
            game.play(mv).map_err(|reason| ReplayError { ply, mv, reason })?;
        }
        Ok(game)
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number under which a ply, counted from zero, is written. Red's move and Black's reply share one.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + usize::from(self.start().turn() == Side::Black)) / 2 + 1
    }

    /// The number of the last move, or zero.
    pub fn last_move_number(&self) -> usize {
        self.moves.len().checked_sub(1).map_or(0, |ply| self.move_number(ply))
    }

    /// With a space between them. Every move of a game saves all of these, so none gets a string of its own.
    pub fn written_moves(&self) -> String {
        let mut text = String::new();
        self.moves.iter().for_each(|mv| write!(text, "{mv} ").expect("a string takes every write"));
        text.pop();
        text
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The positions that can still recur, oldest first, ending with the current one.
    pub fn since_last_fight(&self) -> &[Position] {
        // Every fight removes a piece.
        let pieces_left = self.position().occupied().len();
        &self.positions[self.positions.partition_point(|position| position.occupied().len() > pieces_left)..]
    }

    pub fn play(&mut self, mv: Move) -> Result<Option<Fight>, IllegalMove> {
        let fight = self.position().fight(mv);
        self.positions.push(self.position().after(mv)?);
        self.moves.push(mv);
        Ok(fight)
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.positions.pop();
        Some(undone)
    }

    /// Keeps the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// Whether, since the last fight, a position has occurred three times or 70 plies have passed.
    /// That ends nothing: the players may agree to start anew.
    pub fn is_stuck(&self) -> bool {
        self.position().outcome().is_none() && is_stuck(self.since_last_fight(), Position::key)
    }
}

/// Whether a run of positions without progress is long, or goes round in circles.
pub(crate) fn is_stuck<P>(quiet: &[P], key: impl Fn(&P) -> u64) -> bool {
    const OCCURRENCES: usize = 3;
    const QUIET_PLIES: usize = 70;
    let occurrences = |position: &P| quiet.iter().filter(|other| key(other) == key(position)).count();
    quiet.len() > QUIET_PLIES || quiet.iter().any(|position| occurrences(position) >= OCCURRENCES)
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start] }
    }
}

#[serde_as]
#[derive(Deserialize)]
struct Written {
    start: Position,
    #[serde_as(as = "StringWithSeparator::<SpaceSeparator, Move>")]
    moves: Vec<Move>,
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut written = serializer.serialize_struct("Written", 2)?;
        written.serialize_field("start", self.start())?;
        written.serialize_field("moves", &self.written_moves())?;
        written.end()
    }
}

impl TryFrom<Written> for Game {
    type Error = ReplayError;

    fn try_from(written: Written) -> Result<Self, ReplayError> {
        Self::replay(written.start, written.moves)
    }
}
