//! The formations that the computer draws from.

use luzhanqi_rules::Formation;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

/// The computer's formation for the game with this seed.
pub fn choose_formation(seed: u64) -> Formation {
    Formation::shuffled(&mut Pcg64Mcg::seed_from_u64(seed))
}
