//! Which games, and which players, are the same on two devices. Numbers say nothing: each device gives out its own.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use luzhanqi_online::Name;

use crate::model::{GameId, Match, PlayerId};

/// Good for one restore: it is never stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(played: &Match) -> Self {
        let mut hasher = DefaultHasher::new();
        let facts = (&played.mode, played.game(), played.table.resigned(), played.seed, played.started_at);
        serde_json::to_string(&facts).expect("a game is plain data").hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// What tells one player from another.
#[derive(Default)]
pub struct Identity {
    pub name: Option<Name>,
    pub games: HashMap<Fingerprint, StoredGame>,
}

#[derive(Clone, Copy)]
pub struct StoredGame {
    pub id: GameId,
    /// Zero for an imported game, which two players may both have.
    pub seed: u64,
    pub is_finished: bool,
}

impl Identity {
    pub fn add(&mut self, played: &Match) {
        let game = StoredGame { id: played.id, seed: played.seed, is_finished: !played.table.is_running() };
        self.games.insert(Fingerprint::of(played), game);
    }

    pub fn shares_a_game_with(&self, other: &Self) -> bool {
        self.games.iter().any(|(fingerprint, game)| game.seed != 0 && other.games.contains_key(fingerprint))
    }

    pub fn has_finished(&self, seed: u64) -> bool {
        self.games.values().any(|game| game.seed == seed && game.is_finished)
    }

    /// Whether this player has ended or left a game in a way that `other` knows nothing of.
    pub fn has_gone_on_in(&self, seed: u64, other: &Self) -> bool {
        self.games.iter().any(|(fingerprint, game)| game.seed == seed && !other.games.contains_key(fingerprint))
    }

    fn has_the_name_of(&self, other: &Self) -> bool {
        match (&self.name, &other.name) {
            (Some(own), Some(others)) => own.is_spelling_of(others),
            (own, others) => own == others,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.name.is_none() && self.games.is_empty()
    }
}

/// For each player of a backup, the one on the device who is the same person or has left their place empty.
pub fn pair_up(arriving: &[&Identity], local: &BTreeMap<PlayerId, Identity>) -> Vec<Option<PlayerId>> {
    let surest_first: [fn(&Identity, &Identity) -> bool; 3] =
        [Identity::shares_a_game_with, Identity::has_the_name_of, |local, _| local.is_blank()];
    let mut pairs = vec![None; arriving.len()];
    for is_same in surest_first {
        for (index, newcomer) in arriving.iter().enumerate() {
            let mut free = local.iter().filter(|&(&id, _)| !pairs.contains(&Some(id)));
            let found = free.find(|(_, local)| is_same(local, newcomer)).map(|(&id, _)| id);
            pairs[index] = pairs[index].or(found);
        }
    }
    pairs
}
