//! The odds of each enemy piece being each kind.

use std::array;

use bytemuck::{Pod, Zeroable};
use luzhanqi_rules::hidden::ARMY;
use luzhanqi_rules::{Kind, Kinds};

use super::clues::CLUES;
use super::memory::Memory;
use crate::tuning::hidden::BALANCING_ROUNDS;
use crate::variant::exp;
use crate::variant::network::{add, dot};

/// A number for each kind, as long as a vector register so that it is worked on all at once.
pub type ByKind = [f32; 16];

/// For each clue, the logarithm of how much it favours each kind.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Evidence(pub [ByKind; CLUES]);

/// By each enemy piece's number, fallen pieces included.
#[derive(Clone, Copy)]
pub struct Belief(pub [ByKind; ARMY]);

#[inline(always)]
pub fn by_kind(value: impl Fn(Kind) -> f32) -> ByKind {
    let mut values = [0.0; 16];
    for kind in Kind::ALL {
        values[kind as usize] = value(kind);
    }
    values
}

#[inline(always)]
pub fn times(left: &ByKind, right: &ByKind) -> ByKind {
    let mut products = *left;
    for kind in 0..16 {
        products[kind] *= right[kind];
    }
    products
}

impl Belief {
    /// Weighs each piece's possible kinds by its clues, then scales the kinds in turns until they add up to an army.
    #[inline(always)]
    pub(super) fn new(evidence: &Evidence, memory: &Memory, possible: &[Kinds; ARMY]) -> Self {
        let mut weights = [[0.0; 16]; ARMY];
        for (piece, clues) in memory.clues().into_iter().enumerate() {
            let mut logs = [0.0; 16];
            for clue in clues {
                add(&mut logs, 1.0, &evidence.0[clue]);
            }
            logs.iter_mut().for_each(|log| *log = exp(log.clamp(-10.0, 10.0)));
            weights[piece] = times(&logs, &by_kind(|kind| f32::from(possible[piece].has(kind))));
        }
        let army = by_kind(|kind| kind.per_army() as f32);
        let mut scales = army;
        for _ in 0..BALANCING_ROUNDS {
            let mut totals = [1e-9; 16];
            for weights in &weights {
                add(&mut totals, 1.0 / dot(weights, &scales), weights);
            }
            scales = array::from_fn(|kind| army[kind] / totals[kind]);
        }
        for weights in &mut weights {
            let share = 1.0 / dot(weights, &scales);
            *weights = times(&times(weights, &scales), &[share; 16]);
        }
        Self(weights)
    }
}
