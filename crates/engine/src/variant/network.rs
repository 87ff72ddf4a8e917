//! A network of sparse inputs, a wide layer, a narrow one and one logit.
//!
//! It works in floating point, as its inputs are often chances. Only sums and products in a fixed order are used,
//! so every platform gets the same bits.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

pub const WIDTH: usize = 96;
pub const NARROW: usize = 16;
const MOST_INPUTS: usize = 768;
/// An input fainter than this is left off.
const FAINTEST: f32 = 0.01;

/// One weight or sum for each neuron of the wide layer.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

/// The layers after the first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    pub narrow: [[f32; NARROW]; WIDTH],
    pub bias: [f32; NARROW],
    pub output: [f32; NARROW],
}

#[derive(Clone)]
pub struct Network {
    /// One for each input.
    pub rows: Vec<Row>,
    pub head: Box<Head>,
}

/// The inputs that are on, each with its value.
#[derive(Default)]
pub struct Inputs(pub ArrayVec<(u32, f32), MOST_INPUTS>);

impl Inputs {
    #[inline(always)]
    pub fn set(&mut self, input: usize, value: f32) {
        if value.abs() >= FAINTEST {
            self.0.push((input as u32, value));
        }
    }
}

impl Row {
    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        add(&mut self.0, factor, &other.0);
    }
}

impl Head {
    /// The narrow layer's activations.
    #[inline(always)]
    pub fn activations(&self, sums: &Row) -> [f32; NARROW] {
        let mut narrow = self.bias;
        // Most neurons are silent, so only the others are visited.
        let mut firing = 0u128;
        for (part, sums) in sums.0.as_chunks::<32>().0.iter().enumerate() {
            let mut bits = 0u32;
            for (neuron, &sum) in sums.iter().enumerate() {
                bits |= u32::from(sum > 0.0) << neuron;
            }
            firing |= u128::from(bits) << (32 * part);
        }
        for (first, mut bits) in [(0, firing as u64), (64, (firing >> 64) as u64)] {
            while bits != 0 {
                let neuron = first + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                add(&mut narrow, sums.0[neuron], &self.narrow[neuron]);
            }
        }
        for sum in &mut narrow {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        narrow
    }

    #[inline(always)]
    pub fn logit(&self, sums: &Row) -> f32 {
        dot(&self.activations(sums), &self.output)
    }
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], factor: f32, other: &[f32; N]) {
    // Working on a copy shows the compiler that the two do not overlap.
    let mut copy = *sums;
    for index in 0..N {
        copy[index] += factor * other[index];
    }
    *sums = copy;
}

/// Sums in lanes, since the compiler may not reorder floating-point additions itself.
#[inline(always)]
pub fn dot(left: &[f32; 16], right: &[f32; 16]) -> f32 {
    let mut lanes = [0.0; 4];
    for (left, right) in left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0) {
        for lane in 0..4 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

impl Network {
    /// The wide layer's sums, with these inputs added to them.
    #[inline(always)]
    pub fn with(&self, mut sums: Row, inputs: &[(u32, f32)]) -> Row {
        for &(input, value) in inputs {
            sums.add(value, &self.rows[input as usize]);
        }
        sums
    }
}
