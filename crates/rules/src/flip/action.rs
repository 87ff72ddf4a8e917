use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Move, NotationError, Piece, Station};

/// What a player chooses to do. Written `c6` or `c6b5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "FlipAction"))]
pub enum Action {
    Flip(Station),
    Move(Move),
}

/// An action, with the piece that a flip turned up. Written `c6:M` or `c6b5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "FlipPly"))]
pub enum Ply {
    Flip(Station, Piece),
    Move(Move),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{text}' is neither a flip such as {example} nor a move such as c6b5")]
pub struct BadAction {
    text: String,
    example: &'static str,
}

impl Ply {
    pub fn action(self) -> Action {
        match self {
            Self::Flip(station, _) => Action::Flip(station),
            Self::Move(mv) => Action::Move(mv),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let Some((station, letter)) = text.split_once(':') else { return text.parse().ok().map(Self::Move) };
        Some(Self::Flip(station.parse().ok()?, Piece::from_letter(letter.parse().ok()?)?))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(station) => station.fmt(f),
            Self::Move(mv) => mv.fmt(f),
        }
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(station, piece) => write!(f, "{station}:{}", piece.letter()),
            Self::Move(mv) => mv.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        let action = text.parse().map(Self::Flip).or_else(|_| text.parse().map(Self::Move));
        action.map_err(|_| BadAction { text: NotationError::excerpt(text), example: "c6" })
    }
}

impl FromStr for Ply {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        Self::read(text).ok_or_else(|| BadAction { text: NotationError::excerpt(text), example: "c6:M" })
    }
}
