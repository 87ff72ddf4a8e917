//! What the network sees, from the side of the player to move. The board is the same for both, so it is never turned.

use luzhanqi_rules::flip::Position;
use luzhanqi_rules::{Kind, Piece, Side, Station};

use super::prospects;
use crate::variant::network::Inputs;

const STANDINGS: usize = 6;
const MOST_MOVERS: usize = 21;
const MOST_FACE_DOWN: usize = 50;

/// The first inputs come in planes, one input for each station: each army's kinds, their standings, and face down.
pub const PLANES: usize = FACE_DOWN_PLANE + 1;
const STANDING_PLANES: usize = 2 * Kind::COUNT;
const FACE_DOWN_PLANE: usize = STANDING_PLANES + 2 * STANDINGS;

/// Where each later group of inputs begins.
const RULE: usize = PLANES * Station::COUNT;
const FACE_DOWN: usize = RULE + 3;
const UNFLIPPED: usize = FACE_DOWN + MOST_FACE_DOWN + 1;
const SURVIVING: usize = UNFLIPPED + 2 * Kind::COUNT * 3;
const MOVERS: usize = SURVIVING + 2 * Kind::COUNT * 3;
pub(super) const PROSPECTS: usize = MOVERS + 2 * (MOST_MOVERS + 1);
pub(super) const REFUGES: usize = PROSPECTS + 2 * prospects::EACH;
const MEANS: usize = REFUGES + 2 * prospects::REFUGES_EACH;
const MASTERY: usize = MEANS + 2 * MEANS_EACH;
pub const COUNT: usize = MASTERY + 2 * MASTERY_EACH;
const MEANS_EACH: usize = 4 * 4 * 3;
const MASTERY_EACH: usize = 7 * 8;

/// One input, as Red and as Black see it.
pub(super) type Input = [u16; 2];

/// The input at `first` for its owner, and `stride` further on for the enemy.
#[inline(always)]
fn owned(owner: Side, first: usize, stride: usize) -> Input {
    let both = [first as u16, (first + stride) as u16];
    [both[owner as usize], both[!owner as usize]]
}

#[inline(always)]
pub(super) fn kind_on(piece: Piece, station: Station) -> Input {
    owned(piece.side, piece.kind as usize * Station::COUNT + station.index(), Kind::COUNT * Station::COUNT)
}

#[inline(always)]
pub(super) fn standing_on(side: Side, standing: u8, station: Station) -> Input {
    let plane = STANDING_PLANES + usize::from(standing);
    owned(side, plane * Station::COUNT + station.index(), STANDINGS * Station::COUNT)
}

#[inline(always)]
pub(super) fn face_down_on(station: Station) -> Input {
    [(FACE_DOWN_PLANE * Station::COUNT + station.index()) as u16; 2]
}

#[inline(always)]
pub(super) fn face_down_count(position: &Position) -> Input {
    [(FACE_DOWN + position.face_down().len()) as u16; 2]
}

/// On while more than `others` such pieces lie face down.
#[inline(always)]
pub(super) fn unflipped(piece: Piece, others: usize) -> Input {
    owned(piece.side, UNFLIPPED + piece.kind as usize * 3 + others, Kind::COUNT * 3)
}

/// On while more than `others` such pieces survive.
#[inline(always)]
pub(super) fn surviving(piece: Piece, others: usize) -> Input {
    owned(piece.side, SURVIVING + piece.kind as usize * 3 + others, Kind::COUNT * 3)
}

/// What a side has to win with: its mobile pieces, its means against the mines left, and its hold over the enemy.
#[inline(always)]
pub(super) fn forces(position: &Position, side: Side) -> [Input; 3] {
    let own = |kind| position.surviving(Piece { side, kind });
    let enemy = |kind| position.surviving(Piece { side: !side, kind });
    let ranks_down = || Kind::ALL[..=Kind::Marshal as usize].iter().rev().copied();
    let movers = ranks_down().map(own).sum::<usize>() + own(Kind::Bomb);
    let enemies = ranks_down().map(enemy).sum::<usize>() + enemy(Kind::Bomb);
    let masters: usize = ranks_down().take_while(|&kind| enemy(kind) == 0).map(own).sum();
    let means = (own(position.sapper(side)) * 4 + enemy(Kind::Mine)) * 3 + own(Kind::Bomb);
    [
        owned(side, MOVERS + movers, MOST_MOVERS + 1),
        owned(side, MEANS + means, MEANS_EACH),
        owned(side, MASTERY + masters.min(6) * 8 + enemies.min(7), MASTERY_EACH),
    ]
}

/// For each side's kinds, how little the enemy has left to stop it. Only strong officers have one.
#[derive(Clone, Copy, Default)]
pub(super) struct Standings([[Option<u8>; Kind::COUNT]; 2]);

impl Standings {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut standings = Self::default();
        for side in Side::BOTH {
            let mut superiors = 0;
            for &kind in Kind::ALL[..=Kind::Marshal as usize].iter().rev() {
                let equals = position.surviving(Piece { side: !side, kind });
                let outranked = [1, 2, 3, 4, 4, 5, 5, 5].get(superiors).copied();
                standings.0[side as usize][kind as usize] = if superiors + equals == 0 { Some(0) } else { outranked };
                superiors += equals;
            }
        }
        standings
    }

    #[inline(always)]
    pub fn get(&self, piece: Piece) -> Option<u8> {
        self.0[piece.side as usize][piece.kind as usize]
    }
}

/// Visits the inputs that a search keeps up to date from ply to ply.
pub(super) fn for_each(position: &Position, mut visit: impl FnMut(Input)) {
    let standings = Standings::of(position);
    visit([(RULE + position.rule() as usize) as u16; 2]);
    visit(face_down_count(position));
    position.face_down().for_each(|station| visit(face_down_on(station)));
    for (station, piece) in position.occupied().filter_map(|station| Some((station, position.piece_at(station)?))) {
        visit(kind_on(piece, station));
        standings.get(piece).into_iter().for_each(|standing| visit(standing_on(piece.side, standing, station)));
    }
    for piece in Piece::all() {
        (0..position.unflipped(piece)).for_each(|others| visit(unflipped(piece, others)));
        (0..position.surviving(piece)).for_each(|others| visit(surviving(piece, others)));
    }
    Side::BOTH.into_iter().flat_map(|side| forces(position, side)).for_each(visit);
}

/// Every input, as the side to move sees it.
pub fn all(position: &Position, inputs: &mut Inputs) {
    let turn = position.turn().unwrap_or(Side::Red);
    for_each(position, |input| inputs.set(input[turn as usize].into(), 1.0));
    prospects::show(position, turn, inputs);
}
