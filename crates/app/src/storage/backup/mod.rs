//! One file with every player's games and progress, and no token. `docs/storage.md` describes it.

mod file;
mod identity;
mod merge;
mod restore;
mod write;

pub use file::{BackupError, MAX_BYTES};
pub use restore::{Restored, restore};
pub use write::write;
