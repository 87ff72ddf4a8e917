//! Why a move cannot be played.

use serde::Serialize;

use crate::board::{self, CAMPS, HEADQUARTERS};
use crate::{Bitboard, Move, Position, Station};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("no piece stands there")]
    NoPiece,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("mines and flags never move")]
    NeverMoves,
    #[error("a piece on a headquarters never moves")]
    LockedInHeadquarters,
    #[error("the piece is hemmed in")]
    HemmedIn,
    #[error("a piece of the same army stands there")]
    OwnPiece,
    #[error("a piece in a camp cannot be attacked")]
    ShelteredInCamp,
    #[error("only an engineer turns on the rails")]
    OnlyEngineersTurn,
    #[error("nothing crosses the mountains")]
    Mountain,
    #[error("another piece is in the way")]
    RailBlocked,
    #[error("a move is one step or one rail run")]
    OutOfReach,
}

impl Position {
    /// Where the piece on `from` can go now, or why it can go nowhere.
    pub fn destinations(&self, from: Station) -> Result<Bitboard, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece)?;
        let destinations = self.reach(from) & self.enterable(piece.side);
        if piece.side != self.turn() {
            Err(IllegalMove::OutOfTurn)
        } else if !piece.kind.ever_moves() {
            Err(IllegalMove::NeverMoves)
        } else if HEADQUARTERS.has(from) {
            Err(IllegalMove::LockedInHeadquarters)
        } else if destinations.is_empty() {
            Err(IllegalMove::HemmedIn)
        } else {
            Ok(destinations)
        }
    }

    pub fn check(&self, Move { from, to }: Move) -> Result<(), IllegalMove> {
        if self.destinations(from)?.has(to) {
            Ok(())
        } else if self.army(self.turn()).has(to) {
            Err(IllegalMove::OwnPiece)
        } else if (self.occupied() & CAMPS).has(to) {
            Err(IllegalMove::ShelteredInCamp)
        } else {
            Err(IllegalMove::of_way(Move { from, to }, self.engineers(self.turn()).has(from)))
        }
    }
}

impl IllegalMove {
    /// Why a piece has no way to a station, whoever stands there.
    pub(crate) fn of_way(Move { from, to }: Move, is_engineer: bool) -> Self {
        if board::straight_runs(from, Bitboard::EMPTY).has(to) {
            Self::RailBlocked
        } else if from.file() == to.file() && from.rank().abs_diff(to.rank()) == 1 {
            Self::Mountain
        } else if !board::turning_runs(from, Bitboard::EMPTY).has(to) {
            Self::OutOfReach
        } else if is_engineer {
            Self::RailBlocked
        } else {
            Self::OnlyEngineersTurn
        }
    }
}
