//! The moves and fights of the flip game, and its end.

use super::{Action, FlagRule, Position};
use crate::board::{self, CAMPS};
use crate::{Bitboard, Ending, Fight, Kind, Kinds, Move, Outcome, Piece, Side, Station};

impl Position {
    /// Whether all three mines of `side` are gone, so that its flag can be attacked.
    #[inline(always)]
    pub fn is_flag_open(&self, side: Side) -> bool {
        self.surviving(Piece { side, kind: Kind::Mine }) == 0
    }

    /// The rank of `side` that clears a mine and lives.
    #[inline(always)]
    pub fn sapper(&self, side: Side) -> Kind {
        let survives = |&kind: &Kind| kind.number().is_some() && self.surviving(Piece { side, kind }) > 0;
        match self.rule() {
            FlagRule::LowestRank => Kind::ALL.into_iter().find(survives).unwrap_or(Kind::Engineer),
            _ => Kind::Engineer,
        }
    }

    /// The kinds that this piece may attack now.
    #[inline(always)]
    pub fn prey(&self, Piece { side, kind }: Piece) -> Kinds {
        let is_sapper = kind == self.sapper(side);
        let takes_flag = self.is_flag_open(!side) && (is_sapper || self.rule() == FlagRule::AnyPiece);
        let only_if = |holds: bool, kind| if holds { Kinds::of(kind) } else { Kinds::NONE };
        // The bomb comes after the ranks, so it matches them all.
        Kinds::up_to(kind)
            | Kinds::of(Kind::Bomb)
            | only_if(is_sapper || kind == Kind::Bomb, Kind::Mine)
            | only_if(takes_flag, Kind::Flag)
    }

    /// How the move's fight goes, if it attacks a face-up piece.
    #[inline(always)]
    pub fn fight(&self, mv: Move) -> Option<Fight> {
        let defender = self.kind_at(mv.to)?;
        let attacker = self.piece_at(mv.from)?;
        let clears = defender == Kind::Mine && attacker.kind == self.sapper(attacker.side);
        Some(if clears { Fight::AttackerWins } else { Fight::between(attacker.kind, defender) })
    }

    /// Every station that the piece on `from` has an open way to, whoever stands there.
    #[inline(always)]
    pub fn reach(&self, from: Station) -> Bitboard {
        board::reach(from, self.occupied(), self.kind_at(from) == Some(Kind::Engineer))
    }

    /// The enemies among `reach` that the mobile piece on `from` may attack.
    #[inline(always)]
    pub fn targets(&self, from: Station, reach: Bitboard) -> Bitboard {
        let Some(piece) = self.piece_at(from) else { return Bitboard::EMPTY };
        let is_prey = |&to: &Station| self.kind_at(to).is_some_and(|kind| self.prey(piece).has(kind));
        (reach & self.army(!piece.side) & !CAMPS).filter(is_prey).collect()
    }

    /// Where the mobile piece on `from` can go on its turn.
    #[inline(always)]
    pub fn ways_from(&self, from: Station) -> Bitboard {
        let reach = self.reach(from);
        reach & !self.occupied() | self.targets(from, reach)
    }

    /// The flips, then the moves. Empty exactly when the game is over.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let movers = self.turn().map_or(Bitboard::EMPTY, |side| self.mobile(side));
        let moves = movers.flat_map(|from| self.ways_from(from).map(move |to| Action::Move(Move { from, to })));
        self.face_down().map(Action::Flip).chain(moves).collect()
    }

    /// The stations that a legal move passes, both ends included. An engineer takes a shortest way.
    pub fn route(&self, mv: Move) -> Vec<Station> {
        mv.route(self.occupied())
    }

    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        let side = self.turn()?;
        let ending = if self.surviving(Piece { side, kind: Kind::Flag }) == 0 {
            Ending::FlagTaken
        } else if !self.face_down().is_empty() || self.mobile(side).any(|from| !self.ways_from(from).is_empty()) {
            return None;
        } else if self.mobile(side).is_empty() {
            Ending::NoMobilePiece
        } else {
            Ending::Blocked
        };
        Some(Outcome { winner: !side, ending })
    }
}
