//! The migration that spans records. The first release kept every player in the device's record, and a record for each
//! win that waited for a server or was refused by one.

use luzhanqi_online::{Rejection, Verdict, Win};
use luzhanqi_table::Table;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Profile;
use super::envelope::Stored;
use super::mirrored::Condition;
use super::salvage::salvage;
use super::shelf::Shelf;
use crate::error::Result;
use crate::model::{GameId, Match, Mode, Outbox, Player, PlayerId};

const WAITING: &str = "wins";
const REFUSED: &str = "refusals";

#[derive(Serialize, Deserialize)]
struct Refusal {
    reason: Option<Rejection>,
}

impl Stored for Refusal {}
impl Stored for Win {}

/// A player who has no record of their own yet.
pub struct Lodger {
    pub player: Player,
    /// Whether all of it could be read.
    pub is_whole: bool,
}

impl Lodger {
    pub fn read(written: &Value) -> Option<(PlayerId, Self)> {
        let id = PlayerId::deserialize(written.get("id")?).ok()?;
        let running = Match::deserialize(&written["game"]).ok().filter(Match::is_ranked_and_running);
        let counted_through = running.map_or(written["lastGameId"].clone(), |game| game.id.saturating_sub(1).into());
        let mut data = written.clone();
        data["totals"] = json!({ "ranking": written["ranking"], "countedThrough": counted_through });
        Some((id, Self { is_whole: Player::deserialize(&data).is_ok(), player: salvage([&data]) }))
    }

    /// `condition` is that of the record which the lodger replaces.
    pub async fn move_into(self, profile: &mut Profile, condition: Condition, now: u64) -> Result<()> {
        if condition == Condition::Sound {
            profile.player.condemn();
        }
        *profile.player = self.player;

        let shelf = &mut profile.shelf;
        let waiting = shelf.records.numbers(&shelf.keys.under(WAITING)).await?;
        for &game in &waiting {
            rescue_win(shelf, game, now).await;
        }
        if shelf.outbox().await? == Outbox::default() {
            let mut outbox = Outbox::default();
            for game in shelf.all() {
                let Some(played) = shelf.any_game(game).await else { continue };
                outbox.add(&played);
                if !waiting.contains(&game) {
                    outbox.set_verdict(game, Some(last_verdict(shelf, game).await));
                }
            }
            shelf.change_outbox(|empty| *empty = outbox).await?;
        }
        if shelf.records.write_postponed().await.is_ok() {
            for name in [WAITING, REFUSED] {
                // What is left behind only takes up room.
                shelf.records.remove(&shelf.keys.under(name)).await.ok();
            }
        }
        Ok(())
    }
}

/// A waiting win outlived the deletion of its game, or damage to it.
async fn rescue_win(shelf: &mut Shelf, game: GameId, now: u64) {
    if shelf.any_game(game).await.is_some() {
        return;
    }
    if let Ok(Some(win)) = shelf.records.read::<Win>(&shelf.keys.under(&format!("{WAITING}/{game}"))).await {
        let mode = Mode::Ranked { level: win.level, side: win.side };
        let played = Match::new(game, mode, Table::played(win.game, None), win.seed, now);
        shelf.file_as_deleted(&Match { engine_version: win.engine_version, ..played }).await;
    }
}

async fn last_verdict(shelf: &Shelf, game: GameId) -> Verdict {
    match shelf.records.read(&shelf.keys.under(&format!("{REFUSED}/{game}"))).await {
        Ok(Some(Refusal { reason: Some(reason) })) => Verdict::Rejected(reason),
        _ => Verdict::Counted,
    }
}
