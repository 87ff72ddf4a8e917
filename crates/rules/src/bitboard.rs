use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::Station;

/// A set of stations, one bit each. Iterating yields them from a1 upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Station::COUNT) - 1);

    #[inline(always)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline(always)]
    pub const fn of(station: Station) -> Self {
        Self(1 << station.index())
    }

    /// This set, or else an empty one.
    #[inline(always)]
    pub const fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::EMPTY }
    }

    #[inline(always)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub const fn has(self, station: Station) -> bool {
        self.0 >> station.index() & 1 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn first(self) -> Option<Station> {
        if self.is_empty() { None } else { Some(Station::from_bit(self.0.trailing_zeros())) }
    }
}

impl Iterator for Bitboard {
    type Item = Station;

    #[inline(always)]
    fn next(&mut self) -> Option<Station> {
        let station = self.first()?;
        self.0 &= self.0 - 1;
        Some(station)
    }
}

impl FromIterator<Station> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Station>>(stations: I) -> Self {
        stations.into_iter().fold(Self::EMPTY, |set, station| set | Self::of(station))
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $assigning:ident, $assign:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);
