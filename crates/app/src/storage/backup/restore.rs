//! Reads a backup twice: first to check all of it, and then to add what the device lacks.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::file::{self, BackupError, Entry};
use super::identity::{Identity, pair_up};
use super::merge::{Arrival, merge};
use crate::error::{CommandError, Result};
use crate::model::{Device, Player, PlayerId, Totals};
use crate::storage::{Profile, Records};

/// What was new to the device.
#[derive(Default, Serialize, TS)]
pub struct Restored {
    players: usize,
    games: usize,
}

pub async fn restore(
    bytes: &[u8],
    records: &Arc<Records>,
    device: &mut Device,
    profiles: &mut BTreeMap<PlayerId, Profile>,
) -> Result<Restored> {
    let (backed_up, arrivals) = survey(bytes)?;
    let mut local = BTreeMap::new();
    for (&id, profile) in profiles.iter_mut() {
        profile.store().await?;
        local.insert(id, identify(profile).await?);
    }
    let is_new_device = local.values().all(Identity::is_blank);
    let pairs = pair_up(&arrivals.iter().map(|arrival| &arrival.identity).collect::<Vec<_>>(), &local);
    let mut restored = Restored { players: pairs.iter().filter(|pair| pair.is_none()).count(), games: 0 };
    if restored.players > 0 && profiles.len() + restored.players > Player::MOST_ON_A_DEVICE {
        return Err(CommandError::TooMany { limit: Player::MOST_ON_A_DEVICE });
    }

    let mut entries = file::read(bytes)?.map_while(std::result::Result::ok).skip(2);
    for (index, (arrival, pair)) in arrivals.into_iter().zip(pairs).enumerate() {
        let id = pair.unwrap_or(device.last_player_id + 1);
        if pair.is_none() {
            profiles.insert(id, Profile::create(records, id).await?);
            device.last_player_id = id;
        }
        if is_new_device && index == 0 {
            device.settings = backed_up.settings.clone();
            device.server = device.server.take().or_else(|| backed_up.server.clone());
            device.player = id;
        }
        let profile = profiles.get_mut(&id).expect("the player is on the device");
        let own_entries = entries.by_ref().take_while(|entry| !matches!(entry, Entry::Player(_)));
        restored.games += merge(profile, local.remove(&id).unwrap_or_default(), arrival, own_entries).await?;
    }
    Ok(restored)
}

fn survey(bytes: &[u8]) -> std::result::Result<(Device, Vec<Arrival>), BackupError> {
    let mut entries = file::read(bytes)?;
    let Some(Entry::Device(device)) = entries.next().transpose()? else { return Err(BackupError::Damaged) };
    let mut arrivals = Vec::<Arrival>::new();
    for entry in entries {
        let is_full = arrivals.len() > Player::MOST_ON_A_DEVICE;
        match (entry?, arrivals.last_mut()) {
            (Entry::Player(_), _) if is_full => return Err(BackupError::TooLarge),
            (Entry::Player(player), _) => {
                let identity = Identity { name: player.name.clone(), ..Identity::default() };
                arrivals.push(Arrival { player: *player, identity, recount: Totals::default() });
            }
            (Entry::Game(played) | Entry::DeletedGame(played), Some(arrival)) => {
                arrival.identity.add(&played);
                arrival.recount.count(&played);
            }
            (Entry::Review(_), Some(_)) => {}
            _ => return Err(BackupError::Damaged),
        }
    }
    Ok((device, arrivals))
}

async fn identify(profile: &Profile) -> Result<Identity> {
    let mut identity = Identity { name: profile.player.name.clone(), ..Identity::default() };
    for id in profile.shelf.all() {
        profile.shelf.unless_damaged(id).await?.iter().for_each(|played| identity.add(played));
    }
    Ok(identity)
}
