//! What the network sees. Each piece switches on an input for its kind on its station, and a strong officer a
//! second one for its *standing*: how little the enemy has left to stop it.

use bytemuck::Zeroable;
use luzhanqi_rules::{Kind, Piece, Position, Side, Station};

pub const STANDINGS: usize = 8;
/// A role is a kind, or after those a standing.
pub const ROLES: usize = Kind::COUNT + STANDINGS;
/// Inputs are numbered by owner (the viewer first), then role, then station.
pub const COUNT: usize = 2 * ROLES * Station::COUNT;
const RANKS: usize = Kind::Marshal as usize + 1;

/// How one side sees the board: from its own seat, mirrored if need be so that its flag is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Viewpoint(u8);

/// Each station's number from each viewpoint.
static STATIONS: [[u8; 64]; 4] = {
    let (mut table, mut index) = ([[0; 64]; 4], 0);
    while let Some(station) = Station::new(index) {
        let turned = station.seen_by(Side::Black);
        table[0][index] = station.index() as u8;
        table[1][index] = turned.index() as u8;
        table[2][index] = station.mirrored().index() as u8;
        table[3][index] = turned.mirrored().index() as u8;
        index += 1;
    }
    table
};

impl Viewpoint {
    #[inline(always)]
    pub fn of(position: &Position, side: Side) -> Self {
        let mirrored = position.flag(side).is_some_and(|flag| flag.seen_by(side).file() > Station::FILES / 2);
        Self(side as u8 | u8::from(mirrored) << 1)
    }

    #[inline(always)]
    pub fn input(self, owner: Side, role: usize, station: Station) -> usize {
        let is_enemy = usize::from(self.0 & 1) ^ owner as usize;
        (is_enemy * ROLES + role) * Station::COUNT + usize::from(STATIONS[usize::from(self.0 & 3)][station.index()])
    }
}

/// The standing of every kind of piece, and the count of mobile pieces that it follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Standings {
    mobile: [[u8; 16]; 2],
    /// Zero where a kind has no standing.
    roles: [[u8; 16]; 2],
}

impl Standings {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut standings = Self::zeroed();
        for side in Side::BOTH {
            for station in position.mobile(side) {
                if let Some(kind) = position.kind_at(station) {
                    standings.mobile[side as usize][kind as usize] += 1;
                }
            }
            standings.rank_against(side);
        }
        standings
    }

    /// Notes that a mobile piece fell, or entered a headquarters.
    #[inline(always)]
    pub fn retire(&mut self, piece: Piece) {
        self.mobile[piece.side as usize][piece.kind as usize] -= 1;
        self.rank_against(piece.side);
    }

    #[inline(always)]
    pub fn role(&self, piece: Piece) -> Option<usize> {
        Some(usize::from(self.roles[piece.side as usize][piece.kind as usize])).filter(|&role| role != 0)
    }

    #[inline(always)]
    fn rank_against(&mut self, enemy: Side) {
        const BY_STRONGER_ENEMIES: [u8; 8] = [0, 4, 5, 6, 6, 7, 7, 7];
        let enemies = self.mobile[enemy as usize];
        let has_bomb = enemies[Kind::Bomb as usize] > 0;
        let mut stronger = 0;
        for rank in (0..RANKS).rev() {
            let standing = match stronger {
                0 => Some(2 * u8::from(enemies[rank] > 0) + u8::from(has_bomb)),
                _ => BY_STRONGER_ENEMIES.get(stronger).copied(),
            };
            self.roles[!enemy as usize][rank] = standing.map_or(0, |standing| Kind::COUNT as u8 + standing);
            stronger += usize::from(enemies[rank]);
        }
    }
}

/// Visits each input that is on, as Red and as Black see it.
#[inline(always)]
pub fn for_each(position: &Position, mut visit: impl FnMut([usize; 2])) {
    let standings = Standings::of(position);
    let (red, black) = (Viewpoint::of(position, Side::Red), Viewpoint::of(position, Side::Black));
    for side in Side::BOTH {
        for station in position.army(side) {
            let Some(kind) = position.kind_at(station) else { continue };
            let mut switch_on = |role| visit([red.input(side, role, station), black.input(side, role, station)]);
            switch_on(kind as usize);
            if let Some(role) = standings.role(Piece { side, kind }).filter(|_| position.mobile(side).has(station)) {
                switch_on(role);
            }
        }
    }
}
