//! Finds puzzles in games between weak strengths, whose errors leave something to find.

mod solution;
mod tags;

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use luzhanqi_engine::Strength;
use luzhanqi_engine::puzzles::{Grade, Puzzle, Theme};
use luzhanqi_rules::{Formation, Position};
use rand::RngExt;

use crate::{duel, game_rng, progress_bar, record};
use solution::Miner;

/// After a find, the next positions would be the same puzzle again.
const PLIES_BETWEEN_PUZZLES: usize = 12;

#[derive(clap::Args)]
pub struct Options {
    /// The file to add to. It gets a line for each game, with that game's puzzles joined by '|'
    file: PathBuf,
    /// How many games the file should cover in the end
    #[arg(long)]
    games: u64,
    /// Give each file its own
    #[arg(long)]
    seed: u64,
    /// Stop confirming puzzles of a theme and a grade once the file holds this many
    #[arg(long, default_value_t = 30)]
    each: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut file, mined) = record::resume(&options.file)?;
    let (mut miner, mut found) = (Miner::new(), read(&options.file)?);
    let bar = progress_bar(options.games).with_position(mined);
    for number in mined..options.games {
        let mut rng = game_rng(options.seed, number);
        let opening = Position::start(&Formation::shuffled(&mut rng), &Formation::shuffled(&mut rng));
        let game =
            duel::play_at(Strength::new(rng.random_range(2..=5)).context("no such strength")?, opening, &mut rng)?;
        let (earlier, mut positions) = (found.len(), game.positions().iter());
        while let Some(position) = positions.next() {
            let is_wanted = |puzzle: &Puzzle| alike(&found, puzzle.grade, puzzle.theme).count() < options.each;
            if let Some(puzzle) = miner.puzzle_at(position, is_wanted) {
                found.push(puzzle);
                positions.nth(PLIES_BETWEEN_PUZZLES);
            }
        }
        let line = found[earlier..].iter().map(Puzzle::to_string).collect::<Vec<_>>().join("|") + "\n";
        file.write_all(line.as_bytes())?;
        bar.set_message(format!("{} puzzles", found.len()));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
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
        Ok(text.split(['\n', '|']).filter(|line| !line.is_empty()).map(str::parse).collect::<Result<_, _>>()?)
    };
    read().with_context(|| path.display().to_string())
}
