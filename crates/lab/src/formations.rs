//! Finds strong formations: by breeding them against the network's opinion, then by letting them play.

use anyhow::{Result, ensure};
use luzhanqi_engine::Strength;
use luzhanqi_engine::network::Network;
use luzhanqi_rules::{Formation, Level, Position, Preset, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::duel::{self, Tally};
use crate::{openings, progress_bar};

/// A candidate is judged against this many formations.
const JURY: usize = 12;
/// Few enough that the candidates stay unlike each other.
const SWAPS_TRIED: usize = 150;
/// Any two that are kept differ on at least this many stations, mirrored or not.
const FEWEST_DIFFERENCES: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// How many enter the tournament
    #[arg(long, default_value_t = 96)]
    candidates: usize,
    /// How many are printed
    #[arg(long, default_value_t = 40)]
    keep: usize,
    /// The pairs of games that each candidate plays, against as many others
    #[arg(long, default_value_t = 12)]
    pairs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.candidates > options.pairs, "there must be more candidates than pairs");
    let mut rng = Pcg64::seed_from_u64(options.seed);
    let mut field: Vec<(Formation, Tally)> = Vec::new();
    while field.len() < options.candidates {
        let candidate = bred(&mut rng);
        if field.iter().all(|(other, _)| are_unlike(&candidate, other)) {
            field.push((candidate, Tally::default()));
        }
    }
    let rounds = options.pairs.div_ceil(2);
    let bar = progress_bar((rounds * field.len()) as u64);
    for gap in 1..=rounds {
        for first in 0..field.len() {
            let second = (first + gap) % field.len();
            let half_points = play_pair(field[first].0, field[second].0, &mut rng)?;
            field[first].1.0[half_points] += 1;
            field[second].1.0[4 - half_points] += 1;
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    field.sort_by(|(_, one), (_, other)| other.score().total_cmp(&one.score()));
    for (formation, tally) in field.iter().take(options.keep) {
        println!("{formation}");
        eprintln!("{formation} {tally}");
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Comparison {
    /// The formations to play against each other [default: the presets]
    formations: Vec<Formation>,
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn compare(options: &Comparison) -> Result<()> {
    let presets = Preset::ALL.map(Preset::formation);
    let formations = if options.formations.is_empty() { &presets[..] } else { &options.formations };
    let mut rng = Pcg64::seed_from_u64(options.seed);
    for (index, &first) in formations.iter().enumerate() {
        for &second in &formations[index + 1..] {
            let mut tally = Tally::default();
            for _ in progress_bar(options.pairs).wrap_iter(0..options.pairs) {
                tally.0[play_pair(first, second, &mut rng)?] += 1;
            }
            println!("{first} against {second}: {tally}");
        }
    }
    Ok(())
}

/// The first formation's half points from a game with each colour, Expert playing both sides.
fn play_pair(first: Formation, second: Formation, rng: &mut Pcg64) -> Result<usize> {
    let second = if rng.random() { second.mirrored() } else { second };
    let mut half_points = 0;
    for (side, opening) in
        [(Side::Red, Position::start(&first, &second)), (Side::Black, Position::start(&second, &first))]
    {
        half_points += duel::half_points_for(side, &duel::play_at(Strength::of(Level::Expert), opening, rng)?);
    }
    Ok(half_points)
}

/// A sensible formation, improved by whichever swaps the network likes.
fn bred(rng: &mut Pcg64) -> Formation {
    let (network, jury) = (Network::embedded(), [(); JURY].map(|()| Formation::shuffled(rng)));
    let merit = |formation: &Formation| -> i32 {
        let lead = |other| {
            network.score(&Position::start(formation, other)).0 - network.score(&Position::start(other, formation)).0
        };
        jury.iter().map(lead).sum()
    };
    let mut best = Formation::shuffled(rng);
    for _ in 0..SWAPS_TRIED {
        best = openings::swapped(best, rng).filter(|swapped| merit(swapped) > merit(&best)).unwrap_or(best);
    }
    best
}

fn are_unlike(one: &Formation, other: &Formation) -> bool {
    [*other, other.mirrored()].iter().all(|other| {
        one.setup().pieces().zip(other.setup().pieces()).filter(|(one, other)| one != other).count()
            >= FEWEST_DIFFERENCES
    })
}
