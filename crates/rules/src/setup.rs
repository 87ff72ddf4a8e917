use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::{self, CAMPS, HEADQUARTERS};
use crate::{Bitboard, Kind, Side, Station};

/// One half as its owner sees it, on the stations a1 to e6, legal or not. [`crate::Formation`] is the checked form.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Setup([Option<Kind>; Station::COUNT / 2]);

/// What keeps a setup from being a formation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "rule", rename_all = "camelCase")]
pub enum Fault {
    #[error("the flag on {station} is not in a headquarters")]
    FlagOutsideHeadquarters { station: Station },
    #[error("the mine on {station} is not in the back two rows")]
    MineTooFarForward { station: Station },
    #[error("the bomb on {station} stands in the front row")]
    BombInFrontRow { station: Station },
    #[error("the {kind} on {station} stands in a camp")]
    PieceInCamp { kind: Kind, station: Station },
    #[error("{count} {kind} too many")]
    TooMany { kind: Kind, count: usize },
    #[error("{count} {kind} missing")]
    Missing { kind: Kind, count: usize },
}

pub(crate) fn misplacement(kind: Kind, station: Station) -> Option<Fault> {
    match kind {
        _ if CAMPS.has(station) => Some(Fault::PieceInCamp { kind, station }),
        Kind::Flag if !HEADQUARTERS.has(station) => Some(Fault::FlagOutsideHeadquarters { station }),
        Kind::Mine if station.rank() > 1 => Some(Fault::MineTooFarForward { station }),
        Kind::Bomb if station.rank() == Setup::RANKS - 1 => Some(Fault::BombInFrontRow { station }),
        _ => None,
    }
}

/// How these pieces differ from a whole army.
pub(crate) fn miscounts(kinds: impl Iterator<Item = Kind> + Clone) -> impl Iterator<Item = Fault> {
    Kind::ALL.into_iter().rev().filter_map(move |kind| {
        let (found, expected) = (kinds.clone().filter(|&other| other == kind).count(), kind.per_army());
        match found.abs_diff(expected) {
            0 => None,
            count if found > expected => Some(Fault::TooMany { kind, count }),
            count => Some(Fault::Missing { kind, count }),
        }
    })
}

impl Setup {
    pub const RANKS: usize = Station::RANKS / 2;

    /// The stations on which a formation may hold this kind.
    pub fn stations_for(kind: Kind) -> Bitboard {
        board::half(Side::Red).filter(|&station| misplacement(kind, station).is_none()).collect()
    }

    pub fn kind_at(&self, station: Station) -> Option<Kind> {
        *self.0.get(station.index())?
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Station, Kind)> + use<> {
        Station::all().zip(self.0).filter_map(|(station, kind)| Some((station, kind?)))
    }

    /// Two pieces exchanged, or `None` if either station holds none.
    pub fn swapped(mut self, first: Station, second: Station) -> Option<Self> {
        self.kind_at(first).and(self.kind_at(second))?;
        self.0.swap(first.index(), second.index());
        Some(self)
    }

    pub fn mirrored(&self) -> Self {
        self.pieces().map(|(station, kind)| (station.mirrored(), kind)).collect()
    }

    /// Every fault at once: misplaced pieces, then a wrong army.
    pub fn faults(&self) -> Vec<Fault> {
        let misplaced = self.pieces().filter_map(|(station, kind)| misplacement(kind, station));
        misplaced.chain(miscounts(self.0.into_iter().flatten())).collect()
    }
}

/// Stations beyond the owner's half are left out.
impl FromIterator<(Station, Kind)> for Setup {
    fn from_iter<I: IntoIterator<Item = (Station, Kind)>>(pieces: I) -> Self {
        let mut kinds = [None; _];
        for (station, kind) in pieces {
            if let Some(slot) = kinds.get_mut(station.index()) {
                *slot = Some(kind);
            }
        }
        Self(kinds)
    }
}
