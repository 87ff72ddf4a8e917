//! A game as readable text, in the manner of PGN.

use std::fmt;

use super::formation::find_formation;
use super::result::StatedResult;
use super::tags::{Tag, Tagged};
use super::{ImportError, movetext, text};
use crate::{Formation, Game, Position, Side};

const FORMAT_VERSION: &str = "1";
const RESIGNATION: &str = "resignation";

/// A game with what is said about it. `Display` writes it and [`read_game`] reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    pub red: Option<String>,
    pub black: Option<String>,
    pub date: Option<String>,
    /// Who gave up. It counts only in a game that the moves have not ended.
    pub resigned: Option<Side>,
}

impl GameRecord {
    fn result(&self) -> StatedResult {
        let on_the_board = self.game.position().outcome().map(|outcome| outcome.winner);
        StatedResult::of(on_the_board.or(self.resigned.map(|side| !side)))
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tag::Luzhanqi.write(f, FORMAT_VERSION)?;
        for (tag, value) in [(Tag::Date, &self.date), (Tag::Red, &self.red), (Tag::Black, &self.black)] {
            value.iter().try_for_each(|value| tag.write(f, value))?;
        }
        let start = self.game.start();
        match Side::BOTH.map(|side| Formation::of(start, side)) {
            [Some(red), Some(black)] if Position::start(&red, &black) == *start => {
                Tag::RedFormation.write(f, red)?;
                Tag::BlackFormation.write(f, black)?;
            }
            _ => Tag::Position.write(f, start)?,
        }
        Tag::Result.write(f, self.result().text())?;
        if self.resigned.is_some() && self.game.position().outcome().is_none() {
            Tag::Termination.write(f, RESIGNATION)?;
        }
        movetext::write(f, &self.game, self.result())
    }
}

/// Finds the one game in a file or a pasted text, and replays it.
pub fn read_game(bytes: &[u8]) -> Result<GameRecord, ImportError> {
    let tagged = Tagged::read(&text::decode(bytes)?)?;
    let keyword = |tag| tagged.get(tag).map(|value| text::fold(value.trim()));
    if keyword(Tag::Luzhanqi).is_some_and(|version| version != FORMAT_VERSION) {
        return Err(ImportError::NewerFormat);
    }

    let mut game = Game::from(start(&tagged)?);
    let closing = movetext::play(&tagged.body, &tagged.remarks, &mut game)?;
    let announced = keyword(Tag::Result).map(|result| StatedResult::read(&result).ok_or(ImportError::WrongResult));
    let announced = announced.transpose()?;
    let is_over = game.position().outcome().is_some();
    if !is_over && announced.is_some() && closing.is_none() {
        return Err(ImportError::CutShort);
    }

    let resigned = match closing {
        Some(StatedResult::Won(winner)) if !is_over && keyword(Tag::Termination).as_deref() == Some(RESIGNATION) => {
            Some(!winner)
        }
        _ => None,
    };
    let [red, black, date] = [Tag::Red, Tag::Black, Tag::Date].map(|tag| tagged.get(tag).map(str::to_owned));
    let record = GameRecord { game, red, black, date, resigned };
    let agrees = announced.into_iter().chain(closing).all(|stated| stated == record.result());
    if agrees { Ok(record) } else { Err(ImportError::WrongResult) }
}

fn start(tagged: &Tagged) -> Result<Position, ImportError> {
    match [Tag::RedFormation, Tag::BlackFormation, Tag::Position].map(|tag| tagged.get(tag)) {
        [Some(red), Some(black), None] => {
            Ok(Position::start(&formation(red, Side::Red)?, &formation(black, Side::Black)?))
        }
        [None, None, Some(position)] => {
            // Here the case of a letter says whose piece it is.
            let position: String = position.chars().map(text::half_width).collect();
            position.parse().map_err(|_| ImportError::BadStart)
        }
        [None, None, None] => Err(ImportError::NoGame),
        _ => Err(ImportError::BadStart),
    }
}

fn formation(value: &str, side: Side) -> Result<Formation, ImportError> {
    find_formation(value).map_err(|refusal| match refusal {
        ImportError::Faults { faults, .. } => ImportError::Faults { side: Some(side), faults },
        _ => ImportError::BadStart,
    })
}
