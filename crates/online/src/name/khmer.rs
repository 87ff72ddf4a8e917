//! Khmer can be typed in several ways that are drawn alike, and Unicode's normal forms join none of them.

const COENG: char = '\u{17d2}';
const DA: char = '\u{178a}';
pub const TA: char = '\u{178f}';
const BA: char = '\u{1794}';
const RO: char = '\u{179a}';
const AA: char = '\u{17b6}';
const U: char = '\u{17bb}';
const OE: char = '\u{17be}';
const NIKAHIT: char = '\u{17c6}';
const MUUSIKATOAN: char = '\u{17c9}';
const TRIISAP: char = '\u{17ca}';

/// What a consonant can carry, in the standard order of spelling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Robat,
    Subscript(char),
    SubscriptRo,
    Shifter(char),
    VowelBefore(char),
    VowelBelow(char),
    VowelAbove(char),
    VowelAfter(char),
    Sign(char),
}

impl Mark {
    /// The mark that the text begins with, and the text after it.
    fn read(text: &[char]) -> Option<(Self, &[char])> {
        match *text {
            [COENG, RO, ref rest @ ..] => Some((Self::SubscriptRo, rest)),
            // The two have one shape as subscripts, and only then.
            [COENG, TA, ref rest @ ..] => Some((Self::Subscript(DA), rest)),
            [COENG, letter @ '\u{1780}'..='\u{17b3}', ref rest @ ..] => Some((Self::Subscript(letter), rest)),
            [first, ref rest @ ..] => Some((Self::of(first)?, rest)),
            [] => None,
        }
    }

    fn of(character: char) -> Option<Self> {
        Some(match character {
            '\u{17cc}' => Self::Robat,
            MUUSIKATOAN | TRIISAP => Self::Shifter(character),
            '\u{17be}'..='\u{17c5}' => Self::VowelBefore(character),
            '\u{17bb}'..='\u{17bd}' => Self::VowelBelow(character),
            '\u{17b7}'..='\u{17ba}' => Self::VowelAbove(character),
            AA => Self::VowelAfter(character),
            '\u{17c6}'..='\u{17d1}' | '\u{17d3}' | '\u{17dd}' => Self::Sign(character),
            _ => return None,
        })
    }

    fn write(self, text: &mut String) {
        match self {
            Self::Robat => text.push('\u{17cc}'),
            Self::Subscript(letter) => text.extend([COENG, letter]),
            Self::SubscriptRo => text.extend([COENG, RO]),
            Self::Shifter(mark)
            | Self::VowelBefore(mark)
            | Self::VowelBelow(mark)
            | Self::VowelAbove(mark)
            | Self::VowelAfter(mark)
            | Self::Sign(mark) => text.push(mark),
        }
    }
}

/// One spelling for all that are drawn alike. Other scripts pass through.
pub fn respell(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mut unread = characters.as_slice();
    let mut respelled = String::new();
    while let [base, rest @ ..] = unread {
        unread = rest;
        let mut marks = Vec::new();
        while let Some((mark, rest)) = Mark::read(unread) {
            marks.push(mark);
            unread = rest;
        }
        lower_shifters(*base, &mut marks);
        marks.sort();
        marks.dedup();
        respelled.push(*base);
        marks.into_iter().for_each(|mark| mark.write(&mut respelled));
    }
    respelled
}

/// A shifter whose place a vowel takes is drawn below, as U, and is often typed as U.
fn lower_shifters(base: char, marks: &mut [Mark]) {
    let has_vowel_above = marks.iter().any(|mark| matches!(mark, Mark::VowelAbove(_) | Mark::VowelBefore(OE)));
    let has_aam = marks.contains(&Mark::VowelAfter(AA)) && marks.contains(&Mark::Sign(NIKAHIT));
    if !has_vowel_above && !has_aam {
        return;
    }
    for mark in marks {
        let stays_above = base == BA && *mark == Mark::Shifter(TRIISAP);
        if matches!(mark, Mark::Shifter(_)) && !stays_above {
            *mark = Mark::VowelBelow(U);
        }
    }
}
