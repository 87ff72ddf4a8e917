//! What a name looks like, whichever characters spell it.

use unicode_security::skeleton;

use super::khmer::{self, TA};

/// Drawn as a gap, though Unicode calls them symbols.
const BLANKS: [char; 3] = ['\u{2800}', '\u{fffc}', '\u{1d159}'];

pub fn look(name: &str) -> String {
    let spaced = name.replace(BLANKS, " ");
    let words: Vec<_> = spaced.split_whitespace().map(khmer::respell).collect();
    // Some letters have a double only as capitals, and others only as small letters.
    without_doubles(&without_doubles(&words.join(" ")).to_lowercase())
}

/// Puts one character for all that Unicode lists as confusable. That list joins Khmer's TA with DA, which would make
/// one name of Tara and Dara.
fn without_doubles(text: &str) -> String {
    let parts: Vec<String> = text.split(TA).map(|part| skeleton(part).collect()).collect();
    parts.join(&TA.to_string())
}
