//! A player's sign-in token, kept apart from all else.

use std::fs::DirBuilder;
use std::io;
use std::path::PathBuf;

use luzhanqi_online::Session;

use super::disk::{Disk, remove_if_present, unless_damaged};
use crate::error::Result;
use crate::model::PlayerId;

/// Android leaves the folder of this name out of every backup and device transfer.
const PRIVATE: &str = "no_backup";

impl Disk {
    fn session_path(&self, player: PlayerId) -> PathBuf {
        self.folder.join(PRIVATE).join(format!("session-{player}.json"))
    }

    /// A damaged token only means signing in again.
    pub fn session(&self, player: PlayerId) -> Result<Option<Session>> {
        unless_damaged(self.read(&self.session_path(player)))
    }

    pub fn keep_session(&self, player: PlayerId, session: &Session) -> io::Result<()> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(self.folder.join(PRIVATE))?;
        self.write(&self.session_path(player), session)
    }

    pub fn forget_session(&self, player: PlayerId) -> io::Result<()> {
        remove_if_present(&self.session_path(player))
    }
}
