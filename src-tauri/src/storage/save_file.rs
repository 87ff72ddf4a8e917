//! The one file that every move rewrites, and its spare copy.

use std::{fs, io};

use super::disk::{self, Disk};
use crate::error::{CommandError, Result};
use crate::model::{Player, Recovery, Save};

const SAVE: &str = "save.json";
const SPARE: &str = "spare.json";

impl Disk {
    pub fn load_save(&self) -> Result<Save> {
        let paths = [SAVE, SPARE].map(|name| self.folder.join(name));
        let (mut copies, mut damaged) = (Vec::new(), Vec::new());
        for path in &paths {
            match self.read::<Save>(path) {
                Err(CommandError::DamagedFile) => damaged.push(path),
                copy => copies.extend(copy?),
            }
        }
        let is_intact = damaged.is_empty() && paths[0].exists();
        damaged.iter().try_for_each(|path| disk::set_aside(path))?;

        let (mut save, recovery) = match copies.into_iter().next() {
            Some(save) if is_intact => return Ok(save),
            Some(save) => (save, Recovery::Restored),
            None if damaged.is_empty() && !self.has_history()? => return Ok(Save::default()),
            None => (self.rebuild_from_history()?, Recovery::Rebuilt),
        };
        save.recovery = Some(recovery);
        // An older copy may not know of the latest games, and must not give their numbers out again.
        for player in save.players_mut() {
            let highest = self.shelf(player.id).games()?.into_iter().max().unwrap_or_default();
            player.last_game_id = player.last_game_id.max(highest);
        }
        Ok(save)
    }

    fn has_history(&self) -> io::Result<bool> {
        let games: io::Result<Vec<_>> = self.shelved_players()?.into_iter().map(|id| self.shelf(id).games()).collect();
        Ok(!games?.concat().is_empty())
    }

    /// With both copies gone, the finished games still say who earned what.
    fn rebuild_from_history(&self) -> Result<Save> {
        let mut players = Vec::new();
        for id in self.shelved_players()? {
            let (mut player, shelf) = (Player::new(id, None), self.shelf(id));
            for game in shelf.games()? {
                match shelf.game(game) {
                    Err(CommandError::DamagedFile) => {}
                    played => player.ranking.record(&played?),
                }
            }
            players.push(player);
        }
        Ok(Save::with_players(players))
    }

    /// The first write holds a game's end and its points together. Only then does the game move to the history,
    /// which a crash merely makes happen twice.
    pub fn store_save(&self, save: &mut Save) -> io::Result<()> {
        self.write_both_copies(save)?;
        if save.has_unfiled_games() {
            for player in save.players_mut() {
                player.unfiled.iter().try_for_each(|played| self.shelf(player.id).file(played))?;
                player.unfiled.clear();
            }
            self.write_both_copies(save)?;
        }
        Ok(())
    }

    /// The spare needs no sync: it is only read when the save, which had one, is damaged later.
    fn write_both_copies(&self, save: &Save) -> io::Result<()> {
        let path = self.folder.join(SAVE);
        self.write(&path, save)?;
        disk::replace(&self.folder.join(SPARE), |temporary| fs::copy(&path, temporary).map(drop))
    }
}
