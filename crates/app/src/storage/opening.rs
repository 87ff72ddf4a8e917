//! Finds the device's record and every player's, and makes them agree.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::mirrored::Condition;
use super::release_1::Lodger;
use super::{Mirrored, Profile, Records, keys};
use crate::error::Result;
use crate::model::{Device, PlayerId, Recovery, Totals};

pub async fn open(records: &Arc<Records>, now: u64) -> Result<(Mirrored<Device>, BTreeMap<PlayerId, Profile>)> {
    let (mut device, condition) = Mirrored::<Device>::load(records, keys::device()).await?;
    let mut recovery = condition.recovery();

    let mut lodgers = take_lodgers(&mut device, condition);
    if lodgers.values().any(|lodger| !lodger.is_whole) {
        recovery = recovery.max(Some(Recovery::Repaired));
    }
    let mut ids = records.numbers(keys::PLAYERS).await?;
    ids.extend(lodgers.keys());

    // Nothing is written until every record has been read, since a newer version's must stop the app untouched.
    let mut found = Vec::new();
    for id in ids {
        found.push((id, Profile::open(records, id).await?));
    }
    let mut profiles = BTreeMap::new();
    for (id, (mut profile, own_condition)) in found {
        // A version 1 record beside the player's own is a backup that was put back, unless it is only an old spare.
        let is_outdated = condition == Condition::OnlySpareSound && own_condition != Condition::Absent;
        match lodgers.remove(&id).filter(|_| !is_outdated) {
            Some(lodger) => lodger.move_into(&mut profile, own_condition, now).await?,
            None if own_condition != Condition::Absent => recovery = recovery.max(own_condition.recovery()),
            None if profile.shelf.all().next().is_some() => recovery = Some(Recovery::Rebuilt),
            None => continue,
        }
        profile.catch_up().await;
        profiles.insert(id, profile);
    }

    if profiles.is_empty() {
        let first = device.last_player_id + 1;
        profiles.insert(first, Profile::create(records, first).await?);
    }
    settle(&mut device, &profiles, recovery);
    Ok((device, profiles))
}

fn take_lodgers(device: &mut Mirrored<Device>, condition: Condition) -> BTreeMap<PlayerId, Lodger> {
    if device.lodgers.is_empty() {
        return BTreeMap::new();
    }
    let written = mem::take(&mut device.lodgers);
    let mut lodgers: BTreeMap<_, _> = written.iter().filter_map(Lodger::read).collect();
    let is_whole = lodgers.len() == written.len() && lodgers.values().all(|lodger| lodger.is_whole);
    match condition {
        Condition::Unverified => lodgers.values_mut().for_each(|lodger| lodger.player.totals = Totals::default()),
        Condition::Sound | Condition::SpareDamaged if !is_whole => device.condemn(),
        _ => {}
    }
    lodgers
}

/// Changes the device's record only where it must, so that a launch writes nothing.
fn settle(device: &mut Mirrored<Device>, profiles: &BTreeMap<PlayerId, Profile>, recovery: Option<Recovery>) {
    if recovery > device.recovery {
        device.recovery = recovery;
    }
    for &id in profiles.keys() {
        if !profiles.contains_key(&device.player) {
            device.player = id;
        }
        if id > device.last_player_id {
            device.last_player_id = id;
        }
    }
}
