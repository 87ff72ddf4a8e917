//! Puzzles mined from the engine's own games, and the judging of attempts at them.

mod notation;
pub mod solver;

use std::sync::LazyLock;

use luzhanqi_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};

pub use notation::PuzzleError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// A forced run at the flag.
    FlagRaid,
    /// An engineer lifts a mine to open the way.
    Defusing,
    /// A bomb is spent where it counts.
    BombTrade,
    /// One move attacks two pieces.
    Fork,
    /// A piece is attacked and has no way out.
    Trap,
}

impl Theme {
    pub const ALL: [Self; 5] = [Self::FlagRaid, Self::Defusing, Self::BombTrade, Self::Fork, Self::Trap];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Goal {
    WinGame { moves: u32 },
    WinMaterial,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is the side to move.
    pub position: Position,
    /// The solver's moves and the replies. The solver's come first and last.
    pub line: Vec<Move>,
    pub grade: Grade,
    pub theme: Theme,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Wrong,
    Continue { reply: Move },
    Solved,
}

/// Every puzzle, from easy to hard. No two share a position.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("puzzles.txt").lines().map(|line| line.parse().expect("the embedded puzzles are valid")).collect()
    });
    &ALL
}

impl Puzzle {
    /// Judges the solver's next move. `attempt` starts at the puzzle's position and holds the moves accepted so far
    /// with their replies. Any move that wins the game as fast as the puzzle's own is accepted.
    pub fn judge(&self, attempt: &Game, mv: Move) -> Judgement {
        let (position, played) = (attempt.position(), attempt.moves());
        let is_solvers_turn = *attempt.start() == self.position && position.turn() == self.position.turn();
        let Some(after) = position.after(mv).ok().filter(|_| is_solvers_turn) else { return Judgement::Wrong };
        if after.outcome().is_some_and(|outcome| outcome.winner == position.turn()) {
            return Judgement::Solved;
        }
        let reply = match (self.line.strip_prefix(played).and_then(|rest| rest.strip_prefix(&[mv])), self.goal) {
            (Some([]), _) => return Judgement::Solved,
            (Some(&[reply, ..]), _) => Some(reply),
            (None, Goal::WinMaterial) => None,
            (None, Goal::WinGame { moves }) => {
                let moves_left = moves.saturating_sub(played.len() as u32 / 2);
                solver::wins(position, mv, moves_left).then(|| solver::best_defence(&after, moves_left - 1)).flatten()
            }
        };
        match reply {
            // A defender's only move may be one that ends the game against it.
            Some(reply) if after.after_legal(reply).outcome().is_some() => Judgement::Solved,
            Some(reply) => Judgement::Continue { reply },
            None => Judgement::Wrong,
        }
    }
}
