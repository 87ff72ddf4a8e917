//! The `[Name "value"]` pairs at the head of a game.

use std::fmt::{self, Write};
use std::mem;

use super::ImportError;
use super::text::{is_invisible, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// The version of the format.
    Luzhanqi,
    Date,
    Red,
    Black,
    RedFormation,
    BlackFormation,
    Position,
    Result,
    Termination,
}

impl Tag {
    const ALL: [Self; 9] = {
        use Tag::*;
        [Luzhanqi, Date, Red, Black, RedFormation, BlackFormation, Position, Result, Termination]
    };

    pub fn write(self, f: &mut fmt::Formatter<'_>, value: impl ToString) -> fmt::Result {
        write!(f, "[{self:?} \"")?;
        for character in value.to_string().chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                _ if character.is_control() || plain(character) == '\n' => write!(f, "{}", character.escape_unicode())?,
                _ => f.write_char(character)?,
            }
        }
        f.write_str("\"]\n")
    }
}

/// A game's text, taken apart.
#[derive(Default)]
pub struct Tagged {
    values: [Option<String>; Tag::ALL.len()],
    /// What follows the first known tag, less the tags.
    pub body: String,
    /// What comes before that tag, and the values of unknown ones.
    pub remarks: String,
}

impl Tagged {
    pub fn get(&self, tag: Tag) -> Option<&str> {
        self.values[tag as usize].as_deref()
    }

    pub fn read(mut text: &str) -> Result<Self, ImportError> {
        let names = Tag::ALL.map(|tag| format!("{tag:?}").to_ascii_lowercase());
        let mut tagged = Self::default();
        while let Some(character) = text.chars().next() {
            let Some((name, value, rest)) = pair(text) else {
                tagged.body.push(character);
                text = &text[character.len_utf8()..];
                continue;
            };
            if let Some(index) = names.iter().position(|known| *known == name) {
                if tagged.values.iter().all(Option::is_none) {
                    tagged.remarks += &mem::take(&mut tagged.body);
                }
                if tagged.values[index].replace(value).is_some() {
                    return Err(ImportError::SeveralGames);
                }
            } else {
                tagged.remarks += &format!("\n{value}\n");
            }
            tagged.body.push('\n');
            text = rest;
        }
        Ok(tagged)
    }
}

/// The lower-case name and the value of a pair at the start of `text`, and the text after it.
fn pair(text: &str) -> Option<(String, String, &str)> {
    let is_gap = |character: char| character.is_whitespace() || is_invisible(character) || plain(character) == ',';
    let text = text.strip_prefix(|character| plain(character) == '[')?.trim_start_matches(is_gap);
    let (name, text) = text.split_at(text.find(|character| !plain(character).is_ascii_alphanumeric())?);
    let (value, text) = quoted(text.trim_start_matches(is_gap))?;
    let rest = text.trim_start_matches(is_gap).strip_prefix(|character| plain(character) == ']')?;
    Some((name.chars().map(plain).collect(), value, rest))
}

fn quoted(text: &str) -> Option<(String, &str)> {
    // Editors and Chinese keyboards swap the quotation marks. Between plain ones, the others are part of the value.
    const PLAIN: &[char] = &['"'];
    const ANY: &[char] = &['"', '＂', '“', '”'];
    let closing = if text.starts_with(PLAIN) { PLAIN } else { ANY };
    let mut rest = text.strip_prefix(ANY)?.chars();
    let mut value = String::new();
    loop {
        match rest.next()? {
            '\\' => {
                let (escaped, after) = unescaped(rest.as_str()).unwrap_or(('\\', rest.as_str()));
                value.push(escaped);
                rest = after.chars();
            }
            character if closing.contains(&character) => return Some((value, rest.as_str())),
            character => value.push(character),
        }
    }
}

/// The character that an escape stands for, given the text after its backslash.
fn unescaped(text: &str) -> Option<(char, &str)> {
    if let Some(rest) = text.strip_prefix(['"', '\\']) {
        return Some((text.chars().next()?, rest));
    }
    let text = text.strip_prefix("u{")?;
    let (digits, rest) = text.split_at(text.find(|character: char| !character.is_ascii_hexdigit())?);
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest.strip_prefix('}')?))
}
