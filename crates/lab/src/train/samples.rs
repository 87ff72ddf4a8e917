//! Turns scored games into positions with the winning chance that the network should give them.

use std::path::PathBuf;

use anyhow::Result;
use luzhanqi_engine::Score;
use luzhanqi_rules::Position;

use crate::record::{self, Leg};

/// One game in this many is kept out of training, whole, since a game's positions give each other away.
const HELD_OUT_ONE_IN: usize = 50;
/// Each ply shrinks a lead by this factor, which teaches that a near win is better than a far one.
const DISCOUNT: f32 = 0.997;
/// Later positions say more about the search's impatience than about the board.
const MOST_CALM_PLIES: usize = 24;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// For the side to move.
    pub chance: f32,
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn load(files: &[PathBuf], hindsight: f32) -> Result<Samples> {
    let mut samples = Samples::default();
    for path in files {
        for (number, legs) in record::read(path)?.enumerate() {
            let set = if number % HELD_OUT_ONE_IN == 0 { &mut samples.held_out } else { &mut samples.training };
            legs?.iter().for_each(|leg| label(leg, hindsight, set));
        }
    }
    Ok(samples)
}

/// From -1 for a loss on the spot to 1 for a win.
fn lead(score: Score) -> f32 {
    match score.plies_to_end() {
        Some(plies) => score.0.signum() as f32 * DISCOUNT.powi(plies as i32),
        None => (2.0 * score.chance() - 1.0) * DISCOUNT.powi(4),
    }
}

/// A target blends a position's own score with the next one's target, and so with all that follow, less and less.
/// That sees further than one search, yet unlike the result it does not let the network learn games by heart.
fn label(Leg { game, scores }: &Leg, hindsight: f32, samples: &mut Vec<Sample>) {
    let (positions, mut later) = (game.positions(), None::<f32>);
    for (ply, (&mv, &score)) in game.moves().iter().zip(scores).enumerate().rev() {
        let (position, own) = (positions[ply], lead(score));
        let target = later.map_or(own, |later| own + hindsight * (-DISCOUNT * later - own));
        later = Some(target);
        // The search never trusts the network where a fight is due.
        let is_calm = position.fight(mv).is_none() && position.flag_attackers(position.turn()).is_empty();
        let is_stale = ply
            .checked_sub(MOST_CALM_PLIES)
            .is_some_and(|earlier| positions[earlier].occupied().len() == position.occupied().len());
        if is_calm && !is_stale {
            samples.push(Sample { position, chance: (target + 1.0) / 2.0 });
        }
    }
}
