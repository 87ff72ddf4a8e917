use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

pub type Entries = HashMap<String, serde_json::Value>;

/// What the backend needs from the app around it.
pub trait Platform: Send + Sync {
    fn data_folder(&self) -> io::Result<PathBuf>;

    /// A file that is not a store at all fails as [`io::ErrorKind::InvalidData`].
    fn read_store(&self, path: &Path) -> io::Result<Entries>;

    /// Neither atomic nor durable.
    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()>;

    /// Lets the player choose where a file goes. False if they cancel.
    fn offer_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool>;
}
