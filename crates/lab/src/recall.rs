//! Measures the review against itself with twenty times the nodes.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use luzhanqi_engine::review::{Note, REVIEW_NODES, Verdict, review_with};
use luzhanqi_engine::{Level, Strength};
use luzhanqi_rules::Game;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{duel, openings, progress_bar};

const PLIES: usize = 150;
const LONGER: u64 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// How many games of 150 plies to review
    #[arg(long, default_value_t = 4)]
    games: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave out the long review, and only time the short one
    #[arg(long)]
    time_only: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut rng, bar) = (Pcg64::seed_from_u64(options.seed), progress_bar(options.games));
    let mut verdicts = Vec::new();
    for _ in bar.wrap_iter(0..options.games) {
        let game = long_game(Level::Normal.strength(), &mut rng)?;
        let start = Instant::now();
        let short = notes(REVIEW_NODES, &game, options.threads);
        bar.suspend(|| println!("reviewed in {:.2} s", start.elapsed().as_secs_f64()));
        if !options.time_only {
            let long = notes(REVIEW_NODES * LONGER, &game, options.threads);
            let blunders = long.iter().zip(short).filter(|(long, _)| long.verdict == Some(Verdict::Blunder));
            verdicts.extend(blunders.map(|(_, short)| short.verdict));
            let count = |verdict| verdicts.iter().filter(|&&given| given == Some(verdict)).count();
            let (blunders, mistakes) = (count(Verdict::Blunder), count(Verdict::Mistake));
            bar.suspend(|| {
                println!("{} blunders so far: {blunders} marked so, {mistakes} as mistakes", verdicts.len())
            });
        }
    }
    Ok(())
}

fn long_game(strength: Strength, rng: &mut Pcg64) -> Result<Game> {
    loop {
        let mut game = duel::play_at(strength, openings::opening(rng), rng)?;
        game.truncate(PLIES);
        if game.moves().len() == PLIES {
            return Ok(game);
        }
    }
}

fn notes(nodes: u64, game: &Game, threads: usize) -> Vec<Note> {
    let notes = Mutex::new(Vec::new());
    review_with(nodes, game, threads, &AtomicBool::new(false), |note| {
        notes.lock().expect("no thread panics").push(note)
    });
    let mut notes = notes.into_inner().expect("no thread panics");
    notes.sort_by_key(|note| note.ply);
    notes
}
