//! What the players of the hidden and flip games have in common.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::{Fight, Kind};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::review::Verdict;
use crate::tuning::STYLES;
use crate::{Score, Strength};

#[derive(Debug, thiserror::Error)]
#[error("these bytes are not the weights of this variant's player")]
pub struct BadWeights;

/// What each kind is worth.
pub(crate) struct Worths([i16; Kind::COUNT]);

impl Worths {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        bytemuck::try_pod_read_unaligned(bytes).map(Self).map_err(|_| BadWeights)
    }

    pub fn of(&self, kind: Kind) -> i32 {
        self.0[kind as usize].into()
    }

    pub fn gain(&self, attacker: Kind, defender: Kind) -> i32 {
        let fight = Fight::between(attacker, defender);
        i32::from(fight.fells(false)) * self.of(defender) - i32::from(fight.fells(true)) * self.of(attacker)
    }
}

pub(crate) fn choose<A>(scored: Vec<(A, i32)>, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<A> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let whim = STYLES[usize::from(strength.get()) - 1].whim + 4;
    let best = scored.into_iter().max_by_key(|(_, score)| score + rng.random_range(0..=whim))?;
    (!stop.load(Ordering::Relaxed)).then_some(best.0)
}

pub(crate) fn judge<A: Copy + PartialEq>(scored: &[(A, i32)], played: A, stop: &AtomicBool) -> Option<Verdict<A>> {
    let played = scored.iter().find(|(action, _)| *action == played && !stop.load(Ordering::Relaxed))?;
    let best = scored.iter().max_by_key(|(_, score)| score)?;
    Some(Verdict::new(best.0, Score(best.1).chance(), Score(played.1).chance()))
}
