//! A game's numbered moves and the result that closes them.

use std::fmt;

use super::ImportError;
use super::asides::{passages, without_comments};
use super::result::StatedResult;
use super::text::fold;
use super::tokens::{Token, tokens};
use crate::{Game, Move, Side};

pub fn write(f: &mut fmt::Formatter<'_>, game: &Game, result: StatedResult) -> fmt::Result {
    for (ply, (mv, before)) in game.moves().iter().zip(game.positions()).enumerate() {
        match before.turn() {
            Side::Red => write!(f, "\n{}. {mv}", game.move_number(ply))?,
            Side::Black if ply == 0 => write!(f, "\n1... {mv}")?,
            Side::Black => write!(f, " {mv}")?,
        }
    }
    writeln!(f, "\n{}", result.text())
}

/// Plays the moves in `text`, and returns the result that closes them. `remarks` is the rest of the file.
pub fn play(text: &str, remarks: &str, game: &mut Game) -> Result<Option<StatedResult>, ImportError> {
    let mut reader = Reader { game, closing: None, doubt: None };
    for passage in passages(&without_comments(&fold(text))) {
        passage.main.lines().try_for_each(|line| reader.read_line(&tokens(line)))?;
        reader.skip_variation(passage.variation);
    }
    without_comments(&fold(remarks)).lines().try_for_each(|line| reader.skip_remark(&tokens(line)))?;
    match reader.doubt {
        Some(mv) => Err(ImportError::StrayMove { mv }),
        None => Ok(reader.closing),
    }
}

struct Reader<'a> {
    game: &'a mut Game,
    closing: Option<StatedResult>,
    /// A move in brackets that could be the game's next, until another is.
    doubt: Option<Move>,
}

/// What a line has been so far.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Start,
    Moves,
    Remark,
}

impl Reader<'_> {
    fn read_line(&mut self, line: &[Token]) -> Result<(), ImportError> {
        let plies_before = self.game.moves().len();
        let mut context = Context::Start;
        for (index, &token) in line.iter().enumerate() {
            if self.closing.is_some() {
                return self.skip_remark(&line[index..]);
            }
            context = match token {
                Token::Result(result) if context != Context::Remark || self.game.moves().len() > plies_before => {
                    self.closing = Some(result);
                    context
                }
                _ => self.read(token, line.get(index + 1).copied(), context)?,
            };
        }
        Ok(())
    }

    fn read(&mut self, token: Token, next: Option<Token>, context: Context) -> Result<Context, ImportError> {
        let number = self.game.move_number(self.game.moves().len());
        let side = self.game.position().turn();
        let unreadable = ImportError::UnreadableMove { number, side };
        let precedes_move = matches!(next, Some(Token::Move(_)));
        // Words before the first move are a label. Later they may be advice on a move that was never played.
        let ends_label = precedes_move && self.game.moves().is_empty();
        match token {
            Token::Garbled => Err(unreadable),
            Token::Station if context == Context::Moves || next == Some(Token::Station) => Err(unreadable),
            Token::Colon if ends_label => Ok(Context::Moves),
            Token::Colon => Ok(context),
            Token::Number { value, has_dot }
                if ends_label || context != Context::Remark && (has_dot || precedes_move) =>
            {
                if value == number && next != Some(Token::Word) { Ok(Context::Moves) } else { Err(unreadable) }
            }
            Token::Number { value, .. } if value == number && next == Some(Token::Colon) => Ok(context),
            Token::Move(mv) if context == Context::Remark => Err(ImportError::StrayMove { mv }),
            Token::Move(mv) => {
                self.game.play(mv).map_err(|reason| ImportError::IllegalMove { number, side, mv, reason })?;
                self.doubt = None;
                Ok(Context::Moves)
            }
            Token::Number { .. } | Token::Result(_) | Token::Station | Token::Word => Ok(Context::Remark),
        }
    }

    /// A variation replaces the last move, so one that would follow it may be the game itself.
    fn skip_variation(&mut self, variation: &str) {
        let first = tokens(variation).into_iter().find_map(Token::as_move);
        self.doubt = self.doubt.or(first.filter(|&mv| self.could_be_next(mv)));
    }

    /// Outside the moves, a sentence may mention a move. What may be more of the game is refused.
    fn skip_remark(&self, line: &[Token]) -> Result<(), ImportError> {
        let words: Vec<_> = line.iter().filter(|token| !matches!(token, Token::Number { .. })).collect();
        let is_decided = matches!(self.closing, Some(StatedResult::Won(_)));
        for (index, token) in words.iter().enumerate() {
            let Some(mv) = token.as_move() else { continue };
            let starts_a_run = matches!(words.get(index + 1), Some(Token::Move(_)));
            let is_in_a_sentence = words[..index].last() == Some(&&Token::Word);
            if starts_a_run || self.could_be_next(mv) && !(is_decided && is_in_a_sentence) {
                return Err(ImportError::StrayMove { mv });
            }
        }
        Ok(())
    }

    fn could_be_next(&self, mv: Move) -> bool {
        self.game.position().check(mv).is_ok()
    }
}
