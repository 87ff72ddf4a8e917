//! A player's finished games and their reviews, a file each, so that no cost grows with their number.

use std::path::{Path, PathBuf};
use std::{fs, io};

use luzhanqi_engine::review::Note;

use super::disk::{Disk, remove_if_present, unless_damaged, unless_missing};
use crate::error::{CommandError, Result};
use crate::model::{GameId, Match, PlayerId};

const PLAYERS: &str = "players";
const GAMES: &str = "games";
const REVIEWS: &str = "reviews";

pub struct Shelf<'a> {
    pub(super) disk: &'a Disk,
    pub(super) folder: PathBuf,
}

impl Disk {
    pub fn shelf(&self, player: PlayerId) -> Shelf<'_> {
        Shelf { disk: self, folder: self.folder.join(PLAYERS).join(player.to_string()) }
    }

    pub fn shelved_players(&self) -> io::Result<Vec<PlayerId>> {
        numbered_entries(&self.folder.join(PLAYERS))
    }
}

impl Shelf<'_> {
    pub(super) fn path(&self, kind: &str, game: GameId) -> PathBuf {
        self.folder.join(kind).join(format!("{game}.json"))
    }

    pub(super) fn list(&self, kind: &str) -> io::Result<Vec<GameId>> {
        numbered_entries(&self.folder.join(kind))
    }

    pub(super) fn remove(&self, kind: &str, game: GameId) -> io::Result<()> {
        remove_if_present(&self.path(kind, game))
    }

    /// Lists the whole folder, oldest first: for recovery, not for paging.
    pub fn games(&self) -> io::Result<Vec<GameId>> {
        self.list(GAMES)
    }

    pub fn has_game(&self, game: GameId) -> bool {
        self.path(GAMES, game).exists()
    }

    pub fn game(&self, game: GameId) -> Result<Match> {
        self.disk.read(&self.path(GAMES, game))?.ok_or(CommandError::NotFound)
    }

    /// A game that was taken back and finished differently replaces its first ending.
    pub fn file(&self, played: &Match) -> io::Result<()> {
        self.post_if_won(played)?;
        self.remove(REVIEWS, played.id)?;
        self.disk.write(&self.path(GAMES, played.id), played)
    }

    pub fn delete_game(&self, game: GameId) -> io::Result<()> {
        self.remove(REVIEWS, game)?;
        self.remove(GAMES, game)
    }

    pub fn review(&self, game: GameId) -> Result<Option<Vec<Note>>> {
        unless_damaged(self.disk.read(&self.path(REVIEWS, game)))
    }

    pub fn keep_review(&self, game: GameId, notes: &[Note]) -> io::Result<()> {
        self.disk.write(&self.path(REVIEWS, game), &notes)
    }

    pub fn delete_all(&self) -> io::Result<()> {
        unless_missing(fs::remove_dir_all(&self.folder)).map(drop)
    }
}

/// The numbers of the entries named like `12` or `12.json`, in order.
fn numbered_entries(folder: &Path) -> io::Result<Vec<u32>> {
    let mut numbers = Vec::new();
    for entry in unless_missing(fs::read_dir(folder))?.into_iter().flatten() {
        numbers.extend(entry?.file_name().to_string_lossy().trim_end_matches(".json").parse::<u32>());
    }
    numbers.sort_unstable();
    Ok(numbers)
}
