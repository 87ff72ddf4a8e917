//! What the open game's engine makes of each move, over sampled enemy armies.
//!
//! It knows tactics and how to hold a flag, but believes that both sides see everything. The hidden network knows
//! what a secret is worth. Their blend is far stronger than either.

use std::sync::atomic::AtomicBool;

use luzhanqi_rules::{Game, Position};

use super::rated::Rated;
use super::thought::Thought;
use crate::Score;
use crate::search::{Engine, Request};
use crate::tuning::hidden::{CANDIDATES, NARROWING, OPEN_SCORE_LIMIT, OPEN_SHARPNESS};
use crate::variant::chance;

/// The logit in a hidden game that goes with a score of the open one, where a lead counts for more.
pub fn logit_if_hidden(score: Score) -> f32 {
    OPEN_SHARPNESS * score.0.clamp(-OPEN_SCORE_LIMIT, OPEN_SCORE_LIMIT) as f32 / Score::PER_LOGIT as f32
}

impl Thought<'_> {
    /// Tries the moves against so many armies, dropping the worst as the means settle.
    pub fn take_counsel(&mut self, armies: usize) {
        let mut engine = Engine::for_nodes(0);
        let mut heard = 0;
        for _ in 0..armies {
            if self.moves.len() < 2 && heard > 0 || self.budget.is_spent() {
                break;
            }
            let Some(position) = self.sampler.next_position(&self.memory.view, &mut self.rng) else { continue };
            heard += 1;
            self.budget.nodes += hear(&mut engine, position, &mut self.moves, heard);
            self.keep_best((NARROWING / heard).max(CANDIDATES));
        }
    }
}

/// Searches each move one ply deep, with the fights that follow, and adds that to its mean. Gives the nodes.
fn hear(engine: &mut Engine, position: Position, moves: &mut [Rated], heard: usize) -> u64 {
    let request = Request { depth: 1, lines: moves.len(), ..Request::impartial(u64::MAX) };
    let request = request.among(moves.iter().map(|rated| rated.mv));
    let Some(analysis) = engine.search(&Game::from(position), &request, &AtomicBool::new(false)) else { return 0 };
    for line in &analysis.lines {
        if let Some(rated) = moves.iter_mut().find(|rated| rated.mv == line.moves[0]) {
            let mean = rated.counsel.unwrap_or(0.0);
            rated.counsel = Some(mean + (chance(logit_if_hidden(line.score)) - mean) / heard as f32);
        }
    }
    analysis.nodes
}
