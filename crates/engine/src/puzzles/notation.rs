//! A puzzle as one line of text: `GRADE ; THEME ; POSITION ; MOVES`. Its goal follows from where the moves lead.

use std::fmt;
use std::str::FromStr;

use luzhanqi_rules::{Game, Move, NotationError, ReplayError};

use super::{Goal, Grade, Puzzle, Theme};

#[derive(Debug, thiserror::Error)]
pub enum PuzzleError {
    #[error("a puzzle is a grade, a theme, a position and an odd number of moves, joined by ' ; '")]
    Shape,
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Line(#[from] ReplayError),
}

impl Puzzle {
    /// The puzzle whose solution is this game.
    pub fn new(solution: &Game, grade: Grade, theme: Theme) -> Self {
        let line = solution.moves().to_vec();
        let moves = line.len().div_ceil(2) as u32;
        let goal = solution.position().outcome().map_or(Goal::WinMaterial, |_| Goal::WinGame { moves });
        Self { position: *solution.start(), line, grade, theme, goal }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} ; {:?} ; {} ;", self.grade, self.theme, self.position)?;
        self.line.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let [grade, theme, position, line] = text.split(" ; ").collect::<Vec<_>>()[..] else {
            return Err(PuzzleError::Shape);
        };
        let line = line.split_whitespace().map(str::parse).collect::<Result<Vec<Move>, _>>()?;
        if line.len() % 2 == 0 {
            return Err(PuzzleError::Shape);
        }
        Ok(Self::new(&Game::replay(position.parse()?, line)?, named(grade, Grade::ALL)?, named(theme, Theme::ALL)?))
    }
}

fn named<T: fmt::Debug>(name: &str, choices: impl IntoIterator<Item = T>) -> Result<T, PuzzleError> {
    choices.into_iter().find(|choice| format!("{choice:?}") == name).ok_or(PuzzleError::Shape)
}
