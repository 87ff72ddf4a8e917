//! Finds puzzles in self-play, whose short searches overlook things.

mod solution;
mod tags;

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use luzhanqi_engine::puzzles::{Grade, Puzzle, Theme};
use luzhanqi_engine::search::profit;
use luzhanqi_rules::Game;

use crate::progress_bar;
use crate::record::{self, Leg};
use solution::{Miner, WORTHWHILE};

/// A score that jumps by this many points of winning chance shows that the last move overlooked something.
const SURPRISE: u8 = 15;

#[derive(clap::Args)]
pub struct Options {
    /// A file of scored games
    games: PathBuf,
    /// The file to add to. It gets a line for each game: its puzzle, or nothing
    #[arg(long)]
    output: PathBuf,
    /// Stop looking for puzzles of a theme and a grade once the file holds this many
    #[arg(long, default_value_t = 30)]
    each: usize,
    /// Look only where a game itself shows a fork, which finds that rare theme much sooner
    #[arg(long)]
    forks: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut file, mined) = record::resume(&options.output)?;
    let (mut miner, mut found) = (Miner::new(), read(&options.output)?);
    let bar = progress_bar(record::count(&options.games)?).with_position(mined);
    for legs in record::read(&options.games)?.skip(mined as usize) {
        let is_wanted = |puzzle: &Puzzle| alike(&found, puzzle.grade, puzzle.theme).count() < options.each;
        let is_promising = if options.forks { shows_a_fork } else { shows_a_chance };
        let puzzle = legs?.iter().find_map(|leg| {
            let mut prospects = (1..leg.scores.len()).filter(|&ply| is_promising(leg, ply));
            prospects.find_map(|ply| miner.puzzle_at(&leg.game.positions()[ply], is_wanted))
        });
        file.write_all((puzzle.as_ref().map(Puzzle::to_string).unwrap_or_default() + "\n").as_bytes())?;
        found.extend(puzzle);
        bar.set_message(format!("{} puzzles", found.len()));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

/// Whether the ply follows an oversight, starts a short win, or sets out to win a piece.
fn shows_a_chance(leg: &Leg, ply: usize) -> bool {
    let (earlier, score) = (-leg.scores[ply - 1], leg.scores[ply]);
    score.percent() >= earlier.percent() + SURPRISE || score.wins_in() == Some(2) || wins_a_piece(leg, ply)
}

fn shows_a_fork(leg: &Leg, ply: usize) -> bool {
    let line = || Game::replay(leg.game.positions()[ply], leg.game.moves()[ply..ply + 3].iter().copied());
    wins_a_piece(leg, ply) && line().is_ok_and(|line| tags::theme(&line) == Some(Theme::Fork))
}

/// Whether the piece that moves takes something worth having with its next move.
fn wins_a_piece(leg: &Leg, ply: usize) -> bool {
    let (positions, moves) = (leg.game.positions(), leg.game.moves());
    moves
        .get(ply + 2)
        .is_some_and(|&next| next.from == moves[ply].to && profit(&positions[ply + 2], next) >= WORTHWHILE)
}

#[derive(clap::Args)]
pub struct Selection {
    /// Files that `mine` wrote
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The most puzzles of one theme and grade
    #[arg(long, default_value_t = 30)]
    each: usize,
}

/// Within a grade the themes take turns, and each theme's shorter and emptier puzzles come first.
pub fn select(options: &Selection) -> Result<()> {
    let mut puzzles = options.files.iter().map(read).collect::<Result<Vec<_>>>()?.concat();
    let mut seen = HashSet::new();
    puzzles.retain(|puzzle| seen.insert(puzzle.position.key()));
    for grade in Grade::ALL {
        let mut turns = Vec::new();
        for theme in Theme::ALL {
            let mut chosen: Vec<_> = alike(&puzzles, grade, theme).take(options.each).collect();
            chosen.sort_by_key(|puzzle| (puzzle.line.len(), puzzle.position.occupied().len()));
            turns.extend((0..).zip(&chosen).map(|(place, &puzzle)| (1000 * place / chosen.len(), puzzle)));
        }
        turns.sort_by_key(|&(turn, _)| turn);
        turns.iter().for_each(|(_, puzzle)| println!("{puzzle}"));
    }
    Ok(())
}

fn alike(puzzles: &[Puzzle], grade: Grade, theme: Theme) -> impl Iterator<Item = &Puzzle> {
    puzzles.iter().filter(move |puzzle| (puzzle.grade, puzzle.theme) == (grade, theme))
}

fn read(path: &PathBuf) -> Result<Vec<Puzzle>> {
    let read = || -> Result<_> {
        let text = std::fs::read_to_string(path)?;
        Ok(text.lines().filter(|line| !line.is_empty()).map(str::parse).collect::<Result<_, _>>()?)
    };
    read().with_context(|| path.display().to_string())
}
