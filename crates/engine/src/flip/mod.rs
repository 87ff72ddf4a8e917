//! The player of the flip game. It is given the game as both sides see it, and never the deal.

pub mod features;
mod frame;
mod node;
mod ordering;
mod play;
mod prospects;
mod root;
mod step;
mod worker;

use std::sync::LazyLock;

pub use root::Choice;

pub use crate::tuning::flip::Style;
use crate::variant::BadWeights;
use crate::variant::network::Network;

/// The computer, with what it has learned.
#[derive(Clone)]
pub struct Player {
    pub network: Network,
}

impl Player {
    /// The player with the weights in `weights.bin`. A program that never calls this does not carry them.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Player> =
            LazyLock::new(|| Player::from_bytes(include_bytes!("weights.bin")).expect("the embedded weights fit"));
        &EMBEDDED
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        Network::from_bytes(bytes, features::COUNT).map(|network| Self { network })
    }
}
