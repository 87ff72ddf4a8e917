use super::{FlagRule, Ply};
use crate::board::CAMPS;
use crate::{Bitboard, Fight, Kind, Move, Piece, Side, Station, zobrist};

/// What both players see. It holds no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    key: u64,
    sides: [Bitboard; 2],
    face_down: Bitboard,
    mobile: Bitboard,
    flags: Bitboard,
    kinds: [Option<Kind>; 64],
    unflipped: [[u8; Kind::COUNT]; 2],
    surviving: [[u8; Kind::COUNT]; 2],
    turn: Option<Side>,
    rule: FlagRule,
}

impl Position {
    pub fn start(rule: FlagRule) -> Self {
        let armies = [Kind::ALL.map(|kind| kind.per_army() as u8); 2];
        Self {
            key: 0,
            sides: [Bitboard::EMPTY; 2],
            face_down: !CAMPS,
            mobile: Bitboard::EMPTY,
            flags: Bitboard::EMPTY,
            kinds: [None; 64],
            unflipped: armies,
            surviving: armies,
            turn: None,
            rule,
        }
    }

    #[inline(always)]
    pub fn rule(&self) -> FlagRule {
        self.rule
    }

    /// `None` until the first flip has given the players their colours.
    #[inline(always)]
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// A Zobrist key of the board, of what lies face down and of the side to move.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The kind that lies face up here.
    #[inline(always)]
    pub fn kind_at(&self, station: Station) -> Option<Kind> {
        self.kinds[station.index()]
    }

    /// The piece that lies face up here.
    #[inline(always)]
    pub fn piece_at(&self, station: Station) -> Option<Piece> {
        let side = if self.army(Side::Red).has(station) { Side::Red } else { Side::Black };
        self.kind_at(station).map(|kind| Piece { side, kind })
    }

    /// The face-up pieces of a side.
    #[inline(always)]
    pub fn army(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    /// The face-up pieces of a side but its mines and its flag.
    #[inline(always)]
    pub fn mobile(&self, side: Side) -> Bitboard {
        self.mobile & self.army(side)
    }

    /// The flag of a side, if it lies face up.
    #[inline(always)]
    pub fn flag(&self, side: Side) -> Option<Station> {
        (self.flags & self.army(side)).first()
    }

    #[inline(always)]
    pub fn face_down(&self) -> Bitboard {
        self.face_down
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1] | self.face_down
    }

    /// How many of this piece still lie face down.
    #[inline(always)]
    pub fn unflipped(&self, piece: Piece) -> usize {
        self.unflipped[piece.side as usize][piece.kind as usize].into()
    }

    /// How many of this piece are on the board, face down or up.
    #[inline(always)]
    pub fn surviving(&self, piece: Piece) -> usize {
        self.surviving[piece.side as usize][piece.kind as usize].into()
    }

    /// The same position with every piece on another station, as when the board is turned or mirrored.
    /// Its key no longer compares with those of the game.
    pub fn transformed(&self, image: impl Fn(Station) -> Station) -> Self {
        let moved = |stations: Bitboard| stations.map(&image).collect();
        let mut kinds = [None; 64];
        self.occupied().for_each(|station| kinds[image(station).index()] = self.kind_at(station));
        let [face_down, mobile, flags] = [self.face_down, self.mobile, self.flags].map(moved);
        Self { sides: self.sides.map(moved), face_down, mobile, flags, kinds, ..*self }
    }

    /// The position after a ply that is known to be legal.
    #[inline(always)]
    pub fn after_legal(&self, ply: Ply) -> Self {
        let mut next = *self;
        match ply {
            Ply::Flip(station, piece) => next.flip(station, piece),
            Ply::Move(mv) => next.advance(mv, self.fight(mv)),
        }
        next.pass();
        next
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
        self.turn = self.turn.map(|side| !side);
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    #[inline(always)]
    fn flip(&mut self, station: Station, piece: Piece) {
        if self.turn.is_none() && piece.side == Side::Black {
            self.key ^= zobrist::BLACK_TO_MOVE;
        }
        self.turn = self.turn.or(Some(piece.side));
        self.key ^= zobrist::flipped(station, piece, self.unflipped(piece));
        self.face_down ^= Bitboard::of(station);
        self.unflipped[piece.side as usize][piece.kind as usize] -= 1;
        self.toggle(station, piece);
    }

    #[inline(always)]
    fn advance(&mut self, Move { from, to }: Move, fight: Option<Fight>) {
        let Some(mover) = self.piece_at(from) else { return };
        self.toggle(from, mover);
        if let Some(defender) = self.piece_at(to) {
            self.toggle(to, defender);
            self.surviving[defender.side as usize][defender.kind as usize] -= 1;
        }
        if fight == Some(Fight::BothFall) {
            self.surviving[mover.side as usize][mover.kind as usize] -= 1;
        } else {
            self.toggle(to, mover);
        }
    }

    /// Puts the piece on an empty station, or lifts it from its own.
    #[inline(always)]
    fn toggle(&mut self, station: Station, piece: Piece) {
        self.kinds[station.index()] = self.kinds[station.index()].xor(Some(piece.kind));
        self.key ^= zobrist::piece_on(piece, station);
        self.sides[piece.side as usize] ^= Bitboard::of(station);
        self.mobile ^= Bitboard::of(station).only_if(piece.kind.ever_moves());
        self.flags ^= Bitboard::of(station).only_if(piece.kind == Kind::Flag);
    }
}
