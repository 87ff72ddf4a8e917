//! The commands' work, a file for each feature, as methods of the backend.

pub mod account;
pub mod backups;
pub mod exercises;
pub mod formations;
pub mod history;
mod leaderboard;
mod play;
pub mod players;
pub mod progress;
mod review;
mod saving;
mod sending;
mod settings;
pub mod sharing;
pub mod starting;
