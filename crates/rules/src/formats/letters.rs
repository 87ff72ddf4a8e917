//! The notation's letters, with rows parted by slashes, spaces, commas or lines.

use super::rows::{self, Cell, Reading};
use super::text::words;
use crate::{Kind, Setup};

pub fn readings(text: &str) -> Vec<Reading> {
    // Half of a position can look like a formation.
    let is_position = |word: &str| word.matches('/').count() > Setup::RANKS;
    let text: String = text.split_inclusive(char::is_whitespace).filter(|word| !is_position(word)).collect();

    let a_word_a_row = cells_of_words(&text);
    let a_line_a_row = text.split(['\n', '/']).map(|line| cells_of_words(line).flatten().collect());
    [rows::readings(a_word_a_row), rows::readings(a_line_a_row)].concat()
}

pub fn is_symbol(character: char) -> bool {
    matches!(character, '1'..='5') || Kind::from_letter(character).is_some()
}

/// Words that hold anything but pieces and empty stations are remarks.
fn cells_of_words(text: &str) -> impl Iterator<Item = Vec<Cell>> {
    words(text, |character| character.is_ascii_alphanumeric()).filter_map(|word| {
        let mut cells = Vec::new();
        for letter in word.chars() {
            match letter.to_digit(10) {
                Some(run @ 1..=5) => cells.extend((0..run).map(|_| None)),
                _ => cells.push(Some(Kind::from_letter(letter)?)),
            }
        }
        Some(cells)
    })
}
