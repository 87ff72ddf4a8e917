//! Plays and learns in turns, from a window of the latest positions.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, Result};
use luzhanqi_engine::variant::network::Inputs;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::Variant;
use super::learner::Learner;
use crate::selfplay::game_rng;

const REPORTS: u64 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights, also as it goes along
    output: PathBuf,
    /// The weights to start from [default: none, at random]
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Give each run its own
    #[arg(long)]
    seed: u64,
    /// The first learning rate, which falls in a straight line to the last
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    #[arg(long, default_value_t = 0.0001)]
    last_rate: f32,
    /// The samples in each step
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    batch: u32,
    /// How many samples are kept
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// How often a sample is learnt from, on average
    #[arg(long, default_value_t = 2)]
    reuse: u32,
    #[command(flatten)]
    lesson: Lesson,
}

#[derive(clap::Args)]
pub struct Lesson {
    /// How much of a position's target comes from a teacher: the open game's network, or in flip a count of pieces
    #[arg(long, default_value_t = 0.0)]
    pub teaching: f32,
    /// How much of a position's target comes from the rest of its game
    #[arg(long, default_value_t = 0.85)]
    pub hindsight: f32,
    /// The nodes searched for each action of a flip game
    #[arg(long, default_value_t = 600)]
    pub nodes: u64,
}

pub struct Episode<S> {
    /// Each with the chance of winning that the network should give it.
    pub samples: Vec<(S, f32)>,
    pub plies: usize,
    pub has_stalled: bool,
}

/// Sums since the last report.
#[derive(Default)]
struct Progress {
    games: f64,
    plies: f64,
    stalled: f64,
    studied: f64,
    squared_error: f64,
}

pub fn run<V: Variant>(options: &Options) -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(options.seed);
    let mut player = match &options.from {
        Some(path) => V::read(path)?,
        None => V::untrained(V::LAYOUT.random_network(&mut rng)),
    };
    let mut learner = Learner::new(&V::LAYOUT, player.network());
    let mut window = VecDeque::new();
    let mut progress = Progress::default();
    let mut inputs = Inputs::default();
    let mut owed = 0;
    for game in 1..=options.games {
        let episode = player.self_play(&options.lesson, &mut game_rng(options.seed, game));
        progress.games += 1.0;
        progress.plies += episode.plies as f64;
        progress.stalled += f64::from(episode.has_stalled);
        owed += episode.samples.len() as u32 * options.reuse;
        window.extend(episode.samples);
        window.drain(..window.len().saturating_sub(options.window as usize));
        // A window of few games would be learnt by heart.
        let fill = (4.0 * window.len() as f32 / options.window as f32).min(1.0);
        let rate = fill * (options.rate + (options.last_rate - options.rate) * game as f32 / options.games as f32);
        while owed >= options.batch {
            owed -= options.batch;
            for _ in 0..options.batch {
                let (sample, target) = &window[rng.random_range(0..window.len())];
                inputs.0.clear();
                V::show(sample, &mut rng, &mut inputs);
                progress.squared_error += f64::from(learner.study(player.network(), &inputs, *target)).powi(2);
            }
            progress.studied += f64::from(options.batch);
            learner.step(player.network(), rate);
        }
        if game % options.games.div_ceil(REPORTS) == 0 || game == options.games {
            std::mem::take(&mut progress).report(game);
            std::fs::write(&options.output, player.to_bytes()).with_context(|| options.output.display().to_string())?;
        }
    }
    Ok(())
}

impl Progress {
    fn report(&self, game: u64) {
        let plies = self.plies / self.games;
        let stalled = 100.0 * self.stalled / self.games;
        let error = (self.squared_error / self.studied.max(1.0)).sqrt();
        println!("game {game}: {plies:.0} plies a game, {stalled:.1}% stalled, error {error:.4}");
    }
}
