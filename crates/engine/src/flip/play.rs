//! The computer's action at each strength, its hints and its reviews.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::flip::{Action, Game, Position};
use luzhanqi_rules::{Bitboard, Piece};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::worker::{Lapses, Worker};
use super::{Choice, Player, Style};
use crate::Strength;
use crate::review::Verdict;
use crate::search::table::TableMemory;
use crate::tuning::flip::{HINT_NODES, REVIEW_NODES, STYLES};
use crate::variant::{Budget, Finding, Limits, turn_rng};

impl Player {
    /// The computer's action, which depends only on the strength, the seed and the game so far.
    /// `None` when the game is over or `stop` was raised.
    pub fn choose_move(&self, game: &Game, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Action> {
        Some(self.choose_in_style(game, &STYLES[usize::from(strength.get()) - 1], seed, stop)?.action)
    }

    /// The same for any style, with what the search made of the action.
    pub fn choose_in_style(&self, game: &Game, style: &Style, seed: u64, stop: &AtomicBool) -> Option<Choice> {
        let (choices, _) = self.think(game, style, Budget::new(Limits::nodes(style.nodes), stop), seed, None)?;
        Some(choices[0]).filter(|_| !stop.load(Ordering::Relaxed))
    }

    /// A strong action. `None` when the game is over or `stop` was raised.
    pub fn hint(&self, game: &Game, stop: &AtomicBool) -> Option<Action> {
        Some(self.choose_in_style(game, &Style { nodes: HINT_NODES, ..Style::FLAWLESS }, 0, stop)?.action)
    }

    /// The best action within the limits, however soon it is stopped. `None` when the game is over.
    pub fn search(&self, game: &Game, limits: Limits, seed: u64, stop: &AtomicBool) -> Option<Finding<Action>> {
        self.think(game, &Style::FLAWLESS, Budget::new(limits, stop), seed, None).map(|(_, finding)| finding)
    }

    /// Judges playing this next. `None` when it is illegal or `stop` was raised.
    pub fn review(&self, game: &Game, played: Action, stop: &AtomicBool) -> Option<Verdict<Action>> {
        let budget = Budget::new(Limits::nodes(REVIEW_NODES), stop);
        let (choices, finding) = self.think(game, &Style::FLAWLESS, budget, 0, Some(played))?;
        let played = choices.iter().find(|choice| choice.action == played && !stop.load(Ordering::Relaxed))?;
        Some(Verdict::new(finding.best, finding.chance, played.chance()))
    }

    /// The choices, the best first.
    fn think(
        &self,
        game: &Game,
        style: &Style,
        budget: Budget,
        seed: u64,
        kept: Option<Action>,
    ) -> Option<(Vec<Choice>, Finding<Action>)> {
        let position = game.position();
        let rng = &mut turn_rng(seed, game.plies().len());
        let considered: Bitboard = position.face_down().sample(rng, style.flips).into_iter().collect();
        let mut actions = position.legal_actions();
        actions.retain(|&action| !matches!(action, Action::Flip(station) if !considered.has(station)));
        actions.first()?;
        // Whatever the style, a flag within reach is taken: that wins at the first depth.
        let mut choices =
            Vec::from_iter(actions.into_iter().map(|action| Choice::new(action, rng.random_range(0..=style.whim))));
        let mut table = TableMemory::new(budget.limits.nodes.saturating_mul(4).clamp(1 << 10, 1 << 21) as usize);
        let mut worker = Worker::new(&self.network, table.for_next_search(), budget, style.lapses(position, rng), game);
        let depth = worker.deepen(&mut choices, kept);
        let finding =
            Finding { best: choices[0].action, chance: choices[0].chance(), depth, nodes: worker.budget.nodes };
        Some((choices, finding))
    }
}

impl Style {
    fn lapses(&self, position: &Position, rng: &mut impl Rng) -> Lapses {
        let enemies = position.turn().map_or(Bitboard::EMPTY, |side| position.mobile(!side));
        let unflipped = Piece::all().filter(|&piece| position.unflipped(piece) > 0);
        let remembered = unflipped.clone().choose(rng);
        Lapses {
            overlooked: enemies.filter(|_| rng.random_ratio(self.overlooks, 100)).collect(),
            forgotten: unflipped
                .filter(|&piece| Some(piece) != remembered && rng.random_ratio(self.forgets, 100))
                .collect(),
        }
    }
}
