//! Real databases, real server processes and real games, for the tests and the benchmark.

pub mod database;
pub mod games;
mod postgres;
pub mod server;
