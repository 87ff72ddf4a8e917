use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::{Serialize, Serializer};

use crate::Kind;

/// A set of kinds. Iterating yields them from the engineer to the flag, and it is stored as that list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kinds(u16);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Kind::COUNT) - 1);
    /// All but the mine and the flag.
    pub const MOBILE: Self = Self::up_to(Kind::Bomb);

    #[inline(always)]
    pub const fn of(kind: Kind) -> Self {
        Self(1 << kind as usize)
    }

    /// This kind and those before it.
    #[inline(always)]
    pub const fn up_to(kind: Kind) -> Self {
        Self((2 << kind as usize) - 1)
    }

    #[inline(always)]
    pub fn such_that(holds: impl Fn(Kind) -> bool) -> Self {
        Self(Kind::ALL.into_iter().fold(0, |bits, kind| bits | u16::from(holds(kind)) << kind as usize))
    }

    #[inline(always)]
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind as usize & 1 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kind, if there is exactly one.
    pub fn only(mut self) -> Option<Kind> {
        self.next().filter(|_| self.is_empty())
    }
}

impl Iterator for Kinds {
    type Item = Kind;

    #[inline(always)]
    fn next(&mut self) -> Option<Kind> {
        let kind = *Kind::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(kind)
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Kinds {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Kinds {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0) & Self::ALL
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.map(Kind::letter).collect::<String>())
    }
}

impl Serialize for Kinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
