use serde::{Deserialize, Serialize};

/// The opponents that a ranked game can be played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    /// What a win against this level earns.
    pub const fn points(self) -> u32 {
        match self {
            Self::Easy => 10,
            Self::Normal => 30,
            Self::Expert => 100,
        }
    }

    pub const fn strength(self) -> Strength {
        Strength(match self {
            Self::Easy => 1,
            Self::Normal => 4,
            Self::Expert => 7,
        })
    }
}

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

impl Strength {
    pub const FULL: Self = Self(10);

    pub const fn new(strength: u8) -> Option<Self> {
        if strength >= 1 && strength <= Self::FULL.0 { Some(Self(strength)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Strength {
    type Error = String;

    fn try_from(strength: u8) -> Result<Self, String> {
        Self::new(strength).ok_or_else(|| format!("a strength runs from 1 to {}, not {strength}", Self::FULL.0))
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}
