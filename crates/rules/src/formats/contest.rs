//! The 25 letters of the Chinese computer-games protocol.

use super::rows::{self, ARMY_SIZE, NEARLY_AN_ARMY, Reading};
use super::text::words;
use crate::Kind::{self, *};

/// The kinds of the letters `a` to `l`.
const KINDS: [Kind; Kind::COUNT] =
    [Marshal, General, MajorGeneral, Brigadier, Colonel, Major, Captain, Lieutenant, Engineer, Mine, Bomb, Flag];

pub fn readings(text: &str) -> Vec<Reading> {
    let words: Vec<_> = words(text, |character| character.is_ascii_alphanumeric()).map(kinds).collect();
    (0..words.len()).filter_map(|first| read(&words[first..])).collect()
}

pub fn is_symbol(character: char) -> bool {
    matches!(character, 'a'..='l')
}

fn kinds(word: &str) -> Option<Vec<Kind>> {
    word.bytes().map(|letter| KINDS.get(usize::from(letter.checked_sub(b'a')?)).copied()).collect()
}

/// The letters may be one word, or be spread over the words that follow it.
fn read(words: &[Option<Vec<Kind>>]) -> Option<Reading> {
    let mut army = Vec::new();
    for word in words.iter().map_while(Option::as_ref) {
        if army.len() >= *NEARLY_AN_ARMY.start() && army.len() + word.len() > ARMY_SIZE {
            break;
        }
        army.extend(word.iter().take(NEARLY_AN_ARMY.end() + 1).copied().map(Some));
    }
    NEARLY_AN_ARMY.contains(&army.len()).then(|| rows::read_list(&army))
}
