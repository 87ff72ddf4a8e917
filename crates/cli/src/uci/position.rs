//! The game that the engine is asked about, in any variant.

use std::str::FromStr;

use anyhow::{Result, bail};
use luzhanqi_rules::flip::{self, FlagRule, Ply};
use luzhanqi_rules::hidden::Knowledge;
use luzhanqi_rules::{Game, Position, Preset, Side};

#[derive(Clone)]
pub enum Played {
    Open(Game),
    Hidden(Box<Knowledge>),
    Flip(flip::Game),
}

/// What a `position` line says.
#[derive(Clone)]
pub enum Setup {
    Checked(Played),
    /// Whether these are legal depends on an option.
    Flips(Vec<Ply>),
}

/// Both sides in the Iron Wall preset.
pub fn opening() -> Position {
    Position::start(&Preset::IronWall.formation(), &Preset::IronWall.formation())
}

fn read_all<T: FromStr>(words: &[&str]) -> Result<Vec<T>, T::Err> {
    words.iter().skip(1).map(|word| word.parse()).collect()
}

impl Setup {
    pub fn read(words: &[&str]) -> Result<Self> {
        let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        Ok(Self::Checked(match *start {
            ["startpos"] => Played::Open(Game::replay(opening(), read_all(moves)?)?),
            ["fen", ref position @ ..] => Played::Open(Game::replay(position.join(" ").parse()?, read_all(moves)?)?),
            ["hidden", side @ ("r" | "b"), formation] => {
                let side = if side == "r" { Side::Red } else { Side::Black };
                Played::Hidden(Box::new(Knowledge::replay(side, &formation.parse()?, read_all(moves)?)?))
            }
            ["flip"] => return Ok(Self::Flips(read_all(moves)?)),
            _ => bail!(
                "expected 'position fen POSITION', 'startpos', 'hidden r|b FORMATION' or 'flip', then [moves ...]"
            ),
        }))
    }

    pub fn played(self, rule: FlagRule) -> Result<Played> {
        match self {
            Self::Checked(played) => Ok(played),
            Self::Flips(plies) => Ok(Played::Flip(flip::Game::replay(rule, plies)?)),
        }
    }
}

impl Played {
    /// Whether the turn is Red's, or in a flip game that of the player who began.
    pub fn is_first_players_turn(&self) -> bool {
        match self {
            Self::Open(game) => game.position().turn() == Side::Red,
            Self::Hidden(knowledge) => knowledge.view().turn() == Side::Red,
            Self::Flip(game) => game.plies().len().is_multiple_of(2),
        }
    }
}
