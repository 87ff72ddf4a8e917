//! Formations in Chinese characters, as forums and chats carry them.

use super::rows::{self, Cell, Reading};
use super::text::words;
use crate::{Formation, Kind, Setup, Station};

/// Each kind's names. The first is the one written.
const NAMES: [(Cell, &[&str]); Kind::COUNT + 1] = [
    (Some(Kind::Marshal), &["司令", "司", "令"]),
    (Some(Kind::General), &["军长", "軍長", "军", "軍"]),
    (Some(Kind::MajorGeneral), &["师长", "師長", "师", "師"]),
    (Some(Kind::Brigadier), &["旅长", "旅長", "旅"]),
    (Some(Kind::Colonel), &["团长", "團長", "团", "團"]),
    (Some(Kind::Major), &["营长", "營長", "营", "營"]),
    (Some(Kind::Captain), &["连长", "連長", "连", "連"]),
    (Some(Kind::Lieutenant), &["排长", "排長", "排"]),
    (Some(Kind::Engineer), &["工兵", "兵", "工"]),
    (Some(Kind::Mine), &["地雷", "雷"]),
    (Some(Kind::Bomb), &["炸弹", "炸彈", "炸", "弹", "彈"]),
    (Some(Kind::Flag), &["军旗", "軍旗", "旗"]),
    (None, &["行营", "行營", "空", "禁", "○", "〇", "◯", "●", "◎", "⭕"]),
];

pub fn write(formation: &Formation) -> String {
    let name = |station| {
        let cell = formation.setup().kind_at(station);
        NAMES.iter().find(|(named, _)| *named == cell).map_or("", |(_, names)| names[0])
    };
    (0..Setup::RANKS).map(|row| rows::stations(row).map(name).collect::<Vec<_>>().join(" ") + "\n").collect()
}

pub fn readings(text: &str) -> Vec<Reading> {
    [rows::readings(text.lines().map(row)), rows::readings(words(text, belongs_in_word).map(row))].concat()
}

pub fn is_symbol(character: char) -> bool {
    NAMES.iter().flat_map(|(_, names)| *names).any(|name| name.contains(character))
}

fn belongs_in_word(character: char) -> bool {
    !character.is_ascii() && (character.is_alphabetic() || cell_named(character.encode_utf8(&mut [0; 4])).is_some())
}

fn cell_named(name: &str) -> Option<Cell> {
    NAMES.iter().find(|(_, names)| names.contains(&name)).map(|&(cell, _)| cell)
}

/// Words that hold anything but pieces and camps are remarks.
fn row(line: &str) -> Vec<Cell> {
    let read = |longest_name| -> Vec<Cell> {
        words(line, belongs_in_word).filter_map(|word| cells(word, longest_name)).flatten().collect()
    };
    let row = read(2);
    // 军旗 is the flag, unless the back row is then one short: the general stands beside the flag.
    let lacks_one = row.len() == Station::FILES - 1 && row.contains(&Some(Kind::Flag));
    lacks_one.then(|| read(1)).filter(|singles| singles.len() == Station::FILES).unwrap_or(row)
}

fn cells(mut word: &str, longest_name: usize) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    while !word.is_empty() {
        let (cell, rest) = (1..=longest_name).rev().find_map(|length| {
            let (name, rest) = word.split_at(word.chars().take(length).map(char::len_utf8).sum());
            Some((cell_named(name)?, rest))
        })?;
        cells.push(cell);
        // What is left of a rank's name whose first character was mistyped.
        word = rest.trim_start_matches(['长', '長']);
    }
    Some(cells)
}
