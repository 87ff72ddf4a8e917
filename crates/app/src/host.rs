//! All that the core needs from the program around it.
//!
//! The futures need not be `Send`, so a browser can answer with promises, and a native host can give each command a
//! thread and block it.

use std::io;

use async_trait::async_trait;
use luzhanqi_online::client::{Request, Response};
use luzhanqi_online::{OnlineError, ServerAddress};
pub use tokio_util::sync::CancellationToken;

use crate::{Finding, Question};

pub type Record = serde_json::Map<String, serde_json::Value>;
pub type OnFinding = Box<dyn Fn(Finding) + Send + Sync>;

/// Keys under this one hold secrets: keep them from other users, and out of backups.
pub const PRIVATE: &str = "no_backup";

#[async_trait(?Send)]
pub trait Host: Send + Sync {
    /// Fails as [`io::ErrorKind::WouldBlock`] while another copy of the app has the store.
    async fn open_store(&self) -> io::Result<Box<dyn Store>>;

    /// Runs [`Question::think`] away from commands, and returns once that has ended or `stop` has ended it.
    async fn think(&self, question: Question, stop: CancellationToken, on_finding: OnFinding) -> io::Result<()>;

    /// Follows no redirect, and gives up on a silent server. Several may be under way at once.
    async fn fetch(&self, request: Request) -> Result<Response, OnlineError>;

    /// The leaderboard of players who have chosen none.
    fn default_server(&self) -> Option<ServerAddress>;

    /// Seconds since 1970.
    fn now(&self) -> u64;

    /// Lets the player choose where a file goes. False if they cancel.
    async fn offer_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool>;
}

/// Records by keys such as `players/1/games/7`. A record changes whole or not at all.
#[async_trait(?Send)]
pub trait Store: Send + Sync {
    /// Something that is no record at all fails as [`io::ErrorKind::InvalidData`].
    async fn read(&self, key: &str) -> io::Result<Option<Record>>;

    /// Once this returns, the record survives a power cut.
    async fn write(&self, key: &str, record: Record) -> io::Result<()>;

    /// The same for several records, of which a failure may leave any written.
    async fn write_all(&self, records: Vec<(String, Record)>) -> io::Result<()> {
        for (key, record) in records {
            self.write(&key, record).await?;
        }
        Ok(())
    }

    /// The copy need not survive a power cut.
    async fn copy(&self, from: &str, to: &str) -> io::Result<()>;

    /// Also moves what cannot be read.
    async fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Removes the record with this key and all those under it, if there are any.
    async fn remove(&self, key: &str) -> io::Result<()>;

    /// The next part of each key under this one: `7` for `players/1/games`, and `1` for `players`.
    async fn list(&self, key: &str) -> io::Result<Vec<String>>;
}
