use std::fmt;
use std::str::FromStr;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::{self, HEADQUARTERS};
use crate::{Bitboard, Fault, Kind, NotationError, Piece, Position, Setup, Side, Station};

/// A whole army, legally placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Formation(Setup);

impl Formation {
    pub fn setup(&self) -> Setup {
        self.0
    }

    pub fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// The formation in which `side` stands, if its army is whole and legally placed.
    pub fn of(position: &Position, side: Side) -> Option<Self> {
        let army = position.pieces().filter(|(_, piece)| piece.side == side);
        army.map(|(station, piece)| (station.seen_by(side), piece.kind)).collect::<Setup>().try_into().ok()
    }

    pub fn deployed(&self, side: Side) -> impl Iterator<Item = (Station, Piece)> + use<> {
        self.0.pieces().map(move |(station, kind)| (station.seen_by(side), Piece { side, kind }))
    }

    /// A random formation that a player might choose: mines shield the flag, a lieutenant is the one locked in the
    /// spare headquarters, and the pieces that must get out start ahead of the back row.
    pub fn shuffled(rng: &mut impl Rng) -> Self {
        let rows_from = |rank: usize| Bitboard::from_bits(u64::MAX << (rank * Station::FILES));
        let shield_mines = rng.random_range(2..=3);
        let mut pieces: Vec<(Station, Kind)> = Vec::new();
        let mut place = |kind: Kind, count: usize, wanted: Bitboard| {
            for _ in 0..count {
                let taken: Bitboard = pieces.iter().map(|&(station, _)| station).collect();
                let station = (Setup::stations_for(kind) & wanted & !taken).choose(rng);
                pieces.push((station.expect("the order of placing leaves room"), kind));
            }
            pieces[0].0
        };
        let flag = place(Kind::Flag, 1, Bitboard::ALL);
        place(Kind::Lieutenant, 1, HEADQUARTERS);
        place(Kind::Mine, shield_mines, board::steps(flag));
        place(Kind::Mine, Kind::Mine.per_army() - shield_mines, Bitboard::ALL);
        for kind in [Kind::Marshal, Kind::General, Kind::MajorGeneral, Kind::Bomb] {
            place(kind, kind.per_army(), rows_from(2));
        }
        for kind in [Kind::Brigadier, Kind::Engineer, Kind::Colonel] {
            place(kind, kind.per_army(), rows_from(1));
        }
        for (kind, count) in [(Kind::Major, 2), (Kind::Captain, 3), (Kind::Lieutenant, 2)] {
            place(kind, count, Bitboard::ALL);
        }
        Self(pieces.into_iter().collect())
    }
}

impl TryFrom<Setup> for Formation {
    type Error = Vec<Fault>;

    fn try_from(setup: Setup) -> Result<Self, Vec<Fault>> {
        let faults = setup.faults();
        if faults.is_empty() { Ok(Self(setup)) } else { Err(faults) }
    }
}

impl FromStr for Formation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text.parse::<Setup>()?.try_into().map_err(NotationError::Formation)
    }
}

impl fmt::Display for Formation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
