//! The learned evaluation: a small quantised network whose first layer is updated move by move.
//!
//! Each side sees the board through the same first layer. The two views, the mover's first, feed a hidden layer
//! and then one output. All arithmetic is on integers, in plain loops that the compiler vectorises.

mod accumulator;
pub mod features;

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use luzhanqi_rules::{Position, Side};

pub use accumulator::Accumulator;

use crate::Score;

/// The neurons in each side's view.
pub const WIDTH: usize = 64;
pub const HIDDEN: usize = 8;
/// What 1.0 is stored as in the first layer, and in the others.
pub const INPUT_SCALE: i32 = 256;
pub const WEIGHT_SCALE: i32 = 1024;
/// Evaluations stay well clear of proven scores.
const LARGEST_SCORE: i32 = 8_000;

/// One weight or sum for each neuron of a view, on cache lines of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

/// Its file is these fields in order, little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    pub inputs: [Row; features::COUNT],
    pub input_bias: Row,
    /// For each hidden neuron, its weights on the mover's view and on the opponent's.
    pub hidden: [[Row; 2]; HIDDEN],
    pub hidden_bias: [i32; HIDDEN],
    pub output: [i32; HIDDEN],
}

const _: () = assert!(cfg!(target_endian = "little") && size_of::<Network>() <= 1_000_000);

#[derive(Debug, thiserror::Error)]
#[error("a network takes exactly {} bytes", size_of::<Network>())]
pub struct WrongSize;

impl Network {
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("the embedded network fits the layers")
        });
        EMBEDDED.clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Arc<Self>, WrongSize> {
        if bytes.len() != size_of::<Self>() {
            return Err(WrongSize);
        }
        let mut network = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
        Ok(network.into())
    }

    /// The position's score, computed afresh.
    pub fn score(&self, position: &Position) -> Score {
        Score(self.evaluate(&Accumulator::new(self, position), position.turn()))
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, accumulator: &Accumulator, turn: Side) -> i32 {
        let mut active = [[0; WIDTH]; 2];
        for (active, side) in active.iter_mut().zip([turn, !turn]) {
            for (active, &sum) in active.iter_mut().zip(&accumulator.view(side).0) {
                *active = sum.max(0);
            }
        }
        let sums = hidden_sums(active.as_flattened(), &self.hidden);
        let mut output = 0i64;
        for ((sum, bias), weight) in sums.into_iter().zip(self.hidden_bias).zip(self.output) {
            output = output.wrapping_add(i64::from(sum.wrapping_add(bias).max(0)) * i64::from(weight));
        }
        let logit_scale = i64::from(INPUT_SCALE * WEIGHT_SCALE * WEIGHT_SCALE);
        let score = output.wrapping_mul(Score::PER_LOGIT.into()) / logit_scale;
        score.clamp((-LARGEST_SCORE).into(), LARGEST_SCORE.into()) as i32
    }
}

/// The compiler does not find WebAssembly's instruction for this. Taking each input once for all the neurons keeps the
/// sums within the sixteen registers that a browser has on x86.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn hidden_sums(active: &[i16], hidden: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    use std::arch::wasm32::{i32x4_add, i32x4_dot_i16x8, i32x4_shuffle, i32x4_splat, v128};

    let mut sums = [i32x4_splat(0); HIDDEN];
    for (index, &inputs) in active.as_chunks::<8>().0.iter().enumerate() {
        for (sum, weights) in sums.iter_mut().zip(hidden) {
            let weights: &[v128] = bytemuck::cast_slice(weights);
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(bytemuck::cast(inputs), weights[index]));
        }
    }
    let add_pairs = |a, b| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
    let totals = |at: usize| add_pairs(add_pairs(sums[at], sums[at + 1]), add_pairs(sums[at + 2], sums[at + 3]));
    bytemuck::cast([totals(0), totals(4)])
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn hidden_sums(active: &[i16], hidden: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    let mut sums = [0; HIDDEN];
    for (sum, weights) in sums.iter_mut().zip(hidden) {
        *sum = dot(active, bytemuck::cast_slice(weights));
    }
    sums
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn dot(left: &[i16], right: &[i16]) -> i32 {
    let mut sum = 0i32;
    for (&left, &right) in left.iter().zip(right) {
        sum = sum.wrapping_add(i32::from(left) * i32::from(right));
    }
    sum
}
