//! The people who share the device.

use std::cmp::Reverse;

use luzhanqi_online::{BestResult, Name};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{Player, PlayerId};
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

fn free_name<'a>(name: &str, others: impl IntoIterator<Item = &'a Player>) -> Result<Name> {
    let name: Name = name.parse()?;
    if others.into_iter().filter_map(|other| other.name.as_ref()).any(|other| other.key() == name.key()) {
        return Err(CommandError::NameTaken);
    }
    Ok(name)
}

fn index_of(players: &[Player], id: PlayerId) -> Result<usize> {
    players.iter().position(|player| player.id == id).ok_or(CommandError::NotFound)
}

impl Backend {
    pub fn standings(&self) -> Result<Vec<LocalStanding>> {
        self.with_state(|state| {
            let standing = |player: &Player| {
                let points = player.ranking.points();
                let place = 1 + state.save.players().filter(|other| other.ranking.points() > points).count();
                LocalStanding { place, player: player.id, name: player.name.clone(), points, best: player.ranking.best }
            };
            let mut standings: Vec<LocalStanding> = state.save.players().map(standing).collect();
            standings.sort_by_key(|standing| (standing.place, Reverse(standing.best), standing.player));
            Ok(standings)
        })
    }

    /// The new player takes over the device.
    pub fn add_player(&self, name: String) -> Result<View> {
        self.change_game(|state| {
            let name = free_name(&name, state.save.players())?;
            if state.save.players().count() >= Player::MOST_ON_A_DEVICE {
                return Err(CommandError::TooMany { limit: Player::MOST_ON_A_DEVICE });
            }
            // Folders count too: a newcomer must not inherit what a removed player left behind.
            let taken = state.save.players().map(|player| player.id).chain(state.disk.shelved_players()?);
            let newcomer = Player::new(taken.max().unwrap_or_default() + 1, Some(name));
            let previous = std::mem::replace(state.player(), newcomer);
            state.save.other_players.push(previous);
            Ok(())
        })
    }

    pub fn rename_player(&self, name: String) -> Result<View> {
        self.change(|state| {
            state.save.player.name = Some(free_name(&name, &state.save.other_players)?);
            Ok(())
        })
    }

    pub fn switch_player(&self, player: PlayerId) -> Result<View> {
        self.change_game(|state| {
            let index = index_of(&state.save.other_players, player)?;
            std::mem::swap(&mut state.save.player, &mut state.save.other_players[index]);
            Ok(())
        })
    }

    /// Removes another player with all that is theirs.
    pub fn remove_player(&self, player: PlayerId) -> Result<View> {
        self.change(|state| {
            let index = index_of(&state.save.other_players, player)?;
            state.disk.forget_session(player)?;
            state.disk.shelf(player).delete_all()?;
            state.save.other_players.remove(index);
            Ok(())
        })
    }
}
