//! Adds one player of a backup to one of the device. Nothing of the device's is replaced, and a second time adds nothing.

use std::collections::HashSet;
use std::mem;

use super::file::Entry;
use super::identity::{Fingerprint, Identity};
use crate::error::Result;
use crate::model::{GameId, Match, Player, Totals};
use crate::storage::Profile;
use crate::storage::shelf::Batch;

/// A browser takes as long to make one record durable as hundreds.
const BATCH_LENGTH: usize = 500;

/// A player in a backup.
pub struct Arrival {
    pub player: Player,
    pub identity: Identity,
    /// What their games in the backup add up to.
    pub recount: Totals,
}

/// Returns how many games were new.
pub async fn merge(
    profile: &mut Profile,
    local: Identity,
    arrival: Arrival,
    entries: impl Iterator<Item = Entry>,
) -> Result<usize> {
    profile.player.take_progress_of(&arrival.player);
    // Before the games, which a crash would otherwise leave with no player.
    profile.store().await?;

    let added = add_games(profile, &local, &arrival, entries).await;
    profile.player.totals.history_checksum = None;
    let mut floor = profile.catch_up().await.unwrap_or_default();
    let added = added?;
    // Wins whose games are gone: the first release kept nothing of deleted ones.
    floor.ranking.add_surplus(&arrival.player.totals.ranking, &arrival.recount.ranking);
    profile.player.totals.raise_to(&floor);

    let player = &mut *profile.player;
    player.game.take_if(|own| own.is_ranked_and_running() && arrival.identity.has_finished(own.seed));
    let running = arrival.player.game.filter(|theirs| theirs.table.is_running());
    let is_news = |theirs: &Match| {
        !local.games.contains_key(&Fingerprint::of(theirs)) && !local.has_gone_on_in(theirs.seed, &arrival.identity)
    };
    if let Some(theirs) = running.filter(is_news) {
        player.take_running_game(theirs);
    }
    Ok(added)
}

async fn add_games(
    profile: &mut Profile,
    local: &Identity,
    arrival: &Arrival,
    entries: impl Iterator<Item = Entry>,
) -> Result<usize> {
    let mut damaged = damaged_games(profile, local, arrival);
    let mut batch = Batch::default();
    let mut added = 0;
    let mut last_game = None;
    for entry in entries {
        let is_deleted = matches!(entry, Entry::DeletedGame(_));
        match entry {
            Entry::Game(mut played) | Entry::DeletedGame(mut played) => {
                if let Some(known) = local.games.get(&Fingerprint::of(&played)) {
                    last_game = Some(known.id);
                    continue;
                }
                // In its old place, it is not counted a second time.
                if damaged.remove(&played.id) {
                    profile.shelf.set_aside(played.id).await?;
                } else {
                    played.id = profile.player.next_game_id();
                }
                batch.add_game(&profile.shelf, &played, is_deleted);
                added += usize::from(!is_deleted);
                last_game = Some(played.id);
            }
            Entry::Review(notes) => {
                if let Some(game) = last_game
                    && profile.shelf.lacks_notes(game, &notes).await?
                {
                    batch.add_review(&profile.shelf, game, &notes);
                }
            }
            Entry::Device(_) | Entry::Player(_) => {}
        }
        if batch.len() >= BATCH_LENGTH {
            profile.shelf.file_all(mem::take(&mut batch)).await?;
        }
    }
    profile.shelf.file_all(batch).await?;
    Ok(added)
}

/// The numbers of the device's damaged games, if the backup numbers its games as the device does.
fn damaged_games(profile: &Profile, local: &Identity, arrival: &Arrival) -> HashSet<GameId> {
    let mut shared = local.games.iter().filter_map(|(game, own)| Some((own, arrival.identity.games.get(game)?)));
    if !local.shares_a_game_with(&arrival.identity) || shared.any(|(own, theirs)| own.id != theirs.id) {
        return HashSet::new();
    }
    let readable: HashSet<GameId> = local.games.values().map(|game| game.id).collect();
    profile.shelf.history().iter().copied().filter(|id| !readable.contains(id)).collect()
}
