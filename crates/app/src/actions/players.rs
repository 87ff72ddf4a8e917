//! The people who share the device.

use std::cmp::Reverse;

use luzhanqi_online::{BestResult, Name};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{Player, PlayerId};
use crate::state::State;
use crate::storage::Profile;
use crate::views::View;

#[derive(Serialize, TS)]
pub struct LocalStanding {
    /// Equal points share a place.
    place: usize,
    player: PlayerId,
    name: Option<Name>,
    points: u32,
    best: Option<BestResult>,
}

impl State {
    fn free_name(&self, name: &str, player: PlayerId) -> Result<Name> {
        let name: Name = name.parse()?;
        let others = self.profiles.iter().filter(|&(&other, _)| other != player);
        if others.filter_map(|(_, other)| other.player.name.as_ref()).any(|other| other.is_spelling_of(&name)) {
            return Err(CommandError::NameTaken);
        }
        Ok(name)
    }

    fn other_profile(&self, player: PlayerId) -> Result<&Profile> {
        if player == self.device.player { Err(CommandError::NotFound) } else { self.profile_of(player) }
    }
}

impl Backend {
    pub(crate) async fn standings(&self) -> Result<Vec<LocalStanding>> {
        let state = self.state().await?;
        let points_of = |profile: &Profile| profile.player.totals.ranking.points();
        let standing = |(&player, profile): (&PlayerId, &Profile)| LocalStanding {
            place: 1 + state.profiles.values().filter(|other| points_of(other) > points_of(profile)).count(),
            player,
            name: profile.player.name.clone(),
            points: points_of(profile),
            best: profile.player.totals.ranking.best,
        };
        let mut standings: Vec<LocalStanding> = state.profiles.iter().map(standing).collect();
        standings.sort_by_key(|standing| (standing.place, Reverse(standing.best), standing.player));
        Ok(standings)
    }

    /// The new player takes over the device.
    pub(crate) async fn add_player(&self, name: String) -> Result<View> {
        self.change_game(async |state| {
            let id = state.device.last_player_id + 1;
            let name = state.free_name(&name, id)?;
            if state.profiles.len() >= Player::MOST_ON_A_DEVICE {
                return Err(CommandError::TooMany { limit: Player::MOST_ON_A_DEVICE });
            }
            let mut newcomer = Profile::create(&state.records, id).await?;
            newcomer.player.name = Some(name);
            state.profiles.insert(id, newcomer);
            state.device.last_player_id = id;
            state.device.player = id;
            Ok(())
        })
        .await
    }

    pub(crate) async fn rename_player(&self, name: String) -> Result<View> {
        self.change(async |state| {
            state.player_mut().name = Some(state.free_name(&name, state.device.player)?);
            Ok(())
        })
        .await
    }

    pub(crate) async fn switch_player(&self, player: PlayerId) -> Result<View> {
        self.change_game(async |state| {
            state.other_profile(player)?;
            state.device.player = player;
            Ok(())
        })
        .await
    }

    /// Removes another player with all that is theirs.
    pub(crate) async fn remove_player(&self, player: PlayerId) -> Result<View> {
        self.change(async |state| {
            let profile = state.other_profile(player)?;
            state.retire_session(player, self.host.now()).await?;
            profile.erase().await?;
            state.profiles.remove(&player);
            Ok(())
        })
        .await
    }
}
