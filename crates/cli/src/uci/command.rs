//! One line of input, checked.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use luzhanqi_engine::Strength;
use luzhanqi_rules::flip::FlagRule;
use luzhanqi_rules::{Level, Move};

use super::go::Go;
use super::position::Setup;

pub const THREADS: RangeInclusive<usize> = 1..=64;
pub const HASH_MEGABYTES: RangeInclusive<usize> = 1..=1024;
pub const DEFAULT_HASH_MEGABYTES: usize = 8;
pub const LINES: RangeInclusive<usize> = 1..=Move::MOST_IN_A_POSITION;
const PERFT_DEPTHS: RangeInclusive<u32> = 1..=20;

pub enum Command {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Position(Setup),
    Go(Box<Go>),
    Perft(u32),
    Formation,
    Set(Setting),
    Stop,
    Quit,
}

pub enum Setting {
    Strength(Strength),
    Seed(u64),
    Threads(usize),
    Hash(usize),
    Lines(usize),
    FlagRule(FlagRule),
    Weights(Variant, String),
}

#[derive(Clone, Copy)]
pub enum Variant {
    Open,
    Hidden,
    Flip,
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["position", ref words @ ..] => Self::Position(Setup::read(words)?),
            ["go", "formation"] => Self::Formation,
            ["go", "perft", depth] => Self::Perft(number("perft", depth, PERFT_DEPTHS)?),
            ["go", "perft", ..] => bail!("expected 'go perft DEPTH'"),
            ["go", ref words @ ..] => Self::Go(Box::new(Go::read(words)?)),
            ["setoption", "name", name, "value", ref value @ ..] => Self::Set(Setting::read(name, &value.join(" "))?),
            ["setoption", ..] => bail!("expected 'setoption name NAME value VALUE'"),
            _ => bail!("'{:.40}' is not a command", line.trim()),
        })
    }
}

pub fn number<N: FromStr + PartialOrd + Display>(name: &str, text: &str, range: RangeInclusive<N>) -> Result<N> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("{name} takes a number from {} to {}, not '{text:.24}'", range.start(), range.end()))
}

impl Setting {
    fn read(name: &str, value: &str) -> Result<Self> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "level" => Self::Strength(match value.to_ascii_lowercase().as_str() {
                "easy" => Strength::of(Level::Easy),
                "normal" => Strength::of(Level::Normal),
                "expert" => Strength::of(Level::Expert),
                "full" => Strength::FULL,
                _ => bail!("Level is Easy, Normal, Expert or Full, not '{value:.24}'"),
            }),
            "strength" => {
                Self::Strength(number(name, value, 1..=Strength::FULL.get())?.try_into().map_err(Error::msg)?)
            }
            "seed" => Self::Seed(number(name, value, 0..=u64::MAX)?),
            "threads" => Self::Threads(number(name, value, THREADS)?),
            "hash" => Self::Hash(number(name, value, HASH_MEGABYTES)?),
            "multipv" => Self::Lines(number(name, value, LINES)?),
            "flagrule" => {
                let rule = FlagRule::ALL.into_iter().find(|rule| format!("{rule:?}").eq_ignore_ascii_case(value));
                Self::FlagRule(
                    rule.with_context(|| format!("FlagRule is AnyPiece, Engineer or LowestRank, not '{value:.24}'"))?,
                )
            }
            "evalfile" => Self::Weights(Variant::Open, value.to_owned()),
            "hiddenfile" => Self::Weights(Variant::Hidden, value.to_owned()),
            "flipfile" => Self::Weights(Variant::Flip, value.to_owned()),
            _ => bail!("there is no option named '{name:.24}'"),
        })
    }
}
