//! The player of the hidden game. It is given one seat's knowledge, and never the truth.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use luzhanqi_rules::hidden::Knowledge;
use luzhanqi_rules::{Formation, Kind, Kinds, Move, Station, board};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::Strength;
use crate::review::Verdict;
use crate::variant::{BadWeights, Worths, choose, judge};

/// The computer, with its weights.
pub struct Player {
    worths: Worths,
}

impl Player {
    /// The player with the weights in `weights.bin`. A program that never calls this does not carry them.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Player> =
            LazyLock::new(|| Player::from_bytes(include_bytes!("weights.bin")).expect("the embedded weights fit"));
        &EMBEDDED
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        Worths::from_bytes(bytes).map(|worths| Self { worths })
    }

    /// The computer's move. `None` when it has none or `stop` was raised.
    pub fn choose_move(&self, knowledge: &Knowledge, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Move> {
        choose(self.scored(knowledge), strength, seed ^ knowledge.announcements().len() as u64, stop)
    }

    pub fn hint(&self, knowledge: &Knowledge, stop: &AtomicBool) -> Option<Move> {
        self.choose_move(knowledge, Strength::FULL, 0, stop)
    }

    /// Judges playing this next. `None` when it is illegal or `stop` was raised.
    pub fn review(&self, knowledge: &Knowledge, played: Move, stop: &AtomicBool) -> Option<Verdict<Move>> {
        judge(&self.scored(knowledge), played, stop)
    }

    pub fn choose_formation(&self, seed: u64) -> Formation {
        Formation::shuffled(&mut Pcg64Mcg::seed_from_u64(seed))
    }

    /// Each move by the material that it leaves on average, and by how far forward it goes.
    fn scored(&self, knowledge: &Knowledge) -> Vec<(Move, i32)> {
        let view = knowledge.view();
        let worth_at = |station| mean(view.kinds_at(station), |kind| self.worths.of(kind).min(500));
        let lead =
            view.army(view.side()).map(worth_at).sum::<i32>() - view.army(!view.side()).map(worth_at).sum::<i32>();
        let progress = |station: Station| station.seen_by(view.side()).rank() as i32;
        let gain = |mv: Move| match view.own_kind_at(mv.from) {
            Some(own) if view.occupied().has(mv.to) => mean(view.kinds_at(mv.to), |kind| self.worths.gain(own, kind)),
            _ if board::HEADQUARTERS.has(mv.to) => -worth_at(mv.from),
            _ => progress(mv.to) - progress(mv.from),
        };
        knowledge.legal_moves().into_iter().map(|mv| (mv, lead + gain(mv))).collect()
    }
}

fn mean(kinds: Kinds, value: impl Fn(Kind) -> i32) -> i32 {
    let count = |kind: Kind| kind.per_army() as i32;
    kinds.map(|kind| count(kind) * value(kind)).sum::<i32>() / kinds.map(count).sum::<i32>()
}
