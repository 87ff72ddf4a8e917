//! A player's record may be older than their games: it came from a backup or a spare, or was lost. The games win.

use std::mem;

use super::Profile;
use super::shelf::Shelf;
use crate::model::{Match, Player, Totals};

impl Profile {
    /// Returns what the games alone add up to, if they had to be counted again.
    pub(super) async fn catch_up(&mut self) -> Option<Totals> {
        let shelf = &self.shelf;
        let mut player = self.player.clone();
        let held = player.game.iter().chain(&player.unfiled).map(|played| played.id);
        player.last_game_id = shelf.all().chain(held).fold(player.last_game_id, Ord::max);

        let renumbered = part_unfiled_from_stored(&mut player, shelf).await;
        let agrees = player.totals.history_checksum == Some(shelf.checksum());
        let from_nothing = if agrees { None } else { Some(recount(&mut player, shelf).await) };
        // These were counted under their old numbers.
        player.totals.counted_through = player.totals.counted_through.max(renumbered);
        part_running_from_stored(&mut player, shelf).await;

        if player != *self.player {
            *self.player = player;
        }
        from_nothing
    }
}

/// Drops the unfiled games that were filed after all, and renumbers those whose number another game has.
/// Returns the last new number, or zero.
async fn part_unfiled_from_stored(player: &mut Player, shelf: &Shelf) -> u32 {
    let mut renumbered = 0;
    for mut played in mem::take(&mut player.unfiled) {
        if shelf.has(played.id) {
            if shelf.any_game(played.id).await.as_ref() == Some(&played) {
                continue;
            }
            renumbered = player.next_game_id();
            played.id = renumbered;
        }
        player.unfiled.push(played);
    }
    player.unfiled.sort_by_key(|played| played.id);
    renumbered
}

async fn recount(player: &mut Player, shelf: &Shelf) -> Totals {
    let mut from_nothing = Totals::default();
    for id in shelf.all() {
        if let Some(played) = shelf.any_game(id).await {
            player.totals.count(&played);
            from_nothing.count(&played);
        }
    }
    player.unfiled.iter().for_each(|played| from_nothing.count(played));
    player.totals.raise_to(&from_nothing);
    player.totals.history_checksum = Some(shelf.checksum());
    from_nothing
}

/// A ranked game that has since been finished is not played again. Any other goes on under a new number.
async fn part_running_from_stored(player: &mut Player, shelf: &Shelf) {
    let counted_through = player.totals.counted_through;
    let is_overtaken = |current: &Match| shelf.has(current.id) || current.id <= counted_through;
    let Some(mut current) = player.game.take_if(|current| current.table.is_running() && is_overtaken(current)) else {
        return;
    };
    if let Some(stored) = shelf.any_game(current.id).await.filter(|stored| stored.seed == current.seed) {
        if stored.mode.is_ranked() && !stored.table.is_running() {
            return;
        }
        let pairs = stored.game().moves().iter().zip(current.game().moves());
        current.copied_plies = pairs.take_while(|(stored, own)| stored == own).count();
    }
    current.id = player.next_game_id();
    player.game = Some(current);
}
