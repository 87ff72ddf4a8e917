//! Announcements that no army could have produced, and what follows from a game going on.

use super::{ARMY, Announcement, View, start_of};
use crate::board::{CAMPS, HEADQUARTERS};
use crate::{Bitboard, IllegalMove, Kind, Kinds, Move, Side, Station};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("an attack, and only an attack, ends in >, < or =")]
    Result,
    #[error("a flag is shown where it stands, when its marshal falls")]
    Flag,
    #[error("no army could have given that result")]
    NoSuchArmy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ply {ply}, {heard}, is impossible: {reason}")]
pub struct ReplayError {
    /// Counted from one.
    pub ply: usize,
    pub heard: Announcement,
    pub reason: Contradiction,
}

impl View {
    /// Whether the side to move might play this, for all that the seat knows.
    pub(super) fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        let Move { from, to } = mv;
        Err(if !self.occupied().has(from) {
            IllegalMove::NoPiece
        } else if !self.army(self.turn()).has(from) {
            IllegalMove::OutOfTurn
        } else if self.ways_from(from).has(to) {
            return Ok(());
        } else if (self.kinds_at(from) & Kinds::MOBILE).is_empty() {
            IllegalMove::NeverMoves
        } else if HEADQUARTERS.has(from) {
            IllegalMove::LockedInHeadquarters
        } else if self.army(self.turn()).has(to) {
            IllegalMove::OwnPiece
        } else if (self.occupied() & CAMPS).has(to) {
            IllegalMove::ShelteredInCamp
        } else {
            IllegalMove::of_way(mv, self.kinds_at(from).has(Kind::Engineer))
        })
    }

    pub(super) fn after(mut self, heard: Announcement) -> Result<Self, Contradiction> {
        self.check_move(heard.mv)?;
        if heard.fight.is_some() != self.occupied().has(heard.mv.to) {
            return Err(Contradiction::Result);
        }
        if !self.shows_flags_rightly(heard) {
            return Err(Contradiction::Flag);
        }
        self.follow(heard).ok_or(Contradiction::NoSuchArmy)?;
        Ok(self)
    }

    fn shows_flags_rightly(&self, Announcement { mv, fight, shown }: Announcement) -> bool {
        let attacks = self.turn() == self.side();
        let own = self.own_kind_at(if attacks { mv.from } else { mv.to });
        let marshal_falls = own == Some(Kind::Marshal) && fight.is_some_and(|fight| fight.fells(attacks));
        let enemy_flag = shown[!self.side() as usize];
        shown[self.side() as usize] == self.own_flag().filter(|_| marshal_falls)
            && enemy_flag.is_none_or(|flag| fight.is_some() && self.army(!self.side()).has(flag))
    }

    fn own_flag(&self) -> Option<Station> {
        { HEADQUARTERS }.find(|&station| self.own_kind_at(station) == Some(Kind::Flag))
    }

    /// The pieces of which one must be mobile for the game to go on.
    fn needed(&self, side: Side) -> Bitboard {
        let can_serve = |from| match side == self.turn() {
            true => !self.ways_from(from).is_empty(),
            false => !(self.kinds_at(from) & Kinds::MOBILE).is_empty(),
        };
        (self.army(side) & !HEADQUARTERS).filter(|&from| can_serve(from)).collect()
    }

    /// Learns that no fallen enemy was the flag. `None` if one must have been.
    pub fn rule_out_taken_flag(&mut self) -> Option<()> {
        let enemy = !self.side();
        for piece in 0..ARMY {
            let start = start_of(enemy, piece);
            if !self.army(enemy).has(start) || self.number_at(start) != piece {
                self.suspects.narrow(piece, !Kinds::of(Kind::Flag))?;
            }
        }
        Some(())
    }

    /// The view with what follows from the game going on, or `None` if it must be over.
    pub(super) fn going_on(mut self) -> Option<Self> {
        let enemy = !self.side();
        if self.own_flag().is_none() || self.needed(self.side()).is_empty() {
            return None;
        }
        self.rule_out_taken_flag()?;
        let needed = self.needed(enemy);
        if !{ needed }.any(|station| (self.kinds_at(station) & !Kinds::MOBILE).is_empty()) {
            let before = self;
            self.suspects.narrow_to_one_mobile(needed.map(|station| before.number_at(station)))?;
        }
        Some(self)
    }
}
