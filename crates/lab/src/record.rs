//! Scored games on disk, one a line. A game is legs joined by `|`, and a leg is
//! `POSITION ; MOVE SCORE MOVE SCORE ...`, each score for the side that moved.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::str::FromStr;
use std::{fmt, iter};

use anyhow::{Context, Error, Result};
use luzhanqi_engine::Score;
use luzhanqi_rules::{Game, IllegalMove, Move, Position};

#[derive(Debug, PartialEq)]
pub struct Leg {
    pub game: Game,
    pub scores: Vec<Score>,
}

impl From<Position> for Leg {
    fn from(start: Position) -> Self {
        Self { game: start.into(), scores: Vec::new() }
    }
}

impl Leg {
    pub fn push(&mut self, mv: Move, score: Score) -> Result<(), IllegalMove> {
        self.game.play(mv).map(|_| self.scores.push(score))
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ;", self.game.start())?;
        self.game.moves().iter().zip(&self.scores).try_for_each(|(mv, score)| write!(f, " {mv} {}", score.0))
    }
}

impl FromStr for Leg {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let (start, moves) = line.split_once(';').context("a leg is a position, ';' and scored moves")?;
        let mut leg = Self::from(start.parse::<Position>()?);
        let mut words = moves.split_ascii_whitespace();
        while let Some(mv) = words.next() {
            let score = Score(words.next().context("the last move has no score")?.parse()?);
            leg.push(mv.parse()?, score).with_context(|| format!("{mv} is illegal"))?;
        }
        Ok(leg)
    }
}

pub fn line(legs: &[Leg]) -> String {
    legs.iter().map(Leg::to_string).collect::<Vec<_>>().join(" | ") + "\n"
}

/// A file's lines, but for a last one that was never finished.
fn lines(path: &Path) -> Result<impl Iterator<Item = io::Result<String>> + use<>> {
    let mut file = BufReader::new(File::open(path).with_context(|| path.display().to_string())?);
    Ok(iter::from_fn(move || {
        let mut line = String::new();
        file.read_line(&mut line).map(|_| line.ends_with('\n').then_some(line)).transpose()
    }))
}

pub fn count(path: &Path) -> Result<u64> {
    Ok(lines(path)?.try_fold(0, |count, line| line.map(|_| count + 1))?)
}

/// A file's games in order.
pub fn read(path: &Path) -> Result<impl Iterator<Item = Result<Vec<Leg>>>> {
    let legs = |line: String| line.split('|').filter(|leg| !leg.trim().is_empty()).map(str::parse).collect();
    Ok(lines(path)?.zip(1..).map(move |(line, number)| {
        line.map_err(Error::from).and_then(legs).with_context(|| format!("{}, line {number}", path.display()))
    }))
}

/// Opens a file to add to, and counts its lines. One that an interruption cut short is dropped.
pub fn resume(path: &Path) -> Result<(File, u64)> {
    let file = File::options().create(true).append(true).open(path).with_context(|| path.display().to_string())?;
    file.set_len(lines(path)?.try_fold(0, |length, line| line.map(|line| length + line.len() as u64))?)?;
    Ok((file, count(path)?))
}
