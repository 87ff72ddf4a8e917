use serde::{Deserialize, Serialize};

use crate::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Fight {
    /// The defender goes and the attacker takes its station.
    AttackerWins,
    BothFall,
    /// The attacker goes and the defender, a mine too, stays.
    DefenderWins,
}

impl Fight {
    #[inline(always)]
    pub const fn between(attacker: Kind, defender: Kind) -> Self {
        match (attacker, defender) {
            (Kind::Bomb, _) | (_, Kind::Bomb) => Self::BothFall,
            (_, Kind::Flag) | (Kind::Engineer, Kind::Mine) => Self::AttackerWins,
            (_, Kind::Mine) => Self::DefenderWins,
            _ if attacker as u8 == defender as u8 => Self::BothFall,
            _ if attacker as u8 > defender as u8 => Self::AttackerWins,
            _ => Self::DefenderWins,
        }
    }

    /// Whether the attacker, or else the defender, leaves the board.
    #[inline(always)]
    pub fn fells(self, attacker: bool) -> bool {
        self != if attacker { Self::AttackerWins } else { Self::DefenderWins }
    }
}
