use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Red,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Black];
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The ranked kinds come first, weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Engineer,
    Lieutenant,
    Captain,
    Major,
    Colonel,
    Brigadier,
    MajorGeneral,
    General,
    Marshal,
    Bomb,
    Mine,
    Flag,
}

/// Each kind with its letter, how many an army holds, and its name.
const ARMY: [(Kind, char, usize, &str); Kind::COUNT] = [
    (Kind::Engineer, 'E', 3, "engineer"),
    (Kind::Lieutenant, 'L', 3, "lieutenant"),
    (Kind::Captain, 'P', 3, "captain"),
    (Kind::Major, 'J', 2, "major"),
    (Kind::Colonel, 'C', 2, "colonel"),
    (Kind::Brigadier, 'R', 2, "brigadier"),
    (Kind::MajorGeneral, 'D', 2, "major general"),
    (Kind::General, 'G', 1, "general"),
    (Kind::Marshal, 'M', 1, "marshal"),
    (Kind::Bomb, 'B', 2, "bomb"),
    (Kind::Mine, 'X', 3, "mine"),
    (Kind::Flag, 'F', 1, "flag"),
];

impl Kind {
    pub const COUNT: usize = 12;
    pub const ALL: [Self; Self::COUNT] = {
        let mut kinds = [Self::Flag; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            kinds[index] = ARMY[index].0;
            index += 1;
        }
        kinds
    };

    /// The number on the tile: 1 for the engineer to 9 for the marshal.
    pub const fn number(self) -> Option<u8> {
        if self as u8 <= Self::Marshal as u8 { Some(self as u8 + 1) } else { None }
    }

    pub const fn letter(self) -> char {
        ARMY[self as usize].1
    }

    /// Accepts either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// The ranks from the marshal down, then the bomb, the mine and the flag.
    pub fn strongest_first() -> impl Iterator<Item = Self> {
        let is_ranked = |kind: &Self| kind.number().is_some();
        Self::ALL.into_iter().rev().filter(is_ranked).chain(Self::ALL.into_iter().filter(move |kind| !is_ranked(kind)))
    }

    pub const fn per_army(self) -> usize {
        ARMY[self as usize].2
    }

    #[inline(always)]
    pub const fn ever_moves(self) -> bool {
        !matches!(self, Self::Mine | Self::Flag)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ARMY[*self as usize].3)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    /// Each kind of each side, Red's first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Side::BOTH.into_iter().flat_map(|side| Kind::ALL.map(|kind| Self { side, kind }))
    }

    /// Upper case for Red.
    pub const fn letter(self) -> char {
        match self.side {
            Side::Red => self.kind.letter(),
            Side::Black => self.kind.letter().to_ascii_lowercase(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Black };
        Kind::from_letter(letter).map(|kind| Self { side, kind })
    }
}
