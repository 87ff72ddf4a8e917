//! The words of a game's moves, and of the remarks among them.

use super::result::StatedResult;
use crate::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// With a dot it can only be a move's number.
    Number {
        value: usize,
        has_dot: bool,
    },
    Move(Move),
    Result(StatedResult),
    /// A letter with digits, as in half of a move.
    Station,
    /// Two of those that make no move.
    Garbled,
    Colon,
    Word,
}

impl Token {
    pub fn as_move(self) -> Option<Move> {
        if let Self::Move(mv) = self { Some(mv) } else { None }
    }

    fn read(word: &str) -> Self {
        let bare = word.trim_end_matches('.');
        let number = || bare.parse().ok().map(|value| Self::Number { value, has_dot: bare != word });
        let mv = || bare.trim_matches(['*', '-']).replacen(['-', 'x'], "", 1).parse().ok().map(Self::Move);
        let result = || StatedResult::read(bare).map(Self::Result);
        number().or_else(mv).or_else(result).unwrap_or_else(|| Self::other(word))
    }

    fn other(word: &str) -> Self {
        let is_station = |pair: &&[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit();
        match word.as_bytes().windows(2).filter(is_station).count() {
            0 if word == ":" => Self::Colon,
            0 => Self::Word,
            1 => Self::Station,
            _ => Self::Garbled,
        }
    }
}

/// Chinese and Khmer put no space between a word and the move beside it.
#[derive(PartialEq)]
enum Class {
    Notation,
    OtherScript,
    Colon,
    Gap,
}

fn class(character: char) -> Class {
    match character {
        ':' => Class::Colon,
        _ if character.is_ascii_alphanumeric() || "./-*".contains(character) => Class::Notation,
        _ if character.is_alphabetic() => Class::OtherScript,
        _ => Class::Gap,
    }
}

/// The line must be folded.
pub fn tokens(line: &str) -> Vec<Token> {
    let characters: Vec<char> = line.chars().collect();
    let runs = characters.chunk_by(|&a, &b| class(a) == class(b)).filter(|run| class(run[0]) != Class::Gap);
    let runs: Vec<String> = runs.map(String::from_iter).collect();
    let words = runs.iter().flat_map(|run| run.split_inclusive('.'));
    let mut tokens: Vec<_> = words.filter(|word| !word.trim_matches(['.', '-']).is_empty()).map(Token::read).collect();
    // With anything after it, a star is a list's bullet.
    if let [Token::Result(StatedResult::Unfinished), _, ..] = tokens[..] {
        tokens.remove(0);
    }
    tokens
}
