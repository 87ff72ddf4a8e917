//! A player's stored games, a record each. None is ever rewritten.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use luzhanqi_engine::review::Note;

use super::Records;
use super::envelope::seal;
use super::keys::PlayerKeys;
use crate::error::{CommandError, Result};
use crate::host::Record;
use crate::model::{GameId, Match, PlayerId};

pub struct Shelf {
    pub(super) records: Arc<Records>,
    pub(super) keys: PlayerKeys,
    history: BTreeSet<GameId>,
    /// Ranked games that have left the history. Points, and the wins that a server lacks, still follow from them.
    deleted: BTreeSet<GameId>,
}

/// Games and reviews that are written together.
#[derive(Default)]
pub(super) struct Batch(Vec<(String, Record)>);

impl Batch {
    pub fn add_game(&mut self, shelf: &Shelf, played: &Match, is_deleted: bool) {
        let key = if is_deleted { shelf.keys.deleted_game(played.id) } else { shelf.keys.game(played.id) };
        self.0.push((key, seal(played)));
    }

    pub fn add_review(&mut self, shelf: &Shelf, game: GameId, notes: &Vec<Note>) {
        self.0.push((shelf.keys.review(game), seal(notes)));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl Shelf {
    pub async fn open(records: &Arc<Records>, player: PlayerId) -> io::Result<Self> {
        let keys = PlayerKeys(player);
        let history = records.numbers(&keys.games()).await?;
        let deleted = records.numbers(&keys.deleted_games()).await?;
        Ok(Self { records: records.clone(), keys, history, deleted })
    }

    pub fn history(&self) -> &BTreeSet<GameId> {
        &self.history
    }

    /// Oldest first, deleted ones too.
    pub fn all(&self) -> impl Iterator<Item = GameId> {
        self.history.union(&self.deleted).copied()
    }

    pub fn has(&self, game: GameId) -> bool {
        self.history.contains(&game) || self.deleted.contains(&game)
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.all().flat_map(GameId::to_le_bytes).collect::<Vec<_>>())
    }

    /// A game of the history.
    pub async fn game(&self, game: GameId) -> Result<Match> {
        self.records.read(&self.keys.game(game)).await?.ok_or(CommandError::NotFound)
    }

    /// A game, deleted or not. `None` if it is missing or damaged.
    pub(super) async fn unless_damaged(&self, game: GameId) -> Result<Option<Match>> {
        for key in [self.keys.game(game), self.keys.deleted_game(game)] {
            match self.records.read(&key).await {
                Ok(None) | Err(CommandError::DamagedFile) => {}
                found => return found,
            }
        }
        Ok(None)
    }

    /// A game that can be read, deleted or not.
    pub async fn any_game(&self, game: GameId) -> Option<Match> {
        self.unless_damaged(game).await.ok()?
    }

    /// Filing a game again, after a failure further on, changes nothing.
    pub async fn file(&mut self, played: &Match) -> io::Result<()> {
        if !self.has(played.id) {
            self.records.write(&self.keys.game(played.id), played).await?;
            self.history.insert(played.id);
        }
        Ok(())
    }

    pub(super) async fn file_all(&mut self, batch: Batch) -> io::Result<()> {
        let written = self.records.store.write_all(batch.0).await;
        *self = Self::open(&self.records, self.keys.0).await?;
        written
    }

    pub(super) async fn set_aside(&self, game: GameId) -> io::Result<()> {
        self.records.set_aside(&self.keys.game(game)).await
    }

    pub(super) async fn file_as_deleted(&mut self, played: &Match) {
        self.records.keep(&self.keys.deleted_game(played.id), played).await;
        self.deleted.insert(played.id);
    }

    pub async fn delete(&mut self, game: GameId) -> io::Result<()> {
        let counts = self.game(game).await.is_ok_and(|played| played.mode.is_ranked() && !played.table.is_running());
        self.records.remove(&self.keys.review(game)).await?;
        if counts {
            self.records.store.rename(&self.keys.game(game), &self.keys.deleted_game(game)).await?;
            self.deleted.insert(game);
        } else {
            self.records.remove(&self.keys.game(game)).await?;
        }
        self.history.remove(&game);
        Ok(())
    }
}
