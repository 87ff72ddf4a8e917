//! A player's records that can be made again: reviews, the outbox, and the leaderboards as last seen.

use std::io;

use luzhanqi_engine::review::Note;
use luzhanqi_online::{Leaderboard, Period, ServerAddress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::shelf::Shelf;
use crate::error::Result;
use crate::model::{GameId, Outbox};

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeenBoard {
    pub server: ServerAddress,
    pub board: Leaderboard,
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub seen_at: u64,
}

impl Shelf {
    /// An interrupted review lacks some notes.
    pub async fn review(&self, game: GameId) -> Result<Option<Vec<Note>>> {
        self.records.read_if_sound(&self.keys.review(game)).await
    }

    /// Whether these notes are more than are kept.
    pub(super) async fn lacks_notes(&self, game: GameId, notes: &[Note]) -> Result<bool> {
        Ok(self.review(game).await?.unwrap_or_default().len() < notes.len())
    }

    pub async fn keep_review(&self, game: GameId, notes: &Vec<Note>) -> Result<()> {
        if self.lacks_notes(game, notes).await? {
            self.records.keep(&self.keys.review(game), notes).await;
        }
        Ok(())
    }

    /// It may not know of the latest games yet.
    pub async fn outbox(&self) -> Result<Outbox> {
        Ok(self.records.read_if_sound(&self.keys.outbox()).await?.unwrap_or_default())
    }

    pub async fn change_outbox(&self, change: impl FnOnce(&mut Outbox)) -> Result<Outbox> {
        let before = self.outbox().await?;
        let mut outbox = before.clone();
        change(&mut outbox);
        outbox.retain(|game| self.has(game));
        if outbox != before {
            self.records.keep(&self.keys.outbox(), &outbox).await;
        }
        Ok(outbox)
    }

    pub async fn seen_board(&self, period: Period) -> Result<Option<SeenBoard>> {
        self.records.read_if_sound(&self.keys.board(period)).await
    }

    pub async fn keep_board(&self, seen: &SeenBoard) {
        self.records.keep(&self.keys.board(seen.board.period), seen).await;
    }

    pub async fn forget_boards(&self) -> io::Result<()> {
        self.records.remove(&self.keys.board(Period::AllTime)).await?;
        self.records.remove(&self.keys.board(Period::Week)).await
    }
}
