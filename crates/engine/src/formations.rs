//! The formations that the computer draws from, found by `luzhanqi-lab formations`.

use luzhanqi_rules::Formation;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const FORMATIONS: &str = include_str!("formations.txt");

/// The computer's formation for the game with this seed: one of its stock, mirrored half the time.
pub fn choose_formation(seed: u64) -> Formation {
    let (mut rng, stock) = (Pcg64Mcg::seed_from_u64(seed), Vec::from_iter(FORMATIONS.lines()));
    let text = stock[rng.random_range(0..stock.len() as u32) as usize];
    let formation: Formation = text.parse().expect("the embedded formations are legal");
    if rng.random() { formation.mirrored() } else { formation }
}
