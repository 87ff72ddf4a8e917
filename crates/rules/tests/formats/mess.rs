//! What editors, chats and broken downloads do to a text.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn full_width(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        other => other,
    }
}

/// The same content, saved or pasted in other ways.
pub fn harmless_variants(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.to_owned(),
        format!("Red creep, 2nd try [v2]\n我的 军旗 排雷 布局\n\n{text}\n\nA bad idea? 司令在前排, a6a7 next.\n"),
        format!("看看这个：{} 怎么样", text.trim_end()),
        text.lines().map(|line| format!("> {line}  \n\n")).collect(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace(' ', "\t"),
        text.replace(' ', ", "),
        text.replace(' ', "\u{a0}\u{200b}"),
        text.chars().map(full_width).collect(),
        text.to_uppercase(),
        text.to_lowercase(),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(text, order)))
        .collect()
}

/// A few bytes lost, changed or added.
pub fn damaged(original: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    const SNIPPETS: [&str; 14] = ["[", "]", "\"", "\\", "\\u{", "{", "}", "/", "\n", "9", ".", "军旗", "“", "é"];
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..7));
        let replacement = match rng.random_range(0..3) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            _ => SNIPPETS.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}
