use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::Position;

/// Counts the move sequences of length `depth`, with the generator and the instructions that the search uses.
/// `None` if `stop` was raised.
pub fn perft(position: &Position, depth: u32, stop: &AtomicBool) -> Option<u64> {
    Some(count(position, depth, stop)).filter(|_| !stop.load(Ordering::Relaxed))
}

with_best_instructions! {
    fn count(position: &Position, depth: u32, stop: &AtomicBool) -> u64 {
        if stop.load(Ordering::Relaxed) {
            return 0;
        }
        position.perft_through(depth, |after, depth| count(after, depth, stop))
    }
}
