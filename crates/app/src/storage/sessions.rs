//! Sign-in tokens, kept apart from all else.

use std::io;

use luzhanqi_online::Session;
use serde::{Deserialize, Serialize};

use super::{Records, keys};
use crate::error::Result;
use crate::model::PlayerId;

/// A token that is kept only until its server has revoked it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RetiredSession {
    pub session: Session,
    /// Seconds since 1970.
    pub retired_at: u64,
}

impl Records {
    /// A damaged token only means signing in again.
    pub async fn session(&self, player: PlayerId) -> Result<Option<Session>> {
        self.read_if_sound(&keys::session(player)).await
    }

    pub async fn keep_session(&self, player: PlayerId, session: &Session) {
        self.keep(&keys::session(player), session).await;
    }

    pub async fn forget_session(&self, player: PlayerId) -> io::Result<()> {
        self.remove(&keys::session(player)).await
    }

    pub async fn retired_sessions(&self) -> Result<Vec<RetiredSession>> {
        Ok(self.read_if_sound(&keys::retired_sessions()).await?.unwrap_or_default())
    }

    pub async fn retire(&self, session: Session, now: u64) -> Result<()> {
        let mut retired = self.retired_sessions().await?;
        retired.push(RetiredSession { session, retired_at: now });
        self.keep(&keys::retired_sessions(), &retired).await;
        Ok(())
    }

    pub async fn forget_retired(&self, done: &RetiredSession) -> Result<()> {
        let mut retired = self.retired_sessions().await?;
        retired.retain(|other| other != done);
        self.keep(&keys::retired_sessions(), &retired).await;
        Ok(())
    }
}
