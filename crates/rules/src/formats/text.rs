//! From bytes to text, and from the many ways of typing a character to one.

use std::borrow::Cow;

use super::{ImportError, MAX_BYTES};

const QQ_REPLAY: &[u8] = b"QQGame JQS";

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    if bytes.starts_with(QQ_REPLAY) {
        return Err(ImportError::QqReplay);
    }
    // Not encoding_rs, whose tables for other encodings would be a seventh of the web app's core.
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, utf8 @ ..] | utf8 => str::from_utf8(utf8).ok().map(Cow::from),
    };
    // No text holds a NUL: this is a binary file, or UTF-16 without its byte-order mark.
    text.filter(|text| !text.contains('\0')).ok_or(ImportError::Undecodable)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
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
        '០'..='៩' => char::from(b'0' + (character as u32 - '០' as u32) as u8),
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
