//! The engine's work as plain data, so that a host can carry it to a thread or a worker.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::puzzles::{self, Judgement};
use luzhanqi_engine::review::{self, Note, REVIEW_NODES};
use luzhanqi_engine::{Strength, choose_move, hint};
use luzhanqi_rules::{Game, Move};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Question {
    ComputersMove { game: Game, strength: Strength, seed: u64 },
    Hint { game: Game },
    IsGoodMove { game: Game, mv: Move },
    SolvesPuzzle { index: usize, attempt: Game, mv: Move },
    Review { game: Game, plies: Vec<usize> },
}

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Move(Move),
    Judgement(Judgement),
    Note(Note),
}

impl Question {
    /// At most `parts` questions that together find the same, for a host whose threads share no memory.
    pub fn divide(self, parts: usize) -> Vec<Self> {
        match self {
            Self::Review { game, plies } => {
                let share = |part| plies.iter().copied().skip(part).step_by(parts).collect();
                (0..parts).map(|part| Self::Review { game: game.clone(), plies: share(part) }).collect()
            }
            whole => vec![whole],
        }
    }

    /// A review finds a note for each of its plies, on up to `threads` threads. Any other question finds one thing, or nothing
    /// if it is stopped.
    pub fn think(&self, threads: usize, stop: &AtomicBool, on_finding: &(impl Fn(Finding) + Sync)) {
        let on_note = |note| on_finding(Finding::Note(note));
        let finding = match self {
            Self::ComputersMove { game, strength, seed } => {
                choose_move(game, *strength, *seed, stop).map(Finding::Move)
            }
            Self::Hint { game } => hint(game, stop).map(Finding::Move),
            Self::IsGoodMove { game, mv } => review::is_good_move(game, *mv, stop)
                .map(|is_good| Finding::Judgement(if is_good { Judgement::Solved } else { Judgement::Wrong })),
            Self::SolvesPuzzle { index, attempt, mv } => {
                Some(Finding::Judgement(puzzles::all()[*index].judge(attempt, *mv)))
            }
            Self::Review { game, plies } => {
                return review::review_some(REVIEW_NODES, game, plies, threads, stop, on_note);
            }
        };
        finding.into_iter().for_each(on_finding);
    }
}
