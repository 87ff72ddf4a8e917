use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Action, Game, Ply};
use crate::board::CAMPS;
use crate::notation::{read_rows, write_rows};
use crate::{NotationError, Piece, Station};

/// Where each piece lies at the start: the game's secret. Written as a position's twelve rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Deal([Option<Piece>; Station::COUNT]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeal {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("a deal fills every station but the camps")]
    Stations,
}

impl Deal {
    pub fn from_seed(seed: u64) -> Self {
        let mut pieces = Vec::from_iter(Piece::all().flat_map(|piece| repeat_n(piece, piece.kind.per_army())));
        pieces.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
        Self::of((!CAMPS).zip(pieces))
    }

    fn of(pieces: impl IntoIterator<Item = (Station, Piece)>) -> Self {
        let mut stations = [None; _];
        pieces.into_iter().for_each(|(station, piece)| stations[station.index()] = Some(piece));
        Self(stations)
    }

    /// `None` for a camp.
    pub fn piece_at(&self, station: Station) -> Option<Piece> {
        self.0[station.index()]
    }

    /// The action with what it turns up. `None` for a flip of a camp.
    pub fn ply(&self, action: Action) -> Option<Ply> {
        match action {
            Action::Flip(station) => Some(Ply::Flip(station, self.piece_at(station)?)),
            Action::Move(mv) => Some(Ply::Move(mv)),
        }
    }

    /// Whether each of the game's flips turned up what this deal has there.
    pub fn fits(&self, game: &Game) -> bool {
        game.plies().iter().all(|&ply| self.ply(ply.action()) == Some(ply))
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, Station::RANKS, |station| self.piece_at(station).map(Piece::letter))
    }
}

impl FromStr for Deal {
    type Err = BadDeal;

    fn from_str(text: &str) -> Result<Self, BadDeal> {
        let pieces = read_rows(text.trim(), Station::RANKS)?;
        if !pieces.iter().map(|&(station, _)| station).eq(!CAMPS) {
            return Err(BadDeal::Stations);
        }
        let count = |piece: Piece| pieces.iter().filter(|(_, other)| *other == piece).count();
        match Piece::all().find(|&piece| count(piece) > piece.kind.per_army()) {
            Some(piece) => Err(NotationError::TooMany(piece).into()),
            None => Ok(Self::of(pieces)),
        }
    }
}
