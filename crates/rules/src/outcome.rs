use serde::{Deserialize, Serialize};

use crate::{Position, Side, board};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    FlagTaken,
    /// The loser's mobile pieces are all dead or locked in headquarters.
    NoMobilePiece,
    /// The loser has mobile pieces, and none has anywhere to go.
    Blocked,
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    pub winner: Side,
    pub ending: Ending,
}

impl Position {
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        let (to_move, last_mover) = (self.turn(), !self.turn());
        let (winner, ending) = if self.flag(to_move).is_none() {
            (last_mover, Ending::FlagTaken)
        } else if self.flag(last_mover).is_none() {
            (to_move, Ending::FlagTaken)
        } else if self.mobile(to_move).is_empty() {
            (last_mover, Ending::NoMobilePiece)
        } else if self.is_blocked(to_move) {
            (last_mover, Ending::Blocked)
        } else if self.mobile(last_mover).is_empty() {
            (to_move, Ending::NoMobilePiece)
        } else {
            return None;
        };
        Some(Outcome { winner, ending })
    }

    /// Whether the game goes on, provided that the side to move has a move.
    #[inline(always)]
    pub(crate) fn is_contested(&self) -> bool {
        self.flag(Side::Red).is_some() & self.flag(Side::Black).is_some() & !self.mobile(!self.turn()).is_empty()
    }

    /// A rail run begins with a step, so steps alone decide this.
    #[inline(always)]
    fn is_blocked(&self, side: Side) -> bool {
        let enterable = self.enterable(side);
        self.mobile(side).all(|from| (board::steps(from) & enterable).is_empty())
    }
}
