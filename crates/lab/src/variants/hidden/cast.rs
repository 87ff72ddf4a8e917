//! Who plays a game of self-play. The player must meet styles and formations other than its own.

use luzhanqi_engine::choose_formation;
use luzhanqi_engine::hidden::{Player, Rated};
use luzhanqi_rules::{Formation, Move, Position, Side, Station};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::openings;

const BASELINE_PERCENT: u32 = 8;
const OWN_FORMATION_PERCENT: u32 = 10;
const STOCK_FORMATION_PERCENT: u32 = 30;
/// A rash side likes each attack, and each step toward the enemy headquarters, by up to this much.
const RASH_PERCENT: u32 = 40;
const MOST_URGE: f32 = 0.02;
/// Each side draws one for the game.
const WHIMS: [f32; 4] = [0.002, 0.004, 0.008, 0.02];
const RANDOM_MOVE_ONE_IN: u32 = 60;

pub struct Cast {
    pub formations: [Formation; 2],
    /// The side that the baseline plays.
    pub plain_side: Option<Side>,
    whims: [f32; 2],
    rash_side: Option<Side>,
    urge: f32,
}

impl Cast {
    pub fn draw(player: &Player, rng: &mut Pcg64) -> Self {
        let side_if =
            |percent, rng: &mut Pcg64| rng.random_ratio(percent, 100).then(|| Side::BOTH[rng.random_range(0..2)]);
        Self {
            plain_side: side_if(BASELINE_PERCENT, rng),
            formations: [(); 2].map(|()| formation(player, rng)),
            whims: [(); 2].map(|()| WHIMS[rng.random_range(0..WHIMS.len())]),
            rash_side: side_if(RASH_PERCENT, rng),
            urge: rng.random_range(0.0..MOST_URGE),
        }
    }

    /// The move that the side to move thinks best.
    pub fn best(&self, position: &Position, moves: &[Rated], rng: &mut Pcg64) -> Option<Rated> {
        Rated::best(moves.iter().map(|rated| rated.with_whim(self.whims[position.turn() as usize], rng)))
    }

    /// The move that it plays instead, out of rashness or to explore.
    pub fn instead(&self, position: &Position, moves: &[Rated], rng: &mut Pcg64) -> Option<Rated> {
        if self.rash_side == Some(position.turn()) {
            Rated::best(moves.iter().map(|rated| rated.with_urge(self.urge * boldness(position, rated.mv))))
        } else {
            moves.choose(rng).copied().filter(|_| rng.random_ratio(1, RANDOM_MOVE_ONE_IN))
        }
    }
}

fn formation(player: &Player, rng: &mut Pcg64) -> Formation {
    match rng.random_range(0..100) {
        ..OWN_FORMATION_PERCENT => player.choose_formation(rng.random()),
        draw if draw < OWN_FORMATION_PERCENT + STOCK_FORMATION_PERCENT => choose_formation(rng.random()),
        _ => openings::formation(rng),
    }
}

/// In steps toward the enemy's headquarters. An attack counts as two.
fn boldness(position: &Position, mv: Move) -> f32 {
    let progress = |station: Station| {
        let rank = station.seen_by(position.turn()).rank();
        rank as f32 - if rank >= 9 { station.file().abs_diff(2).abs_diff(1) as f32 } else { 0.0 }
    };
    (progress(mv.to) - progress(mv.from)).clamp(-3.0, 3.0) + 2.0 * f32::from(position.occupied().has(mv.to))
}
