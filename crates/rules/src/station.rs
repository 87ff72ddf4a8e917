use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{NotationError, Side};

/// One of the 60 stations, numbered from a1 along each rank to e12.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Station(u8);

impl Station {
    pub const FILES: usize = 5;
    pub const RANKS: usize = 12;
    pub const COUNT: usize = Self::FILES * Self::RANKS;

    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Files and ranks count from zero.
    pub const fn at(file: usize, rank: usize) -> Option<Self> {
        if file < Self::FILES { Self::new(rank * Self::FILES + file) } else { None }
    }

    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self(bit as u8)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Visibly below 64, so that a table of that length needs no bounds check.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize & 63
    }

    pub const fn file(self) -> usize {
        self.index() % Self::FILES
    }

    pub const fn rank(self) -> usize {
        self.index() / Self::FILES
    }

    /// The station as `side` sees it from its own seat. Applying it twice gives the station back.
    #[inline(always)]
    pub const fn seen_by(self, side: Side) -> Self {
        match side {
            Side::Red => self,
            Side::Black => Self(Self::COUNT as u8 - 1 - self.0),
        }
    }

    /// Left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self((self.rank() * Self::FILES + Self::FILES - 1 - self.file()) as u8)
    }
}

impl fmt::Display for Station {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every save writes out the whole game, and formatting the numbers would be most of that work.
        const RANK_NAMES: [&str; Station::RANKS] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
        f.write_char(char::from(b'a' + self.file() as u8))?;
        f.write_str(RANK_NAMES[self.rank()])
    }
}

impl fmt::Debug for Station {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Station {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let station = match *text.as_bytes() {
            [file @ b'a'..=b'e', rank @ b'1'..=b'9'] => Self::at((file - b'a').into(), (rank - b'1').into()),
            [file @ b'a'..=b'e', b'1', units @ b'0'..=b'2'] => {
                Self::at((file - b'a').into(), (9 + units - b'0').into())
            }
            _ => None,
        };
        station.ok_or_else(|| NotationError::Station(NotationError::excerpt(text)))
    }
}
