//! QQ's `.jql` files.

use super::ImportError;
use super::rows::{self, Cell, Reading};
use crate::Kind::{self, *};
use crate::{Formation, Station};

const TITLE: &[u8; 16] = b"QQGame JQL File\0";
const SIGNATURE: [u8; 4] = [0x57, 0x04, 0, 0];
const EMPTY: u8 = 0;
const FIRST_PIECE_CODE: u8 = 2;
const KINDS: [Kind; Kind::COUNT] =
    [Flag, Mine, Bomb, Marshal, General, MajorGeneral, Brigadier, Colonel, Major, Captain, Lieutenant, Engineer];

pub fn write_jql(formation: &Formation) -> Vec<u8> {
    let code = |station| {
        let cell = formation.setup().kind_at(station);
        (FIRST_PIECE_CODE..).zip(KINDS).find(|&(_, kind)| Some(kind) == cell).map_or(EMPTY, |(code, _)| code)
    };
    TITLE.iter().copied().chain(SIGNATURE).chain(rows::all_stations().map(code)).collect()
}

/// `None` if the bytes are in some other format.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    let codes = bytes.get(TITLE.len()..)?.strip_prefix(&SIGNATURE)?;
    let cells = (codes.len() == Station::COUNT / 2).then(|| codes.iter().map(cell).collect::<Option<Vec<_>>>());
    Some(cells.flatten().ok_or(ImportError::DamagedJql).and_then(|cells| rows::read_list(&cells)))
}

fn cell(&code: &u8) -> Option<Cell> {
    match code {
        EMPTY => Some(None),
        _ => KINDS.get(usize::from(code.checked_sub(FIRST_PIECE_CODE)?)).copied().map(Some),
    }
}
