//! A game's numbered moves and the result that closes them.

use std::fmt;

use super::ImportError;
use super::text::{fold, words};
use crate::{Game, Move, Side};

/// A result as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatedResult {
    Won(Side),
    Unfinished,
    /// The rules know no draw, so this contradicts any game.
    Drawn,
}

impl StatedResult {
    pub fn of(winner: Option<Side>) -> Self {
        winner.map_or(Self::Unfinished, Self::Won)
    }

    pub fn read(word: &str) -> Option<Self> {
        let results = [Self::Won(Side::Red), Self::Won(Side::Black), Self::Unfinished, Self::Drawn];
        results.into_iter().find(|result| result.text() == word)
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Won(Side::Red) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Unfinished => "*",
            Self::Drawn => "1/2-1/2",
        }
    }
}

/// The number under which a ply, counted from zero, is written.
fn move_number(game: &Game, ply: usize) -> usize {
    (ply + usize::from(game.start().turn() == Side::Black)) / 2 + 1
}

pub fn write(f: &mut fmt::Formatter<'_>, game: &Game, result: StatedResult) -> fmt::Result {
    for (ply, (mv, before)) in game.moves().iter().zip(game.positions()).enumerate() {
        match before.turn() {
            Side::Red => write!(f, "\n{}. {mv}", move_number(game, ply))?,
            Side::Black if ply == 0 => write!(f, "\n1... {mv}")?,
            Side::Black => write!(f, " {mv}")?,
        }
    }
    writeln!(f, "\n{}", result.text())
}

enum Token {
    Number(usize),
    Move(Move),
    Result(StatedResult),
    Other,
}

impl Token {
    fn read(word: &str) -> Self {
        let number = || word.strip_suffix('.')?.parse().ok().map(Self::Number);
        let mv = || word.trim_end_matches('.').replacen(['-', 'x'], "", 1).parse().ok().map(Self::Move);
        let result = || StatedResult::read(word.trim_end_matches('.')).map(Self::Result);
        number().or_else(mv).or_else(result).unwrap_or(Self::Other)
    }
}

/// Plays the moves in `text`, and returns the result that closes them.
pub fn play(text: &str, game: &mut Game) -> Result<Option<StatedResult>, ImportError> {
    for line in without_comments(&fold(text)).lines() {
        let tokens = tokens(line);
        // A remark that stands where a line of moves should is caught by the next line's number.
        if matches!(tokens[..], [Token::Other, ..] | [Token::Result(StatedResult::Unfinished), _, ..]) {
            continue;
        }
        for token in tokens {
            let (number, side) = (move_number(game, game.moves().len()), game.position().turn());
            match token {
                Token::Number(written) if written == number => {}
                Token::Move(mv) => {
                    game.play(mv).map_err(|reason| ImportError::IllegalMove { number, side, mv, reason })?;
                }
                Token::Result(result) => return Ok(Some(result)),
                Token::Number(_) | Token::Other => return Err(ImportError::UnreadableMove { number, side }),
            }
        }
    }
    Ok(None)
}

fn tokens(line: &str) -> Vec<Token> {
    let words = words(line, |character| character.is_alphanumeric() || "./-*".contains(character));
    words.flat_map(|word| word.split_inclusive('.')).filter(|&word| word != ".").map(Token::read).collect()
}

/// Drops `{comments}`. A brace that never closes hides nothing.
fn without_comments(text: &str) -> String {
    let visible = |part| match str::strip_suffix(part, '}') {
        Some(closed) => closed.split('{').next().unwrap_or_default(),
        None => part,
    };
    text.split_inclusive('}').map(visible).collect::<Vec<_>>().join(" ")
}
