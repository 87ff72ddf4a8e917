//! What never changes. It is written into the page's bindings, so that the page states no rule of its own.

use luzhanqi_engine::Strength;
use luzhanqi_online::{Name, PASSWORD_LENGTHS};
use luzhanqi_rules::{Bitboard, Kind, Level, Station, board, formats};
use serde::Serialize;
use ts_rs::TS;

use crate::model::SavedFormation;
use crate::storage::backup;

#[derive(Serialize, TS)]
pub struct BoardMap {
    camps: Vec<Station>,
    headquarters: Vec<Station>,
    roads: Vec<(Station, Station)>,
    rails: Vec<(Station, Station)>,
}

pub fn map() -> BoardMap {
    let lines = |neighbours: fn(Station) -> Bitboard| {
        let pairs = Station::all().flat_map(|from| neighbours(from).map(move |to| (from, to)));
        pairs.filter(|(from, to)| from < to).collect()
    };
    BoardMap {
        camps: board::CAMPS.collect(),
        headquarters: board::HEADQUARTERS.collect(),
        roads: lines(|from| board::steps(from) & !board::rail_steps(from)),
        rails: lines(board::rail_steps),
    }
}

#[derive(Serialize, TS)]
pub struct KindFacts {
    kind: Kind,
    number: Option<u8>,
    count: usize,
}

pub fn army() -> Vec<KindFacts> {
    Kind::strongest_first().map(|kind| KindFacts { kind, number: kind.number(), count: kind.per_army() }).collect()
}

#[derive(Serialize, TS)]
pub struct LevelFacts {
    level: Level,
    points: u32,
    strength: Strength,
}

pub fn levels() -> Vec<LevelFacts> {
    Level::ALL.map(|level| LevelFacts { level, points: level.points(), strength: Strength::of(level) }).into()
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    import_bytes: usize,
    backup_bytes: usize,
    formation_name: usize,
    player_name: usize,
    shortest_password: usize,
    longest_password: usize,
    strength: Strength,
}

pub const LIMITS: Limits = Limits {
    import_bytes: formats::MAX_BYTES,
    backup_bytes: backup::MAX_BYTES,
    formation_name: SavedFormation::LONGEST_NAME,
    player_name: Name::MAX_CHARS,
    shortest_password: *PASSWORD_LENGTHS.start(),
    longest_password: *PASSWORD_LENGTHS.end(),
    strength: Strength::FULL,
};
