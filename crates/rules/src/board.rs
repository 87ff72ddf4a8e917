//! The map: camps, headquarters, roads and rails.

use crate::{Bitboard, Side, Station};

/// Red's half, front row first and file a leftmost, and the same turned for Black.
const fn both_halves(rows: [u64; 6]) -> Bitboard {
    let (mut bits, mut row) = (0, 0);
    while row < rows.len() {
        bits = bits << Station::FILES | rows[row].reverse_bits() >> (64 - Station::FILES);
        row += 1;
    }
    Bitboard::from_bits(bits | bits.reverse_bits() >> (64 - Station::COUNT))
}

pub const CAMPS: Bitboard = both_halves([0, 0b01010, 0b00100, 0b01010, 0, 0]);
pub const HEADQUARTERS: Bitboard = both_halves([0, 0, 0, 0, 0, 0b01010]);
pub const RAILS: Bitboard = both_halves([0b11111, 0b10001, 0b10001, 0b10001, 0b11111, 0]);
/// The stations at either end of the three crossings.
const BRIDGEHEADS: Bitboard = both_halves([0b10101, 0, 0, 0, 0, 0]);
/// Where an engineer can turn.
const JUNCTIONS: Bitboard = both_halves([0b10101, 0, 0, 0, 0b10001, 0]);

pub const fn half(side: Side) -> Bitboard {
    const RED: u64 = (1 << (Station::COUNT / 2)) - 1;
    Bitboard::from_bits(match side {
        Side::Red => RED,
        Side::Black => !RED,
    })
}

const fn is_line(a: Station, b: Station) -> bool {
    match (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank())) {
        (1, 0) => true,
        (0, 1) => half(Side::Red).has(a) == half(Side::Red).has(b) || BRIDGEHEADS.has(a),
        (1, 1) => CAMPS.has(a) || CAMPS.has(b),
        _ => false,
    }
}

/// The straight rail through a station: its stations below and above that one.
#[derive(Clone, Copy)]
struct Track {
    below: u64,
    above: u64,
}

impl Track {
    const fn through(station: Station, stride: isize) -> Self {
        Self { below: Self::ray(station, -stride), above: Self::ray(station, stride) }
    }

    const fn ray(mut from: Station, stride: isize) -> u64 {
        let mut bits = 0;
        while let Some(to) = Station::new(from.index().wrapping_add_signed(stride)) {
            if !(RAILS.has(from) && RAILS.has(to) && is_line(from, to)) {
                break;
            }
            bits |= Bitboard::of(to).bits();
            from = to;
        }
        bits
    }

    /// Both ways up to the first occupied station, which is included: the bits between the two nearest blockers.
    #[inline(always)]
    fn run(self, occupied: u64) -> u64 {
        let nearest_below = 1 << (self.below & occupied | 1).ilog2();
        let blockers_above = self.above & occupied;
        (self.below | self.above) & (blockers_above ^ blockers_above.wrapping_sub(nearest_below))
    }
}

#[derive(Clone, Copy)]
struct Exits {
    steps: Bitboard,
    along_rank: Track,
    along_file: Track,
}

static EXITS: [Exits; 64] = {
    const NO_TRACK: Track = Track { below: 0, above: 0 };
    let mut table = [Exits { steps: Bitboard::EMPTY, along_rank: NO_TRACK, along_file: NO_TRACK }; 64];
    let mut index = 0;
    while let Some(from) = Station::new(index) {
        let (mut steps, mut other) = (0, 0);
        while let Some(to) = Station::new(other) {
            steps |= (is_line(from, to) as u64) << other;
            other += 1;
        }
        table[index] = Exits {
            steps: Bitboard::from_bits(steps),
            along_rank: Track::through(from, 1),
            along_file: Track::through(from, Station::FILES as isize),
        };
        index += 1;
    }
    table
};

/// The stations one step away along any line.
#[inline(always)]
pub fn steps(from: Station) -> Bitboard {
    EXITS[from.index()].steps
}

/// Straight rail runs, each up to and including the first occupied station.
#[inline(always)]
pub fn straight_runs(from: Station, occupied: Bitboard) -> Bitboard {
    let exits = &EXITS[from.index()];
    Bitboard::from_bits(exits.along_rank.run(occupied.bits()) | exits.along_file.run(occupied.bits()))
}

/// An engineer's rail runs, each up to and including the first occupied station.
#[inline(always)]
pub fn turning_runs(from: Station, occupied: Bitboard) -> Bitboard {
    let mut reached = straight_runs(from, occupied);
    let mut unvisited = JUNCTIONS & !occupied;
    while let Some(junction) = (reached & unvisited).first() {
        unvisited ^= Bitboard::of(junction);
        reached |= straight_runs(junction, occupied);
    }
    reached & !Bitboard::of(from)
}

/// Every station that a piece has an open way to, whoever stands there.
#[inline(always)]
pub fn reach(from: Station, occupied: Bitboard, is_engineer: bool) -> Bitboard {
    steps(from) | if is_engineer { turning_runs(from, occupied) } else { straight_runs(from, occupied) }
}

/// The stations one step away by rail.
pub fn rail_steps(from: Station) -> Bitboard {
    straight_runs(from, Bitboard::ALL)
}
