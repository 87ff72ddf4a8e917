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
}
