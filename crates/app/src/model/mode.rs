use luzhanqi_engine::Strength;
use luzhanqi_rules::{Level, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Who plays. `side` is the person's.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Mode {
    Ranked { level: Level, side: Side },
    Practice { strength: Strength, side: Side },
    TwoPlayers,
    Imported { red: Option<String>, black: Option<String>, date: Option<String> },
}

pub struct Computer {
    pub side: Side,
    pub strength: Strength,
}

impl Mode {
    pub fn computer(&self) -> Option<Computer> {
        match *self {
            Self::Ranked { level, side } => Some(Computer { side: !side, strength: Strength::of(level) }),
            Self::Practice { strength, side } => Some(Computer { side: !side, strength }),
            Self::TwoPlayers | Self::Imported { .. } => None,
        }
    }

    /// The side that the person plays against the computer.
    pub fn own_side(&self) -> Option<Side> {
        self.computer().map(|computer| !computer.side)
    }

    pub fn is_ranked(&self) -> bool {
        matches!(self, Self::Ranked { .. })
    }
}
