//! Positions with a move to find: a lesson's step, a puzzle, or a blunder to try again.

use luzhanqi_engine::puzzles::{self, Goal, Judgement, Puzzle};
use luzhanqi_rules::{Game, Move, Station};
use luzhanqi_table::BoardView;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Question;
use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{GameId, Lesson};
use crate::views::View;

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
    Continue {
        reply: Move,
        board: Box<BoardView>,
    },
    Solved,
    /// A puzzle whose move was shown does not count.
    Helped,
}

/// What decides whether a move is right.
enum Judge {
    Script(Vec<Move>),
    Puzzle { index: usize, puzzle: &'static Puzzle },
    Engine { blunder: Move },
}

impl Judge {
    /// The moves that are known to solve it.
    fn line(&self) -> &[Move] {
        match self {
            Self::Script(line) => line,
            Self::Puzzle { puzzle, .. } => &puzzle.line,
            Self::Engine { .. } => &[],
        }
    }

    fn next_in_line(&self, played: &[Move]) -> Option<Move> {
        self.line().strip_prefix(played)?.first().copied()
    }
}

impl Backend {
    /// The exercise after the moves `played` in it so far.
    async fn resume(&self, exercise: Exercise, played: &[Move]) -> Result<(Game, Judge)> {
        let (mut game, judge) = match exercise {
            Exercise::Lesson { lesson, step } => {
                let step = lesson.step(step).ok_or(CommandError::NotFound)?;
                (step.position.into(), Judge::Script(step.line))
            }
            Exercise::Puzzle { index } => {
                let puzzle = puzzles::all().get(index).ok_or(CommandError::NotFound)?;
                (puzzle.position.into(), Judge::Puzzle { index, puzzle })
            }
            Exercise::Blunder { game, ply } => {
                let mut game = self.state().await?.stored_game_at(game, ply.saturating_add(1)).await?;
                let blunder = game.undo().ok_or(CommandError::NotFound)?;
                (game, Judge::Engine { blunder })
            }
        };
        for &mv in played {
            game.play(mv)?;
        }
        self.state().await?.allow_analysis(&game)?;
        Ok((game, judge))
    }

    pub(crate) async fn open_exercise(&self, exercise: Exercise) -> Result<ExerciseView> {
        let (game, judge) = self.resume(exercise, &[]).await?;
        self.state().await?.given_away = None;
        let (goal, targets) = match judge {
            Judge::Script(line) => (None, line.iter().step_by(2).map(|mv| mv.to).collect()),
            Judge::Puzzle { puzzle, .. } => (Some(puzzle.goal), Vec::new()),
            Judge::Engine { .. } => (None, Vec::new()),
        };
        Ok(ExerciseView { board: BoardView::of(&game), goal, targets })
    }

    pub(crate) async fn attempt_exercise(&self, exercise: Exercise, played: Vec<Move>, mv: Move) -> Result<Attempt> {
        let (mut game, judge) = self.resume(exercise, &played).await?;
        game.position().check(mv)?;
        let judgement = self.judge(&judge, game.clone(), &played, mv).await?;
        game.play(mv)?;
        let after = BoardView::of(&game);
        let result = match judgement {
            Judgement::Wrong => AttemptResult::Wrong,
            Judgement::Solved => self.record_solved(exercise).await?,
            Judgement::Continue { reply } => {
                game.play(reply)?;
                AttemptResult::Continue { reply, board: BoardView::of(&game).into() }
            }
        };
        Ok(Attempt { after, result, view: self.view().await? })
    }

    pub(crate) async fn exercise_solution(&self, exercise: Exercise, played: Vec<Move>) -> Result<Move> {
        let (game, judge) = self.resume(exercise, &played).await?;
        if let Exercise::Puzzle { index } = exercise {
            self.record_help(index).await?;
        }
        match judge.next_in_line(&played) {
            Some(mv) => Ok(mv),
            None => self.find_move(Question::Hint { game }, self.thinking.begin()).await,
        }
    }

    async fn judge(&self, judge: &Judge, game: Game, played: &[Move], mv: Move) -> Result<Judgement> {
        let question = match *judge {
            Judge::Script(_) if judge.next_in_line(played) != Some(mv) => return Ok(Judgement::Wrong),
            Judge::Script(ref line) => {
                return Ok(line
                    .get(played.len() + 1)
                    .map_or(Judgement::Solved, |&reply| Judgement::Continue { reply }));
            }
            Judge::Puzzle { index, .. } => Question::SolvesPuzzle { index, attempt: game, mv },
            Judge::Engine { blunder } if mv == blunder => return Ok(Judgement::Wrong),
            Judge::Engine { .. } => Question::IsGoodMove { game, mv },
        };
        self.find_judgement(question, self.thinking.begin()).await
    }

    async fn record_solved(&self, exercise: Exercise) -> Result<AttemptResult> {
        match exercise {
            Exercise::Puzzle { index } if self.state().await?.given_away == Some(index) => {
                return Ok(AttemptResult::Helped);
            }
            Exercise::Puzzle { index } => {
                self.complete_puzzle(index).await?;
            }
            Exercise::Lesson { lesson, step } if step + 1 == lesson.step_count() => {
                self.complete_lesson(lesson).await?;
            }
            Exercise::Lesson { .. } | Exercise::Blunder { .. } => {}
        }
        Ok(AttemptResult::Solved)
    }
}
