//! Scored games on disk, one a line. A game is legs joined by `|`, and a leg is
//! `POSITION ; MOVE SCORE MOVE SCORE ...`, each score for the side that moved.

use std::fmt;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::str::FromStr;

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

/// Visits a file's games in order, leaving out a last line that was never finished.
pub fn for_each(path: &Path, mut visit: impl FnMut(Vec<Leg>)) -> Result<()> {
    let mut file = BufReader::new(File::open(path).with_context(|| path.display().to_string())?);
    for number in 1.. {
        let mut line = String::new();
        file.read_line(&mut line)?;
        if !line.ends_with('\n') {
            break;
        }
        let legs = line.split('|').filter(|leg| !leg.trim().is_empty()).map(str::parse).collect::<Result<_>>();
        visit(legs.with_context(|| format!("{}, line {number}", path.display()))?);
    }
    Ok(())
}

/// Opens a file to add to, and counts its games. A line that an interruption cut short is dropped.
pub fn resume(path: &Path) -> Result<(File, u64)> {
    let file = File::options().create(true).append(true).open(path).with_context(|| path.display().to_string())?;
    let bytes = fs::read(path)?;
    file.set_len(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end as u64 + 1))?;
    Ok((file, bytes.iter().filter(|&&byte| byte == b'\n').count() as u64))
}
