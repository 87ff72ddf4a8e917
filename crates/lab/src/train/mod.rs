//! Fits a network to scored games.

mod model;
mod optimiser;
mod samples;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::progress_bar;
use model::{Model, backpropagate};
use optimiser::Optimiser;
use samples::Samples;

const BATCH: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// Files of scored games, the oldest first
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long)]
    output: PathBuf,
    /// How many times to go through the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The first learning rate, which falls in a straight line to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How hard the weights are pulled toward zero
    #[arg(long, default_value_t = 1.0)]
    decay: f32,
    /// How much of a position's target comes from the rest of its game
    #[arg(long, default_value_t = 0.85)]
    hindsight: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let Samples { training, held_out } = samples::load(&options.files, options.hindsight)?;
    ensure!(training.len() >= 2 * BATCH, "{} positions are too few to train on", training.len());
    println!("{} positions, and {} held out", training.len(), held_out.len());

    let mut rng = Pcg64::seed_from_u64(0);
    let mut optimiser = Optimiser::new(&mut rng);
    let (mut model, mut gradient) = (bytemuck::zeroed_box::<Model>(), bytemuck::zeroed_box::<Model>());
    optimiser.compose(&mut model);
    // Older games come from weaker networks, so each epoch leaves out more of them, up to half.
    let newest = |epoch: usize| &training[training.len() * epoch / (2 * options.epochs)..];
    let steps = (0..options.epochs).map(|epoch| (newest(epoch).len() / BATCH) as u64).sum();
    let bar = progress_bar(steps);
    for epoch in 0..options.epochs {
        let (mut order, mut loss) = (Vec::from_iter(newest(epoch)), 0.0);
        order.shuffle(&mut rng);
        for batch in order.chunks_exact(BATCH) {
            bytemuck::write_zeroes(&mut *gradient);
            loss += backpropagate(&model, &Vec::from_iter(batch.iter().map(|&&sample| sample)), &mut gradient);
            optimiser.step(&gradient, options.rate * (1.0 - bar.position() as f32 / steps as f32), options.decay);
            optimiser.compose(&mut model);
            bar.inc(1);
        }
        let held_out_loss = backpropagate(&model, &held_out, &mut gradient) / held_out.len() as f64;
        bar.suspend(|| {
            println!("epoch {}: loss {:.5}, held out {held_out_loss:.5}", epoch + 1, loss / order.len() as f64)
        });
    }
    bar.finish();
    std::fs::write(&options.output, bytemuck::bytes_of(&*model.quantised()))
        .with_context(|| options.output.display().to_string())
}
