//! The player of the hidden game. It is given one seat's knowledge, and never the truth.

mod balance;
mod belief;
mod clues;
mod contacts;
mod counsel;
pub mod features;
mod foe;
mod formation;
mod gates;
mod habits;
mod memory;
mod play;
mod race;
mod rated;
mod rating;
mod sampler;
mod scene;
mod thought;
mod world;

use std::sync::LazyLock;

use luzhanqi_rules::hidden::ARMY;
use luzhanqi_rules::{Bitboard, Kinds};

pub use belief::{Belief, Evidence};
pub use clues::Clues;
pub use counsel::logit_if_hidden;
pub use memory::Memory;
pub use rated::Rated;
pub use rating::inputs_after;
pub use world::World;

pub use crate::tuning::hidden::STALL_CHANCE;
use crate::variant::network::Network;
use crate::variant::{BadWeights, check};

/// The computer, with what it has learned. It also consults the open game's embedded network.
#[derive(Clone)]
pub struct Player {
    pub network: Network,
    pub evidence: Evidence,
}

impl Player {
    /// The player with the weights in `weights.bin`. A program that never calls this does not carry them.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Player> =
            LazyLock::new(|| Player::from_bytes(include_bytes!("weights.bin")).expect("the embedded weights fit"));
        &EMBEDDED
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let (evidence, network) = bytes.split_at_checked(size_of::<Evidence>()).ok_or(BadWeights)?;
        let evidence: Evidence = bytemuck::pod_read_unaligned(evidence);
        check(evidence.0.as_flattened())?;
        Ok(Self { network: Network::from_bytes(network, features::COUNT)?, evidence })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [bytemuck::bytes_of(&self.evidence), &self.network.to_bytes()].concat()
    }

    /// The odds for each enemy piece.
    pub fn believe(&self, memory: &Memory) -> Belief {
        believe(&self.evidence, memory, memory.view.suspects().kinds())
    }

    /// The seat's moves, each judged one ply deep.
    pub fn rate(&self, memory: &Memory, belief: &Belief) -> Vec<Rated> {
        rating::rate(&self.network, memory, belief, Bitboard::EMPTY)
    }
}

with_best_instructions! {
    fn believe(evidence: &Evidence, memory: &Memory, possible: &[Kinds; ARMY]) -> Belief {
        Belief::new(evidence, memory, possible)
    }
}
