//! One line of input, checked.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, bail};
use luzhanqi_engine::Strength;
use luzhanqi_engine::search::Request;
use luzhanqi_rules::{Game, Level, Move};

pub const THREADS: RangeInclusive<usize> = 1..=64;
pub const HASH_MEGABYTES: RangeInclusive<usize> = 1..=1024;
pub const LINES: RangeInclusive<usize> = 1..=Move::MOST_IN_A_POSITION;
const PERFT_DEPTHS: RangeInclusive<u32> = 1..=20;

pub enum Command {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Position(Game),
    Go(Box<Go>),
    Perft(u32),
    Set(Setting),
    Stop,
    Quit,
}

#[derive(Default)]
pub struct Go {
    request: Request,
    time: Option<Duration>,
    /// With no limit named, the level decides.
    pub is_bare: bool,
    pub is_endless: bool,
}

pub enum Setting {
    Strength(Strength),
    Seed(u64),
    Threads(usize),
    Hash(usize),
    Lines(usize),
    Network(String),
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
            ["position", "fen", ref words @ ..] => Self::Position(game(words)?),
            ["position", ..] => bail!("expected 'position fen POSITION [moves ...]'"),
            ["go", "perft", depth] => Self::Perft(number("perft", depth, PERFT_DEPTHS)?),
            ["go", "perft", ..] => bail!("expected 'go perft DEPTH'"),
            ["go", ref words @ ..] => Self::Go(Box::new(Go::read(words)?)),
            ["setoption", "name", name, "value", ref value @ ..] => Self::Set(Setting::read(name, &value.join(" "))?),
            ["setoption", ..] => bail!("expected 'setoption name NAME value VALUE'"),
            _ => bail!("'{:.40}' is not a command", line.trim()),
        })
    }
}

fn game(words: &[&str]) -> Result<Game> {
    let (position, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let moves = moves.iter().skip(1).map(|word| word.parse()).collect::<Result<Vec<Move>, _>>()?;
    Ok(Game::replay(position.join(" ").parse()?, moves)?)
}

fn number<N: FromStr + PartialOrd + Display>(name: &str, text: &str, range: RangeInclusive<N>) -> Result<N> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("{name} takes a number from {} to {}, not '{text:.24}'", range.start(), range.end()))
}

impl Go {
    fn read(words: &[&str]) -> Result<Self> {
        let (mut go, mut words) = (Self { is_bare: words.is_empty(), ..Self::default() }, words.iter());
        while let Some(&word) = words.next() {
            let mut value = || words.next().copied().unwrap_or_default();
            match word {
                "infinite" => go.is_endless = true,
                "nodes" => go.request.nodes = number(word, value(), 0..=u64::MAX)?,
                "depth" => go.request.depth = number(word, value(), 0..=u32::MAX)?,
                "movetime" => go.time = Some(Duration::from_millis(number(word, value(), 0..=u32::MAX.into())?)),
                _ => bail!("go takes movetime, nodes, depth, infinite or perft, not '{word:.24}'"),
            }
        }
        Ok(go)
    }

    /// The search to make, with its clock starting now.
    pub fn start(&self, lines: usize) -> Request {
        Request { lines, deadline: self.time.map(|time| Instant::now() + time), ..self.request.clone() }
    }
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
            "evalfile" => Self::Network(value.to_owned()),
            _ => bail!("there is no option named '{name:.24}'"),
        })
    }
}
