//! The limits of a search.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use luzhanqi_engine::search::Request;

use super::command::number;

/// With no number of moves named, a clock is shared among this many.
const MOVES_TO_GO: u32 = 40;

#[derive(Default)]
pub struct Go {
    request: Request,
    time: Option<Duration>,
    /// The first player's, then the second's.
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    /// With no limit named, the level decides.
    pub is_bare: bool,
    pub is_endless: bool,
}

impl Go {
    pub fn read(words: &[&str]) -> Result<Self> {
        let mut go = Self { is_bare: words.is_empty(), ..Self::default() };
        let mut words = words.iter();
        while let Some(&word) = words.next() {
            let mut value = || words.next().copied().unwrap_or_default();
            let player = usize::from(word.starts_with('b'));
            match word {
                "infinite" => go.is_endless = true,
                "nodes" => go.request.nodes = number(word, value(), 0..=u64::MAX)?,
                "depth" => go.request.depth = number(word, value(), 0..=u32::MAX)?,
                "movetime" => go.time = Some(Duration::from_millis(number(word, value(), 0..=u32::MAX.into())?)),
                "wtime" | "btime" => go.clocks[player] = Some(clock(word, value())?),
                "winc" | "binc" => go.increments[player] = clock(word, value())?,
                "movestogo" => go.moves_to_go = Some(number(word, value(), 0..=u32::MAX)?).filter(|&moves| moves > 0),
                _ => bail!("go takes movetime, nodes, depth, a clock, infinite, perft or formation, not '{word:.24}'"),
            }
        }
        Ok(go)
    }

    /// The search to make, with its clock starting now.
    pub fn start(&self, lines: usize, is_first_players_turn: bool) -> Request {
        let player = usize::from(!is_first_players_turn);
        let share =
            |left: Duration| (left / self.moves_to_go.unwrap_or(MOVES_TO_GO) + self.increments[player]).min(left / 2);
        let time = self.time.into_iter().chain(self.clocks[player].map(share)).min();
        Request { lines, deadline: time.map(|time| Instant::now() + time), ..self.request.clone() }
    }
}

/// Some match runners let a clock run below zero.
fn clock(name: &str, text: &str) -> Result<Duration> {
    Ok(Duration::from_millis(number(name, text, i32::MIN..=i32::MAX)?.max(0) as u64))
}
