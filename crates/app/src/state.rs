//! The device and its players as they are now, and what the player at the device may do.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use luzhanqi_online::{Name, ServerAddress};
use luzhanqi_rules::Game;

use crate::Host;
use crate::error::{CommandError, Result};
use crate::model::{Device, GameAction, Match, Player, PlayerId};
use crate::storage::{self, Mirrored, Profile, Records};

pub struct State {
    pub records: Arc<Records>,
    pub device: Mirrored<Device>,
    /// Always holds the device's current player.
    pub profiles: BTreeMap<PlayerId, Profile>,
    default_server: Option<ServerAddress>,
    /// Why what is in memory is ahead of the store.
    pub save_failure: Option<String>,
    /// The open puzzle, once one of its moves has been shown.
    pub given_away: Option<usize>,
    /// Lets the page drop a view that a later one has overtaken.
    pub revision: u32,
}

impl State {
    pub async fn open(host: &dyn Host) -> Result<Self> {
        let store = host.open_store().await.map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => CommandError::AlreadyOpen,
            _ => error.into(),
        })?;
        let records = Arc::new(Records::new(store));
        let (device, profiles) = storage::open(&records, host.now()).await?;
        let default_server = host.default_server();
        let mut state =
            Self { records, device, profiles, default_server, save_failure: None, given_away: None, revision: 0 };
        state.commit().await;
        Ok(state)
    }

    /// Writes what has changed. A failed write keeps the change in memory and shows in the view, and the next commit
    /// tries again.
    pub async fn commit(&mut self) {
        self.revision += 1;
        self.save_failure = self.store().await.err().map(|error| error.to_string());
    }

    async fn store(&mut self) -> io::Result<()> {
        let mut stored = Ok(());
        for profile in self.profiles.values_mut() {
            stored = stored.and(profile.store().await);
        }
        stored.and(self.records.write_postponed().await)?;
        // Last, since an older version of this record holds the players until they have records of their own.
        self.device.store().await
    }

    pub fn profile(&self) -> &Profile {
        &self.profiles[&self.device.player]
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        self.profiles.get_mut(&self.device.player).expect("the current player has a profile")
    }

    /// For work that outlasts the lock, during which its player may have been removed.
    pub fn profile_of(&self, player: PlayerId) -> Result<&Profile> {
        self.profiles.get(&player).ok_or(CommandError::NotFound)
    }

    pub fn player(&self) -> &Player {
        &self.profile().player
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.profile_mut().player
    }

    pub fn server(&self) -> Option<&ServerAddress> {
        self.device.server.as_ref().or(self.default_server.as_ref())
    }

    pub fn expired_account(&self) -> Option<&Name> {
        let (server, name) = self.player().expired_account.as_ref()?;
        (Some(server) == self.server()).then_some(name)
    }

    /// The game in progress, if the player may do this in it now. Commands and views both ask here.
    pub fn allow(&self, action: GameAction) -> Result<&Match> {
        let current = self.player().current_game()?;
        if action == GameAction::Hint {
            self.allow_analysis(current.game())?;
        }
        current.allow(action)?;
        Ok(current)
    }

    /// The engine gives no help with a game that reaches the position of anyone's running ranked game, so that
    /// typing that game in, or handing over to another player, gains nothing.
    pub fn allow_analysis(&self, game: &Game) -> Result<()> {
        let in_progress = self.profiles.values().filter_map(|profile| profile.player.game.as_ref());
        let mut ranked = in_progress.filter(|current| current.is_ranked_and_running());
        if ranked.any(|ranked| game.positions().contains(ranked.game().position())) {
            return Err(CommandError::RankedGameRunning);
        }
        Ok(())
    }
}
