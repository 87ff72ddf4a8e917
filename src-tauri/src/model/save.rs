use luzhanqi_online::ServerAddress;
use luzhanqi_rules::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Player, Settings};
use crate::error::{CommandError, Result};

/// Everything but the history. Its size does not grow with the games played.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Save {
    pub settings: Settings,
    /// `None` takes the address that the app was built with, if any.
    pub server: Option<ServerAddress>,
    /// Whoever holds the device now.
    pub player: Player,
    pub other_players: Vec<Player>,
    /// Stays until the player has seen it.
    pub recovery: Option<Recovery>,
}

/// What was done about a damaged save.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Recovery {
    /// From the good copy.
    Restored,
    /// From the history, as neither copy was good.
    Rebuilt,
}

impl Default for Save {
    fn default() -> Self {
        Self::with_players(Vec::new())
    }
}

impl Save {
    pub fn with_players(players: Vec<Player>) -> Self {
        let mut players = players.into_iter();
        let player = players.next().unwrap_or_else(|| Player::new(1, None));
        Self { settings: Settings::default(), server: None, player, other_players: players.collect(), recovery: None }
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.player).chain(&self.other_players)
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.player).chain(&mut self.other_players)
    }

    pub fn has_unfiled_games(&self) -> bool {
        self.players().any(|player| !player.unfiled.is_empty())
    }

    /// The engine gives no help with a game that reaches the position of anyone's running ranked game, so that
    /// typing that game in, or handing over to another player, gains nothing.
    pub fn allow_analysis(&self, game: &Game) -> Result<()> {
        let mut running =
            self.players().filter_map(|player| player.game.as_ref()).filter(|m| m.is_ranked_and_running());
        if running.any(|ranked| game.positions().contains(ranked.game.position())) {
            return Err(CommandError::RankedGameRunning);
        }
        Ok(())
    }
}
