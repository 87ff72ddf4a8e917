use std::collections::BTreeMap;

use luzhanqi_engine::Level;
use luzhanqi_online::BestResult;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Match, Mode};

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

/// A player's ranked results. Points are derived from the wins, so the two cannot disagree.
#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ranking {
    pub tallies: BTreeMap<Level, Tally>,
    pub streak: u32,
    pub best_streak: u32,
    pub best: Option<BestResult>,
}

impl Ranking {
    pub fn points(&self) -> u32 {
        self.tallies.iter().map(|(level, tally)| level.points() * tally.wins).sum()
    }

    /// Counts a game if it is ranked and finished.
    pub fn record(&mut self, played: &Match) {
        let (Mode::Ranked { level, side }, Some(outcome)) = (&played.mode, played.outcome()) else { return };
        let tally = self.tallies.entry(*level).or_default();
        if outcome.winner == *side {
            tally.wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.best = self.best.max(Some(BestResult::new(*level, &played.game, *side)));
        } else {
            tally.losses += 1;
            self.streak = 0;
        }
    }
}
