//! Measures the review against itself with twenty times the nodes.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use luzhanqi_engine::Strength;
use luzhanqi_engine::review::{Note, REVIEW_NODES, Slip, review_with};
use luzhanqi_rules::{Game, Level};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{duel, openings, progress_bar};

const LONGER: u64 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// How many games of Normal against itself to review
    #[arg(long, default_value_t = 4)]
    games: u64,
    /// Each game is cut to this length, and shorter ones are passed over
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u16).range(1..=200))]
    plies: u16,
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
    let mut slips = Vec::new();
    for _ in bar.wrap_iter(0..options.games) {
        let game = game_of(options.plies.into(), &mut rng)?;
        let start = Instant::now();
        let short = notes(REVIEW_NODES, &game, options.threads);
        bar.suspend(|| println!("reviewed in {:.2} s", start.elapsed().as_secs_f64()));
        if !options.time_only {
            let long = notes(REVIEW_NODES * LONGER, &game, options.threads);
            let blunders = long.iter().zip(short).filter(|(long, _)| long.slip == Some(Slip::Blunder));
            slips.extend(blunders.map(|(_, short)| short.slip));
            let count = |slip| slips.iter().filter(|&&given| given == Some(slip)).count();
            let (blunders, mistakes) = (count(Slip::Blunder), count(Slip::Mistake));
            bar.suspend(|| println!("{} blunders so far: {blunders} marked so, {mistakes} as mistakes", slips.len()));
        }
    }
    Ok(())
}

fn game_of(plies: usize, rng: &mut Pcg64) -> Result<Game> {
    loop {
        let mut game = duel::play_at(Strength::of(Level::Normal), openings::opening(rng), rng)?;
        game.truncate(plies);
        if game.moves().len() == plies {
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
