//! The computer player: search, evaluation, levels, review and puzzles. No I/O.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use luzhanqi_engine::{Strength, choose_formation, choose_move};
//! use luzhanqi_rules::{Game, Level, Preset};
//!
//! let seed = 7;
//! let mut game = Game::new(&choose_formation(seed), &Preset::IronWall.formation());
//! let opening = choose_move(&game, Strength::of(Level::Normal), seed, &AtomicBool::new(false));
//! assert!(game.play(opening.unwrap()).is_ok());
//! ```

/// Compiles a function for AVX-512, for AVX2 and for any x86-64 processor, and picks among them at run time.
/// Only code inlined into it gains. Every aarch64 processor has NEON, so there is nothing to pick there.
macro_rules! with_best_instructions {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512cd+avx512dq+avx512vl+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
        ))]
        $function
    };
}

pub mod flip;
mod formations;
pub mod hidden;
pub mod network;
mod perft;
mod play;
pub mod puzzles;
pub mod review;
mod score;
pub mod search;
mod signature;
mod strength;
mod tuning;
pub mod variant;

pub use formations::choose_formation;
pub use perft::perft;
pub use play::{choose_move, hint};
pub use score::Score;
pub use signature::signature;
pub use strength::Strength;

/// Names the levels' play. Their moves and formations are frozen: stored games and waiting wins depend on them.
pub const VERSION: u32 = 1;
