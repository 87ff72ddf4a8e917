//! One test binary, so that the engine is linked once.

mod common;
mod flip;
mod hidden;
mod levels;
mod network;
mod puzzles;
mod review;
mod search;
