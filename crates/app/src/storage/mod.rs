//! What is kept in the host's store, and how it survives crashes, damage, old backups and upgrades.

pub mod backup;
mod caches;
mod catch_up;
mod envelope;
mod keys;
mod migrations;
mod mirrored;
mod opening;
mod profile;
mod records;
mod release_1;
mod salvage;
mod sessions;
mod shelf;

pub use caches::SeenBoard;
pub use mirrored::Mirrored;
pub use opening::open;
pub use profile::Profile;
pub use records::Records;
pub use sessions::RetiredSession;
