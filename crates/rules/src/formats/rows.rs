//! What every format of a formation comes down to: six rows, the front row first.

use std::ops::RangeInclusive;

use super::ImportError;
use crate::board::CAMPS;
use crate::setup::miscounts;
use crate::{Fault, Formation, Kind, Setup, Station};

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

fn without_camps(stations: impl Iterator<Item = Station>) -> impl Iterator<Item = Station> {
    stations.filter(|&station| !CAMPS.has(station))
}

fn pieces(cells: &[Cell]) -> impl Iterator<Item = Kind> + Clone {
    cells.iter().flatten().copied()
}

fn checked(pieces: impl IntoIterator<Item = (Station, Kind)>) -> Reading {
    Ok(pieces.into_iter().collect::<Setup>().try_into()?)
}

/// Reads whatever holds nearly an army: six rows in succession, or one long one.
pub fn readings(rows: impl Iterator<Item = Vec<Cell>>) -> Vec<Reading> {
    let rows = rows.filter(|row| pieces(row).count() >= 2);
    let (lists, rows): (Vec<_>, Vec<_>) = rows.partition(|row| NEARLY_AN_ARMY.contains(&pieces(row).count()));
    if rows.windows(Setup::RANKS).any(stand_abreast) {
        return vec![Err(ImportError::SeveralFormations)];
    }

    let blocks = rows.windows(Setup::RANKS).filter(|rows| NEARLY_AN_ARMY.contains(&army(rows).count()));
    let mut readings: Vec<_> = blocks.clone().map(read).collect();
    if readings.iter().all(Result::is_err) {
        readings.extend(blocks.filter(|rows| rows[0].contains(&Some(Kind::Flag))).map(read_from_the_back));
    }
    if readings.is_empty() {
        readings.extend(rows.windows(Setup::RANKS - 1).filter_map(missing_row));
    }
    readings.extend(lists.iter().map(|cells| read_list(cells)));
    readings
}

fn army(rows: &[Vec<Cell>]) -> impl Iterator<Item = Kind> + Clone {
    rows.iter().flat_map(|cells| pieces(cells))
}

/// Whether these are the rows of several formations, side by side.
fn stand_abreast(rows: &[Vec<Cell>]) -> bool {
    let flags = army(rows).filter(|&kind| kind == Kind::Flag).count();
    flags > 1 && rows.iter().all(|cells| pieces(cells).count() > Station::FILES)
}

fn read_from_the_back(rows: &[Vec<Cell>]) -> Reading {
    read(&rows.iter().rev().cloned().collect::<Vec<_>>())
}

/// The refusal of five rows that hold a part of an army and nothing else.
fn missing_row(rows: &[Vec<Cell>]) -> Option<Reading> {
    let faults: Vec<_> = miscounts(army(rows)).collect();
    let only_lacks = faults.iter().all(|fault| matches!(fault, Fault::Missing { .. }));
    let lacks_a_row = (ARMY_SIZE - Station::FILES..ARMY_SIZE).contains(&army(rows).count());
    (only_lacks && lacks_a_row).then(|| Err(faults.into()))
}

/// All 30 stations, or the 25 pieces.
pub fn read_list(cells: &[Cell]) -> Reading {
    if cells.len() == Station::COUNT / 2 {
        checked(all_stations().zip(cells).filter_map(|(station, &cell)| Some((station, cell?))))
    } else if pieces(cells).count() == ARMY_SIZE {
        checked(without_camps(all_stations()).zip(pieces(cells)))
    } else {
        Err(miscounts(pieces(cells)).collect::<Vec<_>>().into())
    }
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
            let faults: Vec<_> = miscounts(army(rows)).collect();
            return Err(if faults.is_empty() { ImportError::RowLength { row: row + 1 } } else { faults.into() });
        }
    }
    checked(placed)
}
