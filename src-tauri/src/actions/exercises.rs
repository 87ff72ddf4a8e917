//! Positions with a move to find: a lesson's step, a puzzle, or a blunder to try again.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::puzzles::{self, Goal, Judgement, Puzzle};
use luzhanqi_engine::review;
use luzhanqi_rules::{Game, Move, Station};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{GameId, Lesson};
use crate::search::yielding;
use crate::views::{BoardView, View};

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Exercise {
    Lesson { lesson: Lesson, step: usize },
    Puzzle { index: usize },
    Blunder { game: GameId, ply: usize },
}

#[derive(Serialize, TS)]
pub struct ExerciseView {
    board: BoardView,
    /// What a puzzle asks for.
    goal: Option<Goal>,
    /// Where a lesson's moves end.
    targets: Vec<Station>,
}

#[derive(Serialize, TS)]
pub struct Attempt {
    /// The board after the player's move, right or wrong.
    after: BoardView,
    result: AttemptResult,
    view: View,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
enum AttemptResult {
    Wrong,
    Continue { reply: Move, board: Box<BoardView> },
    Solved,
}

/// What decides whether a move is right.
enum Judge {
    Script(Vec<Move>),
    Puzzle(&'static Puzzle),
    Engine { blunder: Move },
}

impl Judge {
    /// The moves that are known to solve it.
    fn line(&self) -> &[Move] {
        match self {
            Self::Script(line) => line,
            Self::Puzzle(puzzle) => &puzzle.line,
            Self::Engine { .. } => &[],
        }
    }

    fn next_in_line(&self, played: &[Move]) -> Option<Move> {
        self.line().strip_prefix(played)?.first().copied()
    }

    /// `None` if stopped.
    fn judge(&self, game: &Game, played: &[Move], mv: Move, stop: &AtomicBool) -> Option<Judgement> {
        Some(match self {
            Self::Script(_) if self.next_in_line(played) != Some(mv) => Judgement::Wrong,
            Self::Script(line) => {
                line.get(played.len() + 1).map_or(Judgement::Solved, |&reply| Judgement::Continue { reply })
            }
            Self::Puzzle(puzzle) => puzzle.judge(game, mv),
            Self::Engine { blunder } if mv != *blunder && review::is_good_move(game, mv, stop)? => Judgement::Solved,
            Self::Engine { .. } => Judgement::Wrong,
        })
    }
}

impl Backend {
    /// The exercise after the moves `played` in it so far.
    fn resume(&self, exercise: Exercise, played: &[Move]) -> Result<(Game, Judge)> {
        let (mut game, judge) = match exercise {
            Exercise::Lesson { lesson, step } => {
                let step = lesson.step(step).ok_or(CommandError::NotFound)?;
                (step.position.into(), Judge::Script(step.line))
            }
            Exercise::Puzzle { index } => {
                let puzzle = puzzles::all().get(index).ok_or(CommandError::NotFound)?;
                (puzzle.position.into(), Judge::Puzzle(puzzle))
            }
            Exercise::Blunder { game, ply } => self.with_state(|state| {
                let mut game = state.stored_game_at(game, ply.saturating_add(1))?;
                let blunder = game.undo().ok_or(CommandError::NotFound)?;
                Ok((game, Judge::Engine { blunder }))
            })?,
        };
        for &mv in played {
            game.play(mv)?;
        }
        self.with_state(|state| state.save.allow_analysis(&game))?;
        Ok((game, judge))
    }

    pub fn open_exercise(&self, exercise: Exercise) -> Result<ExerciseView> {
        let (game, judge) = self.resume(exercise, &[])?;
        let (goal, targets) = match judge {
            Judge::Script(line) => (None, line.iter().step_by(2).map(|mv| mv.to).collect()),
            Judge::Puzzle(puzzle) => (Some(puzzle.goal), Vec::new()),
            Judge::Engine { .. } => (None, Vec::new()),
        };
        Ok(ExerciseView { board: BoardView::of(&game), goal, targets })
    }

    pub fn attempt_exercise(&self, exercise: Exercise, played: Vec<Move>, mv: Move) -> Result<Attempt> {
        let (mut game, judge) = self.resume(exercise, &played)?;
        game.position().check(mv)?;
        let stop = self.thinking.begin();
        let judgement = yielding(|| judge.judge(&game, &played, mv, &stop)).ok_or(CommandError::Cancelled)?;
        game.play(mv)?;
        let after = BoardView::of(&game);
        let result = match judgement {
            Judgement::Wrong => AttemptResult::Wrong,
            Judgement::Solved => AttemptResult::Solved,
            Judgement::Continue { reply } => {
                game.play(reply)?;
                AttemptResult::Continue { reply, board: BoardView::of(&game).into() }
            }
        };
        let view = match (judge, &result) {
            (Judge::Puzzle(puzzle), AttemptResult::Solved) => self.change(|state| {
                state.player().puzzles_solved.insert(puzzle.position.to_string());
                Ok(())
            }),
            _ => self.view(),
        }?;
        Ok(Attempt { after, result, view })
    }

    pub fn exercise_solution(&self, exercise: Exercise, played: Vec<Move>) -> Result<Move> {
        let (game, judge) = self.resume(exercise, &played)?;
        let searched = || {
            let stop = self.thinking.begin();
            yielding(|| luzhanqi_engine::hint(&game, &stop))
        };
        judge.next_in_line(&played).or_else(searched).ok_or(CommandError::Cancelled)
    }
}
