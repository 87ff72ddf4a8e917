use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{NotationError, Station};

/// Written `a6a7` or `e10e11`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Move {
    pub from: Station,
    pub to: Station,
}

impl Move {
    /// Three engineers reach at most 35 stations each, and the other 18 mobile pieces 15 each.
    pub const MOST_IN_A_POSITION: usize = 3 * 35 + 18 * 15;
}

pub type MoveList = ArrayVec<Move, { Move::MOST_IN_A_POSITION }>;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.from, f)?;
        fmt::Display::fmt(&self.to, f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let stations = || {
            let (from, to) = text.split_at(text.rfind(|letter: char| letter.is_ascii_lowercase())?);
            Some(Self { from: from.parse().ok()?, to: to.parse().ok()? })
        };
        stations().ok_or_else(|| NotationError::Move(NotationError::excerpt(text)))
    }
}
