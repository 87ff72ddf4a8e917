use luzhanqi_rules::Level;
use serde::{Deserialize, Serialize};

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

    pub const fn of(level: Level) -> Self {
        Self(match level {
            Level::Easy => 1,
            Level::Normal => 4,
            Level::Expert => 7,
        })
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
