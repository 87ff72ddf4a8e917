use std::collections::BTreeMap;
use std::mem;

use super::file::{Entry, Writer};
use crate::error::Result;
use crate::model::{Device, PlayerId};
use crate::storage::Profile;

/// The player who holds the device comes first. Only a damaged game is left out.
pub async fn write(device: &Device, profiles: &BTreeMap<PlayerId, Profile>) -> Result<Vec<u8>> {
    let mut file = Writer::new();
    file.add(&Entry::Device(Device {
        settings: device.settings.clone(),
        server: device.server.clone(),
        ..Device::default()
    }));

    let mut profiles: Vec<_> = profiles.iter().collect();
    profiles.sort_by_key(|&(&id, _)| id != device.player);
    for (_, Profile { player, shelf }) in profiles {
        let mut player = Box::new((*player).clone());
        let unfiled = mem::take(&mut player.unfiled);
        file.add(&Entry::Player(player));
        for id in shelf.all() {
            let Some(played) = shelf.unless_damaged(id).await? else { continue };
            file.add(&if shelf.history().contains(&id) { Entry::Game(played) } else { Entry::DeletedGame(played) });
            if let Some(notes) = shelf.review(id).await? {
                file.add(&Entry::Review(notes));
            }
        }
        for played in unfiled.into_iter().filter(|played| !shelf.has(played.id)) {
            file.add(&Entry::Game(played));
        }
    }
    Ok(file.finish()?)
}
