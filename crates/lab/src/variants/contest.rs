//! Paired matches in a variant.

use std::path::Path;

use anyhow::{Context, Result, bail};
use luzhanqi_engine::Strength;
use rand::RngExt;

use super::Variant;
use crate::duel::Tally;
use crate::progress_bar;
use crate::selfplay::game_rng;

#[derive(clap::Args)]
pub struct Options {
    /// The player that is scored: random, baseline, strength:N[:WEIGHTS] or nodes:N[:WEIGHTS]
    first: String,
    /// Its opponent
    second: String,
    /// How many seeds to play, each with either player beginning
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub enum Contestant<V> {
    Random,
    /// Counts material, and learns nothing.
    Baseline,
    Level(V, Strength),
    Search(V, u64),
}

impl<V: Variant> Contestant<V> {
    fn read(text: &str) -> Result<Self> {
        let player =
            |weights: &[&str]| weights.first().map_or_else(|| Ok(V::embedded()), |path| V::read(Path::new(path)));
        Ok(match Vec::from_iter(text.splitn(3, ':'))[..] {
            ["random"] => Self::Random,
            ["baseline"] => Self::Baseline,
            ["strength", number, ref weights @ ..] => {
                Self::Level(player(weights)?, Strength::new(number.parse()?).context("a strength runs from 1 to 10")?)
            }
            ["nodes", number, ref weights @ ..] => Self::Search(player(weights)?, number.parse()?),
            _ => bail!("expected random, baseline, strength:N[:WEIGHTS] or nodes:N[:WEIGHTS]"),
        })
    }
}

pub fn run<V: Variant>(options: &Options) -> Result<()> {
    let read = |text: &String| Contestant::<V>::read(text).with_context(|| format!("'{text}'"));
    let first = read(&options.first)?;
    let second = read(&options.second)?;
    let bar = progress_bar(options.pairs);
    let mut tally = Tally::default();
    let mut stalled = 0;
    for pair in 0..options.pairs {
        let seed = game_rng(options.seed, pair).random();
        let winners = [V::play([&first, &second], seed), V::play([&second, &first], seed)];
        let half_points = |seat: usize| winners[seat].map_or(1, |winner| 2 * usize::from(winner == seat));
        tally.0[half_points(0) + half_points(1)] += 1;
        stalled += winners.iter().filter(|winner| winner.is_none()).count();
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    println!("{tally}, {stalled} games unfinished");
    Ok(())
}
