//! One player's record together with their games.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use super::keys::PlayerKeys;
use super::mirrored::Condition;
use super::shelf::Shelf;
use super::{Mirrored, Records};
use crate::error::Result;
use crate::model::{GameId, Match, Player, PlayerId, Totals};

pub struct Profile {
    pub player: Mirrored<Player>,
    pub shelf: Shelf,
}

impl Profile {
    pub async fn create(records: &Arc<Records>, id: PlayerId) -> Result<Self> {
        let (mut profile, _) = Self::open(records, id).await?;
        profile.catch_up().await;
        Ok(profile)
    }

    pub(super) async fn open(records: &Arc<Records>, id: PlayerId) -> Result<(Self, Condition)> {
        let (mut player, condition) = Mirrored::<Player>::load(records, PlayerKeys(id).player()).await?;
        if condition == Condition::Unverified {
            player.totals = Totals::default();
        }
        Ok((Self { player, shelf: Shelf::open(records, id).await? }, condition))
    }

    /// The first write holds a game's end and its points together. Only then does the game move to the history,
    /// which a crash merely makes happen twice.
    pub async fn store(&mut self) -> io::Result<()> {
        self.player.store().await?;
        if !self.player.unfiled.is_empty() {
            for played in &self.player.unfiled {
                self.shelf.file(played).await?;
            }
            self.player.unfiled.clear();
            self.player.totals.history_checksum = Some(self.shelf.checksum());
            self.player.store().await?;
        }
        Ok(())
    }

    /// The newest `count` games of the history before a number, also those that could not be written to it yet.
    pub fn newest_before(&self, end: GameId, count: usize) -> Vec<GameId> {
        let filed = self.shelf.history().range(..end).rev().take(count).copied();
        let unfiled = self.player.unfiled.iter().map(|played| played.id).filter(|&id| id < end);
        filed.chain(unfiled).collect::<BTreeSet<_>>().into_iter().rev().take(count).collect()
    }

    /// A game of the history, also one that could not be written to it yet.
    pub async fn stored_match(&self, id: GameId) -> Result<Match> {
        match self.player.unfiled.iter().find(|played| played.id == id) {
            Some(played) => Ok(played.clone()),
            None => self.shelf.game(id).await,
        }
    }

    /// Points and tallies stay as they are.
    pub async fn delete_game(&mut self, id: GameId) -> io::Result<()> {
        if self.player.unfiled.iter().any(|played| played.id == id) {
            self.store().await?;
        }
        self.shelf.delete(id).await?;
        self.player.totals.history_checksum = Some(self.shelf.checksum());
        self.player.game.take_if(|current| current.id == id && !current.table.is_running());
        Ok(())
    }

    /// The games go first, so that a crash cannot leave them to be taken for a player whose record was lost.
    pub async fn erase(&self) -> io::Result<()> {
        let Shelf { records, keys, .. } = &self.shelf;
        for key in [keys.games(), keys.deleted_games(), keys.all()] {
            records.remove(&key).await?;
        }
        Ok(())
    }
}
