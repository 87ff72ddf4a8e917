use std::collections::BTreeMap;

use luzhanqi_online::BestResult;
use luzhanqi_rules::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Match, Mode};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
}

/// A player's ranked results. Points are derived from the wins, so the two cannot disagree.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ranking {
    pub tallies: BTreeMap<Level, Tally>,
    pub streak: u32,
    pub best_streak: u32,
    pub best: Option<BestResult>,
}

/// The ranking as a cache of the games, with what it takes to check it against them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub ranking: Ranking,
    /// The last ranked game that it holds. Ranked games end in the order of their numbers.
    pub counted_through: GameId,
    /// Of the numbers in the history, when the two last agreed.
    pub history_checksum: Option<u32>,
}

impl Ranking {
    pub fn points(&self) -> u32 {
        self.tallies.iter().map(|(level, tally)| level.points() * tally.wins).sum()
    }

    /// Adds whatever one ranking has over another.
    pub fn add_surplus(&mut self, of: &Self, over: &Self) {
        for (&level, more) in &of.tallies {
            let less = over.tallies.get(&level).copied().unwrap_or_default();
            let tally = self.tallies.entry(level).or_default();
            tally.wins += more.wins.saturating_sub(less.wins);
            tally.losses += more.losses.saturating_sub(less.losses);
        }
        self.best_streak = self.best_streak.max(of.best_streak);
        self.best = self.best.max(of.best);
    }
}

impl Totals {
    /// Counts a game if it is ranked, finished and not yet counted.
    pub fn count(&mut self, played: &Match) {
        let (Mode::Ranked { level, side }, Some(outcome)) = (&played.mode, played.table.outcome()) else { return };
        if played.id <= self.counted_through {
            return;
        }
        self.counted_through = played.id;
        let ranking = &mut self.ranking;
        let tally = ranking.tallies.entry(*level).or_default();
        if outcome.winner == *side {
            tally.wins += 1;
            ranking.streak += 1;
            ranking.best_streak = ranking.best_streak.max(ranking.streak);
            ranking.best = ranking.best.max(Some(BestResult::new(*level, played.game(), *side)));
        } else {
            tally.losses += 1;
            ranking.streak = 0;
        }
    }

    /// Takes whatever a count from nothing found more of. It never lowers a total: a game may have been damaged since
    /// it was counted, and the first release kept nothing of deleted ones.
    pub fn raise_to(&mut self, recount: &Self) {
        let ranking = &mut self.ranking;
        for (&level, found) in &recount.ranking.tallies {
            let tally = ranking.tallies.entry(level).or_default();
            tally.wins = tally.wins.max(found.wins);
            tally.losses = tally.losses.max(found.losses);
        }
        ranking.best_streak = ranking.best_streak.max(recount.ranking.best_streak);
        ranking.best = ranking.best.max(recount.ranking.best);
        self.counted_through = self.counted_through.max(recount.counted_through);
    }
}
