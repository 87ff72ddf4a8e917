//! From bytes to text, and from the many ways of typing a character to one.

use std::borrow::Cow;

use super::{ImportError, MAX_BYTES};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a NUL: this is a binary file, or UTF-16 without its byte-order mark.
    if malformed || text.contains('\0') { Err(ImportError::Undecodable) } else { Ok(text) }
}

pub fn half_width(character: char) -> char {
    const OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    if ('！'..='～').contains(&character) { char::from((character as u32 - OFFSET) as u8) } else { character }
}

/// The ASCII, lower-case form of a letter or mark, with every line break as `\n`.
pub fn plain(character: char) -> char {
    match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‐'..='—' | '−' => '-',
        '。' | '…' => '.',
        other => half_width(other).to_ascii_lowercase(),
    }
}

/// Web pages and Khmer keyboards leave these in a copied text.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

/// What is visible of the text, in [`plain`] characters.
pub fn fold(text: &str) -> String {
    text.chars().filter(|&character| !is_invisible(character)).map(plain).collect()
}

/// The runs of characters that belong in a word.
pub fn words(text: &str, belongs: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(move |character| !belongs(character)).filter(|word| !word.is_empty())
}
