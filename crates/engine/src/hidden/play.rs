//! The computer's move at each strength, its hints and its reviews.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::Move;
use luzhanqi_rules::hidden::Knowledge;

use super::Player;
use super::rated::Rated;
use super::thought::Thought;
use crate::Strength;
use crate::review::Verdict;
use crate::tuning::hidden::{FULL_STYLE, HINT_STYLE, REVIEW_STYLE, STYLES, Style};
use crate::variant::{Budget, Finding, Limits};

impl Player {
    /// The computer's move, which depends only on the strength, the seed and what the seat knows.
    /// `None` when the seat has no move or `stop` was raised.
    pub fn choose_move(&self, knowledge: &Knowledge, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Move> {
        Some(
            Rated::best(self.moves_in_style(knowledge, &STYLES[usize::from(strength.get()) - 1], seed, None, stop)?)?
                .mv,
        )
    }

    /// A strong move. `None` when the seat has no move or `stop` was raised.
    pub fn hint(&self, knowledge: &Knowledge, stop: &AtomicBool) -> Option<Move> {
        Some(Rated::best(self.moves_in_style(knowledge, &HINT_STYLE, 0, None, stop)?)?.mv)
    }

    /// Judges playing this next. `None` when it is illegal or `stop` was raised.
    pub fn review(&self, knowledge: &Knowledge, played: Move, stop: &AtomicBool) -> Option<Verdict<Move>> {
        let moves = self.moves_in_style(knowledge, &REVIEW_STYLE, 0, Some(played), stop)?;
        let played = *moves.iter().find(|rated| rated.mv == played)?;
        let best = Rated::best(moves)?;
        Some(Verdict::new(best.mv, best.fair_chance(), best.fair_chance() - (best.merit() - played.merit())))
    }

    /// The best move within the limits, however soon it is stopped. `None` when the seat has no move.
    pub fn search(&self, knowledge: &Knowledge, limits: Limits, seed: u64, stop: &AtomicBool) -> Option<Finding<Move>> {
        let thought = Thought::of(self, knowledge, &FULL_STYLE, Budget::new(limits, stop), seed, None)?;
        let best = Rated::best(thought.moves)?;
        Some(Finding {
            best: best.mv,
            chance: best.fair_chance(),
            depth: limits.depth.clamp(1, 3),
            nodes: thought.budget.nodes,
        })
    }

    fn moves_in_style(
        &self,
        knowledge: &Knowledge,
        style: &Style,
        seed: u64,
        kept: Option<Move>,
        stop: &AtomicBool,
    ) -> Option<Vec<Rated>> {
        let thought = Thought::of(self, knowledge, style, Budget::new(Limits::nodes(style.nodes), stop), seed, kept)?;
        (!stop.load(Ordering::Relaxed)).then_some(thought.moves)
    }
}
