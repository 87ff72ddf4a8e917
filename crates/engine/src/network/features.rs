//! What the network sees. Each piece switches on an input for its kind on its station, and a strong officer a
//! second one for its *standing*: how little the enemy has left to stop it.

use bytemuck::Zeroable;
use luzhanqi_rules::{Kind, Position, Side, Station};

pub const STANDINGS: usize = 8;
/// A role is a kind, or after those a standing.
pub const ROLES: usize = Kind::COUNT + STANDINGS;
/// Inputs are numbered by owner (the viewer first), then role, then station.
pub const COUNT: usize = 2 * ROLES * Station::COUNT;
const RANKS: usize = Kind::Marshal as usize + 1;

/// How one side sees the board: from its own seat, mirrored if need be so that its flag is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The standing of each of one side's kinds, and the counts of mobile enemies that it follows from.
/// Each array is indexed by kind, and is as long as a vector register so that it is worked on all at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Standings {
    equals: [u8; 16],
    superiors: [u8; 16],
    /// Zero where a kind has no standing.
    roles: [u8; 16],
}

impl Standings {
    #[inline(always)]
    pub fn of(position: &Position, side: Side) -> Self {
        let mut standings = Self::zeroed();
        for station in position.mobile(!side) {
            if let Some(kind) = position.kind_at(station) {
                standings.count(kind, 1);
            }
        }
        standings.rank();
        standings
    }

    /// The standings once an enemy has fallen, or entered a headquarters.
    #[inline(always)]
    pub fn without(mut self, enemy: Kind) -> Self {
        self.count(enemy, -1);
        self.rank();
        self
    }

    #[inline(always)]
    pub fn role(&self, kind: Kind) -> Option<usize> {
        Some(usize::from(self.roles[kind as usize])).filter(|&role| role != 0)
    }

    /// A bit for each kind whose standing differs.
    #[inline(always)]
    pub fn changes_from(&self, old: &Self) -> u16 {
        let mut changes = 0;
        for kind in 0..16 {
            changes |= u16::from(self.roles[kind] != old.roles[kind]) << kind;
        }
        changes
    }

    #[inline(always)]
    fn count(&mut self, enemy: Kind, change: i8) {
        let (enemy, outranked) = (enemy as u8, if enemy.number().is_some() { enemy as u8 } else { 0 });
        for (kind, (equals, superiors)) in (0u8..).zip(self.equals.iter_mut().zip(&mut self.superiors)) {
            *equals = equals.wrapping_add_signed(if kind == enemy { change } else { 0 });
            *superiors = superiors.wrapping_add_signed(if kind < outranked { change } else { 0 });
        }
    }

    /// An officer that nothing outranks has one of four standings, by whether an equal and a bomb are left.
    /// Then come those outranked by one enemy, by two, by up to four and by up to seven.
    #[inline(always)]
    fn rank(&mut self) {
        let has_bomb = u8::from(self.equals[Kind::Bomb as usize] > 0);
        for kind in 0..16 {
            let (equals, superiors) = (self.equals[kind], self.superiors[kind]);
            let outranked = 4 + u8::from(superiors > 1) + u8::from(superiors > 2) + u8::from(superiors > 4);
            let standing = if superiors == 0 { 2 * u8::from(equals > 0) + has_bomb } else { outranked };
            self.roles[kind] = if (kind < RANKS) & (superiors < 8) { Kind::COUNT as u8 + standing } else { 0 };
        }
    }
}

/// Visits each input that is on, as Red and as Black see it.
#[inline(always)]
pub fn for_each(position: &Position, mut visit: impl FnMut([usize; 2])) {
    let (red, black) = (Viewpoint::of(position, Side::Red), Viewpoint::of(position, Side::Black));
    for side in Side::BOTH {
        let standings = Standings::of(position, side);
        for station in position.army(side) {
            let Some(kind) = position.kind_at(station) else { continue };
            let mut switch_on = |role| visit([red.input(side, role, station), black.input(side, role, station)]);
            switch_on(kind as usize);
            if let Some(role) = standings.role(kind).filter(|_| position.mobile(side).has(station)) {
                switch_on(role);
            }
        }
    }
}
