//! Why an action cannot be played.

use serde::Serialize;

use super::{Action, FlagRule, Ply, Position};
use crate::board::CAMPS;
use crate::{Bitboard, IllegalMove, Kind, Move, Piece, Station};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum IllegalAction {
    #[error("no piece lies face down there")]
    NotFaceDown,
    #[error("no such piece is still face down")]
    NoneUnflipped,
    #[error("a face-down piece neither moves nor can be attacked")]
    FaceDown,
    #[error("a piece cannot attack a higher rank")]
    Outranked,
    #[error("the piece cannot clear a mine")]
    CannotClearMine,
    #[error("a flag cannot be attacked until its three mines are gone")]
    FlagGuarded,
    #[error("only an engineer takes the flag")]
    FlagNeedsEngineer,
    #[error("only the lowest surviving rank takes the flag")]
    FlagNeedsLowestRank,
    /// A reason that the open game has too, and stored as it is there.
    #[error(transparent)]
    #[serde(untagged)]
    Move(#[from] IllegalMove),
}

impl Position {
    /// Where the face-up piece on `from` can go now, or why it can go nowhere.
    pub fn destinations(&self, from: Station) -> Result<Bitboard, IllegalAction> {
        self.mover_on(from)?;
        Some(self.ways_from(from)).filter(|ways| !ways.is_empty()).ok_or(IllegalMove::HemmedIn.into())
    }

    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        match action {
            Action::Move(mv) => self.check_move(mv),
            Action::Flip(_) if self.outcome().is_some() => Err(IllegalMove::GameOver.into()),
            Action::Flip(station) if self.face_down().has(station) => Ok(()),
            Action::Flip(_) => Err(IllegalAction::NotFaceDown),
        }
    }

    /// The position after a ply, or why the ply is illegal.
    pub fn after(&self, ply: Ply) -> Result<Self, IllegalAction> {
        self.check(ply.action())?;
        match ply {
            Ply::Flip(_, piece) if self.unflipped(piece) == 0 => Err(IllegalAction::NoneUnflipped),
            _ => Ok(self.after_legal(ply)),
        }
    }

    fn mover_on(&self, from: Station) -> Result<Piece, IllegalAction> {
        match self.piece_at(from) {
            _ if self.outcome().is_some() => Err(IllegalMove::GameOver.into()),
            None if self.face_down().has(from) => Err(IllegalAction::FaceDown),
            None => Err(IllegalMove::NoPiece.into()),
            Some(piece) if Some(piece.side) != self.turn() => Err(IllegalMove::OutOfTurn.into()),
            Some(piece) if !piece.kind.ever_moves() => Err(IllegalMove::NeverMoves.into()),
            Some(piece) => Ok(piece),
        }
    }

    fn check_move(&self, mv: Move) -> Result<(), IllegalAction> {
        let mover = self.mover_on(mv.from)?;
        Err(match self.kind_at(mv.to) {
            _ if self.ways_from(mv.from).has(mv.to) => return Ok(()),
            _ if self.army(mover.side).has(mv.to) => IllegalMove::OwnPiece.into(),
            _ if !self.reach(mv.from).has(mv.to) => IllegalMove::of_way(mv, mover.kind == Kind::Engineer).into(),
            None => IllegalAction::FaceDown,
            Some(_) if CAMPS.has(mv.to) => IllegalMove::ShelteredInCamp.into(),
            Some(Kind::Mine) => IllegalAction::CannotClearMine,
            Some(Kind::Flag) if !self.is_flag_open(!mover.side) => IllegalAction::FlagGuarded,
            Some(Kind::Flag) if self.rule() == FlagRule::Engineer => IllegalAction::FlagNeedsEngineer,
            Some(Kind::Flag) => IllegalAction::FlagNeedsLowestRank,
            Some(_) => IllegalAction::Outranked,
        })
    }
}
