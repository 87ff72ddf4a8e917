//! The commands' work, a file for each feature, as methods of the backend.

pub mod exercises;
pub mod formations;
pub mod history;
pub mod online;
pub mod play;
pub mod players;
pub mod progress;
pub mod review;
mod settings;
pub mod sharing;
