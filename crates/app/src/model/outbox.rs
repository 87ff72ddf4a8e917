//! Which of a player's games are ranked wins, and what the server last said of each. It is all a cache: the games and
//! the server have the facts.

use std::collections::{BTreeMap, BTreeSet};

use luzhanqi_online::{Rejection, Verdict, WinDigest};
use luzhanqi_rules::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Match};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outbox {
    pub wins: BTreeMap<GameId, Delivery>,
    other_games: BTreeSet<GameId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    pub digest: WinDigest,
    level: Level,
    /// `None` while the server lacks the win.
    pub verdict: Option<Verdict>,
    is_refusal_dismissed: bool,
}

/// Wins that keep their points on the device but are not on the server's board.
#[derive(Serialize, TS)]
pub struct RefusedWins {
    level: Level,
    reason: Rejection,
    count: usize,
}

impl Delivery {
    /// The server cannot check this win until it is upgraded.
    pub const HELD: Option<Verdict> = Some(Verdict::Rejected(Rejection::UnknownEngineVersion));

    pub fn is_waiting(&self) -> bool {
        matches!(self.verdict, None | Some(Verdict::Pending) | Self::HELD)
    }

    fn refusal_to_show(&self) -> Option<Rejection> {
        match self.verdict {
            Some(Verdict::Rejected(reason)) if !self.is_waiting() && !self.is_refusal_dismissed => Some(reason),
            _ => None,
        }
    }
}

impl Outbox {
    pub fn knows(&self, game: GameId) -> bool {
        self.wins.contains_key(&game) || self.other_games.contains(&game)
    }

    pub fn add(&mut self, played: &Match) {
        if let Some(win) = played.win() {
            let delivery =
                Delivery { digest: win.digest(), level: win.level, verdict: None, is_refusal_dismissed: false };
            self.wins.insert(played.id, delivery);
        } else {
            self.other_games.insert(played.id);
        }
    }

    /// Takes in the games that another outbox knows and this one does not.
    pub fn extend(&mut self, other: Self) {
        self.other_games.extend(other.other_games);
        for (game, delivery) in other.wins {
            self.wins.entry(game).or_insert(delivery);
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(GameId) -> bool) {
        self.wins.retain(|&game, _| is_kept(game));
        self.other_games.retain(|&game| is_kept(game));
    }

    pub fn set_verdict(&mut self, game: GameId, verdict: Option<Verdict>) {
        if let Some(delivery) = self.wins.get_mut(&game) {
            delivery.verdict = verdict;
        }
    }

    /// Takes the verdicts of a copy that a round of sending has worked on, and forgets the wins that it dropped.
    pub fn adopt_verdicts(&mut self, copy: &Self) {
        self.wins.retain(|game, _| copy.wins.contains_key(game));
        copy.wins.iter().for_each(|(&game, delivery)| self.set_verdict(game, delivery.verdict));
    }

    /// What one account was told says nothing of the next.
    pub fn forget_verdicts(&mut self) {
        self.wins.values_mut().for_each(|delivery| delivery.verdict = None);
    }

    pub fn waiting(&self) -> usize {
        self.wins.values().filter(|delivery| delivery.is_waiting()).count()
    }

    pub fn count(&self, verdict: Option<Verdict>) -> usize {
        self.wins.values().filter(|delivery| delivery.verdict == verdict).count()
    }

    pub fn refused(&self) -> Vec<RefusedWins> {
        let mut counts = BTreeMap::new();
        for delivery in self.wins.values() {
            if let Some(reason) = delivery.refusal_to_show() {
                *counts.entry((delivery.level, reason)).or_default() += 1;
            }
        }
        counts.into_iter().map(|((level, reason), count)| RefusedWins { level, reason, count }).collect()
    }

    pub fn dismiss_refusals(&mut self) {
        for delivery in self.wins.values_mut() {
            delivery.is_refusal_dismissed |= delivery.refusal_to_show().is_some();
        }
    }
}
