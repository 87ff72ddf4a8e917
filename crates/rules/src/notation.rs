//! Positions and setups as text: rows joined by `/`, a digit for a run of empty stations.

use std::fmt;
use std::str::FromStr;

use crate::setup::misplacement;
use crate::{Fault, Kind, Piece, Position, Setup, Side, Station, board};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("'{0}' is not a station: they run from a1 to e12")]
    Station(String),
    #[error("'{0}' is not a move such as a6a7")]
    Move(String),
    #[error("'{0}' is not a piece's letter")]
    Letter(char),
    #[error("expected {expected} rows joined by '/', found {found}")]
    RowCount { expected: usize, found: usize },
    #[error("the row '{0}' does not hold five stations")]
    RowLength(String),
    #[error("a position ends with the side to move, r or b")]
    SideToMove,
    #[error("{} has more of the {} than an army holds", .0.side, .0.kind)]
    TooMany(Piece),
    #[error("{}'s {} cannot stand on {station}", piece.side, piece.kind)]
    Misplaced { piece: Piece, station: Station },
    #[error("both flags are gone")]
    NoFlags,
    #[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
    Formation(Vec<Fault>),
}

impl NotationError {
    /// Enough of a bad word to recognise it.
    pub(crate) fn excerpt(text: &str) -> String {
        text.chars().take(24).collect()
    }
}

/// Reads `ranks` rows, the highest first.
pub(crate) fn read_rows(text: &str, ranks: usize) -> Result<Vec<(Station, Piece)>, NotationError> {
    let found = text.split('/').count();
    if found != ranks {
        return Err(NotationError::RowCount { expected: ranks, found });
    }
    let mut pieces = Vec::new();
    for (rank, row) in text.rsplit('/').enumerate() {
        let wrong_length = || NotationError::RowLength(NotationError::excerpt(row));
        let mut file = 0;
        for letter in row.chars() {
            if let Some(run @ 1..) = letter.to_digit(10) {
                file += run as usize;
            } else {
                let piece = Piece::from_letter(letter).ok_or(NotationError::Letter(letter))?;
                pieces.push((Station::at(file, rank).ok_or_else(wrong_length)?, piece));
                file += 1;
            }
        }
        if file != Station::FILES {
            return Err(wrong_length());
        }
    }
    Ok(pieces)
}

pub(crate) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    ranks: usize,
    letter_at: impl Fn(Station) -> Option<char>,
) -> fmt::Result {
    for rank in (0..ranks).rev() {
        let row: [_; Station::FILES] = std::array::from_fn(|file| Station::at(file, rank).and_then(&letter_at));
        for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
            match run[0] {
                Some(letter) => write!(f, "{letter}")?,
                None => write!(f, "{}", run.len())?,
            }
        }
        if rank > 0 {
            f.write_str("/")?;
        }
    }
    Ok(())
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut words = text.split_whitespace();
        let pieces = read_rows(words.next().unwrap_or_default(), Station::RANKS)?;
        let turn = match (words.next(), words.next()) {
            (Some("r"), None) => Side::Red,
            (Some("b"), None) => Side::Black,
            _ => return Err(NotationError::SideToMove),
        };
        Self::from_pieces(&pieces, turn)
    }
}

impl Position {
    /// The position with these pieces, if it is valid. Where a station is named twice, its first piece counts.
    pub fn from_pieces(pieces: &[(Station, Piece)], turn: Side) -> Result<Self, NotationError> {
        let first_on = |station| pieces.iter().copied().find(|&(other, _)| other == station);
        let position = Self::of(Station::all().filter_map(first_on), turn);
        for &(station, piece) in pieces {
            if position.count(piece) > piece.kind.per_army() {
                return Err(NotationError::TooMany(piece));
            }
            let as_deployed =
                board::half(piece.side).has(station) && misplacement(piece.kind, station.seen_by(piece.side)).is_none();
            if !piece.kind.ever_moves() && !as_deployed {
                return Err(NotationError::Misplaced { piece, station });
            }
        }
        if Side::BOTH.iter().all(|&side| position.flag(side).is_none()) {
            return Err(NotationError::NoFlags);
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, Station::RANKS, |station| self.piece_at(station).map(Piece::letter))?;
        f.write_str(if self.turn() == Side::Red { " r" } else { " b" })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Setup {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let pieces = read_rows(text.trim(), Setup::RANKS)?;
        Ok(pieces.into_iter().map(|(station, piece)| (station, piece.kind)).collect())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, Setup::RANKS, |station| self.kind_at(station).map(Kind::letter))
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
