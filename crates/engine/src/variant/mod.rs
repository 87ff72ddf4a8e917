//! What the players of the hidden and flip games have in common.

mod distance;
mod file;
mod limits;
pub mod network;

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) use distance::{DISTANCES, distance, within};
pub(crate) use file::check;
pub(crate) use limits::Budget;
pub use limits::{Finding, Limits};

#[derive(Debug, thiserror::Error)]
#[error("these bytes are not the weights of this variant's player")]
pub struct BadWeights;

/// Close to e to the power of `x`, and unlike the library's the same on every platform.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    (0..6).fold(1.0 + x.clamp(-30.0, 30.0) / 64.0, |power, _| power * power)
}

/// The chance that goes with a logit.
#[inline(always)]
pub fn chance(logit: f32) -> f32 {
    let of_underdog = 1.0 / (1.0 + exp(logit.abs()));
    if logit < 0.0 { of_underdog } else { 1.0 - of_underdog }
}

/// The logit that goes with a chance.
pub fn logit(chance: f32) -> f32 {
    let of_underdog = chance.min(1.0 - chance).max(1e-7);
    let size = 64.0 * ((0..6).fold((1.0 - of_underdog) / of_underdog, |root, _| root.sqrt()) - 1.0);
    if chance < 0.5 { -size } else { size }
}

/// The chance events of one turn. The ply is mixed in so that a level does not repeat its error.
pub(crate) fn turn_rng(seed: u64, ply: usize) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed ^ (ply as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// A liking that owes nothing to merit. It shrinks with what is at stake, so that a won game is still pressed home.
#[inline(always)]
pub(crate) fn liking(whim: f32, chance: f32, rng: &mut impl Rng) -> f32 {
    whim * 4.0 * chance * (1.0 - chance) * rng.random::<f32>()
}

/// Shows a count to the network as that many inputs from `first` on, the last of them in part.
#[inline(always)]
pub(crate) fn count(inputs: &mut network::Inputs, first: usize, count: f32) {
    for step in 0..3 {
        inputs.set(first + step, (count - step as f32).clamp(0.0, 1.0));
    }
}

/// Quicker than `max`, which must look out for what is not a number.
#[inline(always)]
pub(crate) fn larger(left: f32, right: f32) -> f32 {
    if left > right { left } else { right }
}
