use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::HEADQUARTERS;
use crate::{Bitboard, Fight, Formation, Kind, Move, Piece, Side, Station, zobrist};

/// A valid position: it comes from two formations, from checked notation, or from a move in either.
#[derive(Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Position {
    key: u64,
    sides: [Bitboard; 2],
    mobile: Bitboard,
    engineers: Bitboard,
    flags: Bitboard,
    kinds: [Option<Kind>; 64],
    turn: Side,
}

impl Position {
    pub fn start(red: &Formation, black: &Formation) -> Self {
        Self::of(red.deployed(Side::Red).chain(black.deployed(Side::Black)), Side::Red)
    }

    pub(crate) fn of(pieces: impl Iterator<Item = (Station, Piece)>, turn: Side) -> Self {
        let none = Bitboard::EMPTY;
        let key = if turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position =
            Self { key, sides: [none; 2], mobile: none, engineers: none, flags: none, kinds: [None; 64], turn };
        pieces.for_each(|(station, piece)| position.put(station, piece));
        position
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A Zobrist key of the pieces and the side to move, the same on every platform.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    pub fn kind_at(&self, station: Station) -> Option<Kind> {
        self.kinds[station.index()]
    }

    #[inline(always)]
    pub fn piece_at(&self, station: Station) -> Option<Piece> {
        let side = if self.army(Side::Red).has(station) { Side::Red } else { Side::Black };
        self.kind_at(station).map(|kind| Piece { side, kind })
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Station, Piece)> + '_ {
        self.occupied().filter_map(|station| Some((station, self.piece_at(station)?)))
    }

    #[inline(always)]
    pub fn army(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// All but mines, the flag and pieces on a headquarters.
    #[inline(always)]
    pub fn mobile(&self, side: Side) -> Bitboard {
        self.mobile & self.army(side)
    }

    #[inline(always)]
    pub fn engineers(&self, side: Side) -> Bitboard {
        self.engineers & self.army(side)
    }

    #[inline(always)]
    pub fn flag(&self, side: Side) -> Option<Station> {
        (self.flags & self.army(side)).first()
    }

    pub fn count(&self, piece: Piece) -> usize {
        self.army(piece.side).filter(|&station| self.kind_at(station) == Some(piece.kind)).count()
    }

    /// How the move's fight goes, if it is an attack.
    #[inline(always)]
    pub fn fight(&self, mv: Move) -> Option<Fight> {
        Some(Fight::between(self.kind_at(mv.from)?, self.kind_at(mv.to)?))
    }

    /// The position after a move, or why the move is illegal.
    pub fn after(&self, mv: Move) -> Result<Self, crate::IllegalMove> {
        self.check(mv).map(|()| self.after_legal(mv))
    }

    /// The position after a move that came from the generator.
    #[inline(always)]
    pub fn after_legal(&self, mv: Move) -> Self {
        let mut next = *self;
        next.follow(self, mv);
        next
    }

    /// Becomes `before.after_legal(mv)` in place, which spares a hot loop a second copy.
    #[inline(always)]
    pub fn follow(&mut self, before: &Self, mv: Move) {
        let (side, attacker, defender) = (before.turn, before.kind_at(mv.from), before.kind_at(mv.to));
        *self = *before;
        self.pass();
        let Some(kind) = attacker else { return };
        let mover = Piece { side, kind };
        self.lift(mv.from, mover);
        if let Some(defender) = defender {
            let fight = Fight::between(kind, defender);
            if fight != Fight::DefenderWins {
                self.lift(mv.to, Piece { side: !side, kind: defender });
            }
            if fight != Fight::AttackerWins {
                return;
            }
        }
        self.put(mv.to, mover);
    }

    /// The same pieces with the other side to move. Passing is illegal: this serves to look for threats.
    #[inline(always)]
    pub fn after_pass(&self) -> Self {
        let mut next = *self;
        next.pass();
        next
    }

    #[inline(always)]
    fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    #[inline(always)]
    fn put(&mut self, station: Station, piece: Piece) {
        self.kinds[station.index()] = Some(piece.kind);
        self.toggle(station, piece);
    }

    #[inline(always)]
    fn lift(&mut self, station: Station, piece: Piece) {
        self.kinds[station.index()] = None;
        self.toggle(station, piece);
    }

    #[inline(always)]
    fn toggle(&mut self, station: Station, piece: Piece) {
        let only_if = |holds: bool| if holds { Bitboard::of(station) } else { Bitboard::EMPTY };
        self.key ^= zobrist::piece_on(piece, station);
        self.sides[piece.side as usize] ^= Bitboard::of(station);
        self.mobile ^= only_if(piece.kind.ever_moves()) & !HEADQUARTERS;
        self.engineers ^= only_if(piece.kind == Kind::Engineer);
        self.flags ^= only_if(piece.kind == Kind::Flag);
    }
}
