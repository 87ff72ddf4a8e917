use std::collections::{BTreeMap, BTreeSet};

use luzhanqi_online::Name;
use luzhanqi_rules::{Formation, Preset, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Lesson, Match, Ranking};
use crate::error::{CommandError, Result};

pub type PlayerId = u32;

/// Whose formation the editor holds. Each seat remembers its own, so that no one sees another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Seat {
    Solo,
    Red,
    Black,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedFormation {
    pub name: String,
    pub formation: Formation,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub id: PlayerId,
    pub name: Option<Name>,
    pub ranking: Ranking,
    /// In progress, or the last one finished.
    pub game: Option<Match>,
    pub last_game_id: GameId,
    /// Games on their way to the history.
    pub unfiled: Vec<Match>,
    pub drafts: BTreeMap<Seat, Setup>,
    pub formations: Vec<SavedFormation>,
    pub lessons_done: BTreeSet<Lesson>,
    /// By position, which stays true when puzzles are added or reordered.
    pub puzzles_solved: BTreeSet<String>,
}

impl Player {
    pub const MOST_FORMATIONS: usize = 200;
    pub const LONGEST_FORMATION_NAME: usize = 60;
    pub const MOST_ON_A_DEVICE: usize = 30;

    pub fn new(id: PlayerId, name: Option<Name>) -> Self {
        Self {
            id,
            name,
            ranking: Ranking::default(),
            game: None,
            last_game_id: 0,
            unfiled: Vec::new(),
            drafts: BTreeMap::new(),
            formations: Vec::new(),
            lessons_done: BTreeSet::new(),
            puzzles_solved: BTreeSet::new(),
        }
    }

    pub fn draft(&self, seat: Seat) -> Setup {
        self.drafts.get(&seat).copied().unwrap_or_else(|| Preset::IronWall.formation().setup())
    }

    pub fn current_game(&self) -> Result<&Match> {
        self.game.as_ref().ok_or(CommandError::NoGame)
    }

    pub fn next_game_id(&mut self) -> GameId {
        self.last_game_id += 1;
        self.last_game_id
    }

    /// The only way to change the game in progress, so that the change which ends it also settles its points.
    pub fn advance(&mut self, change: impl FnOnce(&mut Match) -> Result<()>) -> Result<()> {
        let current = self.game.as_mut().ok_or(CommandError::NoGame)?;
        let was_running = current.outcome().is_none();
        change(current)?;
        if was_running && current.outcome().is_some() {
            self.ranking.record(current);
            self.unfiled.push(current.clone());
        }
        Ok(())
    }

    /// Makes way for a new game. An unfinished one needs `consent`, and goes to the history if it had begun.
    pub fn leave_game(&mut self, consent: bool) -> Result<()> {
        let Some(current) = self.game.as_ref().filter(|current| current.outcome().is_none()) else { return Ok(()) };
        if !consent {
            return Err(CommandError::UnfinishedGame { counts_as_loss: current.leaving_loses() });
        }
        if current.leaving_loses() {
            return self.advance(Match::resign);
        }
        if current.last_human_ply().is_some() {
            self.unfiled.push(current.clone());
        }
        Ok(())
    }
}
