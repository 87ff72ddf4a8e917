//! The lists of lessons and puzzles, with what the player has done.

use luzhanqi_engine::puzzles::{self, Grade, Puzzle, Theme};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::Result;
use crate::model::Lesson;
use crate::views::View;

#[derive(Serialize, TS)]
pub struct LessonProgress {
    lesson: Lesson,
    steps: usize,
    done: bool,
}

#[derive(Serialize, TS)]
pub struct PuzzleList {
    puzzles: Vec<PuzzleProgress>,
    /// An index into `puzzles`.
    daily: usize,
}

#[derive(Serialize, TS)]
struct PuzzleProgress {
    grade: Grade,
    theme: Theme,
    solved: bool,
    /// Its move was shown, and it has not been solved unaided.
    helped: bool,
}

fn key_of(puzzle: &Puzzle) -> String {
    puzzle.position.to_string()
}

impl Backend {
    pub(crate) async fn lessons(&self) -> Result<Vec<LessonProgress>> {
        let state = self.state().await?;
        let done = &state.player().lessons_done;
        let progress =
            |lesson: Lesson| LessonProgress { lesson, steps: lesson.step_count(), done: done.contains(&lesson) };
        Ok(Lesson::ALL.map(progress).into())
    }

    pub(crate) async fn complete_lesson(&self, lesson: Lesson) -> Result<View> {
        self.change(async |state| {
            state.player_mut().lessons_done.insert(lesson);
            Ok(())
        })
        .await
    }

    pub(super) async fn complete_puzzle(&self, index: usize) -> Result<View> {
        let key = key_of(&puzzles::all()[index]);
        self.change(async |state| {
            state.player_mut().puzzles_helped.remove(&key);
            state.player_mut().puzzles_solved.insert(key);
            Ok(())
        })
        .await
    }

    pub(super) async fn record_help(&self, index: usize) -> Result<View> {
        self.change(async |state| {
            state.given_away = Some(index);
            state.player_mut().puzzles_helped.insert(key_of(&puzzles::all()[index]));
            Ok(())
        })
        .await
    }

    /// `day` counts the player's calendar days since 1970.
    pub(crate) async fn puzzles(&self, day: u32) -> Result<PuzzleList> {
        // A prime above the number of puzzles: every puzzle has its day before any has a second.
        const STRIDE: u64 = 7919;
        let state = self.state().await?;
        let progress = |puzzle: &Puzzle| {
            let key = key_of(puzzle);
            let solved = state.player().puzzles_solved.contains(&key);
            let helped = !solved && state.player().puzzles_helped.contains(&key);
            PuzzleProgress { grade: puzzle.grade, theme: puzzle.theme, solved, helped }
        };
        Ok(PuzzleList {
            puzzles: puzzles::all().iter().map(progress).collect(),
            daily: (u64::from(day) * STRIDE % puzzles::all().len() as u64) as usize,
        })
    }
}
