//! The computer's move at each strength, its hints and its reviews.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::hidden::{Knowledge, Suspects};
use luzhanqi_rules::{Kind, Kinds, Move};
use rand::{Rng, RngExt};

use super::lookahead::Lookahead;
use super::memory::Memory;
use super::rating::{Rated, rate};
use super::{Player, believe};
use crate::Strength;
use crate::review::Verdict;
use crate::tuning::hidden::{HINT_NODES, REVIEW_NODES, STYLES, Style, TURNS};
use crate::variant::{Budget, Finding, Limits, turn_rng};

impl Player {
    /// The computer's move, which depends only on the strength, the seed and what the seat knows.
    /// `None` when the seat has no move or `stop` was raised.
    pub fn choose_move(&self, knowledge: &Knowledge, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Move> {
        let style = STYLES[usize::from(strength.get()) - 1];
        let (moves, _) = self.think(knowledge, &style, Budget::new(Limits::nodes(style.nodes), stop), seed, None)?;
        Some(Rated::best(moves)?.mv).filter(|_| !stop.load(Ordering::Relaxed))
    }

    /// A strong move. `None` when the seat has no move or `stop` was raised.
    pub fn hint(&self, knowledge: &Knowledge, stop: &AtomicBool) -> Option<Move> {
        Some(self.search(knowledge, Limits::nodes(HINT_NODES), 0, stop)?.best).filter(|_| !stop.load(Ordering::Relaxed))
    }

    /// The best move within the limits, however soon it is stopped. `None` when the seat has no move.
    pub fn search(&self, knowledge: &Knowledge, limits: Limits, seed: u64, stop: &AtomicBool) -> Option<Finding<Move>> {
        let (moves, nodes) = self.think(knowledge, &Style::FLAWLESS, Budget::new(limits, stop), seed, None)?;
        let best = Rated::best(moves)?;
        let depth = 1 + 2 * TURNS.min(limits.depth / 2);
        Some(Finding { best: best.mv, chance: best.chance.clamp(0.0, 1.0), depth, nodes })
    }

    /// Judges playing this next. `None` when it is illegal or `stop` was raised.
    pub fn review(&self, knowledge: &Knowledge, played: Move, stop: &AtomicBool) -> Option<Verdict<Move>> {
        let budget = Budget::new(Limits::nodes(REVIEW_NODES), stop);
        let (moves, _) = self.think(knowledge, &Style::FLAWLESS, budget, 0, Some(played))?;
        let played = *moves.iter().find(|rated| rated.mv == played && !stop.load(Ordering::Relaxed))?;
        Rated::best(moves).map(|best| Verdict::new(best.mv, best.chance, played.chance))
    }

    /// The moves worth playing, and the nodes that it took to find them.
    fn think(
        &self,
        knowledge: &Knowledge,
        style: &Style,
        budget: Budget,
        seed: u64,
        kept: Option<Move>,
    ) -> Option<(Vec<Rated>, u64)> {
        knowledge.legal_moves().first()?;
        let mut memory = Memory::new(knowledge.side(), knowledge.formation());
        knowledge.announcements().iter().for_each(|&heard| memory.follow(heard));
        memory.view = *knowledge.view();
        let mut rng = turn_rng(seed, knowledge.announcements().len());
        let belief = believe(&self.evidence, &memory, &style.recall(&memory, &mut rng));
        let overlooked =
            memory.view.army(!knowledge.side()).filter(|_| rng.random_ratio(style.overlooks, 100)).collect();
        let mut moves = rate(&self.network, &memory, &belief, overlooked);
        moves.iter_mut().for_each(|rated| *rated = rated.with_whim(style.whim, &mut rng));
        let mut lookahead = Lookahead { player: self, knowledge, memory: &memory, budget, rng };
        Some((lookahead.race(&belief, moves, kept), lookahead.budget.nodes))
    }
}

impl Style {
    /// What each enemy piece can be, with some pieces' fights forgotten. That a piece has moved stays in mind,
    /// and so does whatever is known of the flag.
    fn recall(&self, memory: &Memory, rng: &mut impl Rng) -> [Kinds; luzhanqi_rules::hidden::ARMY] {
        let at_the_start = *Suspects::default().kinds();
        std::array::from_fn(|piece| {
            let known = memory.view.suspects().kinds()[piece];
            let is_forgotten = rng.random_ratio(self.forgets, 100) && known.only() != Some(Kind::Flag);
            if is_forgotten { known | at_the_start[piece] & Kinds::MOBILE } else { known }
        })
    }
}
