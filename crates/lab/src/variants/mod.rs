//! Training and matches for the players of the hidden and flip games.

mod contest;
mod flip;
mod hidden;
mod layout;
mod learner;
mod material;
mod training;

use std::path::Path;

use anyhow::{Context, Result};
use luzhanqi_engine::variant::BadWeights;
use luzhanqi_engine::variant::network::{Inputs, Network};
use rand_pcg::Pcg64;

use contest::Contestant;
pub use flip::Flip;
pub use hidden::Hidden;
use layout::Layout;
use training::{Episode, Lesson};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Learn by self-play
    Train(training::Options),
    /// Play two players against each other
    Match(contest::Options),
}

impl Command {
    pub fn run<V: Variant>(&self) -> Result<()> {
        match self {
            Self::Train(options) => training::run::<V>(options),
            Self::Match(options) => contest::run::<V>(options),
        }
    }
}

/// A variant's player, with whatever it keeps while it learns.
pub trait Variant: Sized {
    /// A position to learn from.
    type Sample;
    const LAYOUT: Layout;

    fn untrained(network: Network) -> Self;
    fn embedded() -> Self;
    fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights>;
    fn to_bytes(&self) -> Vec<u8>;
    fn network(&mut self) -> &mut Network;

    fn self_play(&mut self, lesson: &Lesson, rng: &mut Pcg64) -> Episode<Self::Sample>;
    fn show(sample: &Self::Sample, rng: &mut Pcg64, inputs: &mut Inputs);
    /// One game, which the first contestant begins. Gives the index of the winner, unless it stalls.
    fn play(contestants: [&Contestant<Self>; 2], seed: u64) -> Option<usize>;

    fn read(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(Self::from_bytes(&std::fs::read(path)?)?);
        read().with_context(|| path.display().to_string())
    }
}
