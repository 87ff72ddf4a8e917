use std::collections::{BTreeMap, BTreeSet};

use luzhanqi_online::{Name, ServerAddress};
use luzhanqi_rules::{Preset, Setup};
use luzhanqi_table::{Refusal, Table};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameAction, GameId, Lesson, Match, Mode, SavedFormation, Totals};
use crate::error::{CommandError, Result};

pub type PlayerId = u32;

/// Whose formation the editor holds. Each has a draft of their own, so that no one sees another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DraftOwner {
    Solo,
    Red,
    Black,
}

/// All that is a player's but the history. Its size does not grow with the games played.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub name: Option<Name>,
    pub totals: Totals,
    /// In progress, or the last one finished.
    pub game: Option<Match>,
    /// That game has ended, and the player has not been shown how.
    #[serde(default)]
    pub is_result_unseen: bool,
    pub last_game_id: GameId,
    /// Games on their way to the history.
    pub unfiled: Vec<Match>,
    pub drafts: BTreeMap<DraftOwner, Setup>,
    /// Red has passed the device on, so its draft is a secret until the game starts.
    #[serde(default)]
    pub is_handed_over: bool,
    pub formations: Vec<SavedFormation>,
    pub lessons_done: BTreeSet<Lesson>,
    /// By position, which stays true when puzzles are added or reordered.
    pub puzzles_solved: BTreeSet<String>,
    /// Those whose move was shown, until they are solved unaided.
    #[serde(default)]
    pub puzzles_helped: BTreeSet<String>,
    /// The account whose server no longer knows this device's sign-in.
    #[serde(default)]
    pub expired_account: Option<(ServerAddress, Name)>,
    /// On the online leaderboard.
    #[serde(default)]
    pub hidden_names: BTreeSet<String>,
}

impl Player {
    pub const MOST_FORMATIONS: usize = 200;
    pub const MOST_HIDDEN_NAMES: usize = 500;
    pub const MOST_ON_A_DEVICE: usize = 30;

    pub fn draft(&self, owner: DraftOwner) -> Setup {
        self.drafts.get(&owner).copied().unwrap_or_else(|| Preset::IronWall.formation().setup())
    }

    /// A draft, unless it is a secret from whoever holds the device.
    pub fn visible_draft(&self, owner: DraftOwner) -> Result<Setup> {
        let is_secret = self.is_handed_over && owner == DraftOwner::Red;
        if is_secret { Err(CommandError::HandedOver) } else { Ok(self.draft(owner)) }
    }

    pub fn add_formation(&mut self, new: SavedFormation) -> Result<()> {
        if self.formations.len() >= Self::MOST_FORMATIONS {
            return Err(CommandError::TooMany { limit: Self::MOST_FORMATIONS });
        }
        self.formations.insert(0, new);
        Ok(())
    }

    pub fn current_game(&self) -> Result<&Match> {
        self.game.as_ref().ok_or(CommandError::NoGame)
    }

    pub fn next_game_id(&mut self) -> GameId {
        self.last_game_id += 1;
        self.last_game_id
    }

    /// The only way to change the game in progress, so that the change which ends it also settles its points.
    /// A finished game stays in the history as it is: one that is taken back goes on as a new game.
    pub fn advance(
        &mut self,
        now: u64,
        change: impl FnOnce(&mut Table) -> std::result::Result<(), Refusal>,
    ) -> Result<()> {
        let current = self.game.as_mut().ok_or(CommandError::NoGame)?;
        let was_running = current.table.is_running();
        change(&mut current.table)?;
        self.is_result_unseen = !current.table.is_running();
        let plies = current.game().moves().len();
        match (was_running, current.table.is_running()) {
            (true, false) => {
                current.ended_at = Some(now);
                self.totals.count(current);
                self.unfiled.push(current.clone());
            }
            (false, true) => {
                self.last_game_id += 1;
                current.id = self.last_game_id;
                current.ended_at = None;
                current.copied_plies = plies;
            }
            _ => current.copied_plies = current.copied_plies.min(plies),
        }
        Ok(())
    }

    /// Starts a game, once the last one has been left.
    pub fn begin_game(&mut self, mode: Mode, table: Table, seed: u64, now: u64) {
        self.is_result_unseen = false;
        self.game = Some(Match::new(self.next_game_id(), mode, table, seed, now));
    }

    /// Makes way for a new game. An unfinished one needs `consent`, and goes to the history if it had begun.
    pub fn leave_game(&mut self, consent: bool, now: u64) -> Result<()> {
        let Some(current) = self.game.as_ref().filter(|current| current.table.is_running()) else { return Ok(()) };
        if !consent {
            return Err(CommandError::UnfinishedGame { counts_as_loss: current.leaving_loses() });
        }
        if current.leaving_loses() {
            let seat = current.seat_for(GameAction::Resign);
            return self.advance(now, |table| table.resign(seat));
        }
        if current.has_begun() {
            self.unfiled.push(current.clone());
        }
        Ok(())
    }
}
