//! What every format of a formation comes down to: six rows, the front row first.

use std::ops::RangeInclusive;

use super::ImportError;
use crate::board::CAMPS;
use crate::setup::miscounts;
use crate::{Formation, Kind, Setup, Station};

/// A piece, or a station marked as empty.
pub type Cell = Option<Kind>;

/// A formation, or why something that looks like one is not.
pub type Reading = Result<Formation, ImportError>;

pub const ARMY_SIZE: usize = 25;

/// So many pieces are meant as a formation; far fewer or more are a coincidence in a remark.
pub const NEARLY_AN_ARMY: RangeInclusive<usize> = ARMY_SIZE - 4..=ARMY_SIZE + 5;

/// The stations of a row, counted from the front, from the owner's left to right.
pub fn stations(row: usize) -> impl Iterator<Item = Station> + Clone {
    (0..Station::FILES).filter_map(move |file| Station::at(file, Setup::RANKS - 1 - row))
}

pub fn all_stations() -> impl Iterator<Item = Station> {
    (0..Setup::RANKS).flat_map(stations)
}

pub fn without_camps(stations: impl Iterator<Item = Station>) -> impl Iterator<Item = Station> {
    stations.filter(|&station| !CAMPS.has(station))
}

pub fn pieces(cells: &[Cell]) -> impl Iterator<Item = Kind> + Clone {
    cells.iter().flatten().copied()
}

pub fn checked(pieces: impl IntoIterator<Item = (Station, Kind)>) -> Reading {
    Ok(pieces.into_iter().collect::<Setup>().try_into()?)
}

/// Reads every six rows in succession that hold nearly an army.
pub fn readings(rows: impl Iterator<Item = Vec<Cell>>) -> Vec<Reading> {
    let rows: Vec<_> = rows.filter(|row| pieces(row).count() >= 2).collect();
    let is_nearly_an_army =
        |rows: &&[Vec<Cell>]| NEARLY_AN_ARMY.contains(&rows.iter().map(|row| pieces(row).count()).sum());
    rows.windows(Setup::RANKS).filter(is_nearly_an_army).map(read).collect()
}

/// A row names all five stations, or leaves its camps out.
fn read(rows: &[Vec<Cell>]) -> Reading {
    let mut placed = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        if cells.len() == Station::FILES {
            placed.extend(stations(row).zip(cells).filter_map(|(station, &cell)| Some((station, cell?))));
        } else if pieces(cells).count() == without_camps(stations(row)).count() {
            placed.extend(without_camps(stations(row)).zip(pieces(cells)));
        } else {
            let faults: Vec<_> = miscounts(rows.iter().flat_map(|cells| pieces(cells))).collect();
            return Err(if faults.is_empty() { ImportError::RowLength { row: row + 1 } } else { faults.into() });
        }
    }
    checked(placed)
}
