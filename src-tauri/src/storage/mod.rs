//! What is kept on disk, and how it survives crashes and damage.

mod account;
mod disk;
mod outbox;
mod save_file;
mod shelf;

pub use disk::Disk;
pub use outbox::{RefusedWin, SeenBoard};
pub use shelf::Shelf;
