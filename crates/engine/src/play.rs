//! The computer's move at each strength.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::{Bitboard, Fight, Game, Move, Position, Station, board};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::Strength;
use crate::search::{Candidate, Engine, Request, Sight};
use crate::tuning::{ADVANCE_BONUS, ENDING_NODES_FACTOR, ENDING_PIECES, HINT_NODES, STYLES, Style};

/// The computer's move, which depends only on the strength, the seed and the game so far.
/// `None` when the game is over or `stop` was raised.
pub fn choose_move(game: &Game, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Move> {
    let (position, style) = (game.position(), &STYLES[usize::from(strength.get()) - 1]);
    // The ply is mixed in so that a level does not repeat its error when a position recurs.
    let mut rng = Pcg64Mcg::seed_from_u64(seed ^ position.key().wrapping_add(game.moves().len() as u64));
    let candidates = sensible_moves(position).into_iter().map(|mv| style.weigh(position, mv, &mut rng)).collect();
    let request = Request {
        candidates: Some(candidates),
        sight: style.sight(position, &mut rng),
        ..Request::nodes(style.budget(position))
    };
    best_move(game, &request, stop)
}

/// A strong move for the side to move. `None` when the game is over or `stop` was raised.
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Move> {
    best_move(game, &Request::nodes(HINT_NODES), stop)
}

fn best_move(game: &Game, request: &Request, stop: &AtomicBool) -> Option<Move> {
    let analysis = Engine::for_nodes(request.nodes).search(game, request, stop)?;
    (!stop.load(Ordering::Relaxed)).then(|| analysis.best_move())
}

/// The legal moves but those that throw a piece away, unless there are no others.
fn sensible_moves(position: &Position) -> Vec<Move> {
    let is_wasteful = |mv: Move| match position.fight(mv) {
        Some(fight) => fight == Fight::DefenderWins,
        None => board::HEADQUARTERS.has(mv.to),
    };
    let (wasteful, sensible): (Vec<_>, Vec<_>) = position.legal_moves().into_iter().partition(|&mv| is_wasteful(mv));
    if sensible.is_empty() { wasteful } else { sensible }
}

impl Style {
    fn budget(&self, position: &Position) -> u64 {
        let is_ending = position.mobile(!position.turn()).len() <= ENDING_PIECES;
        let longest = STYLES[STYLES.len() - 1].nodes;
        if is_ending { longest.min(self.nodes * ENDING_NODES_FACTOR) } else { self.nodes }
    }

    /// A liking for the move that owes nothing to its merit. The looser the style, the more it likes going forward.
    fn weigh(&self, position: &Position, mv: Move, rng: &mut Pcg64Mcg) -> Candidate {
        let progress = |station: Station| station.seen_by(position.turn()).rank();
        let presses = progress(mv.to) > progress(mv.from) || position.fight(mv).is_some();
        let urge = if presses { self.whim * ADVANCE_BONUS / 100 } else { 0 };
        Candidate { mv, bias: rng.random_range(0..=self.whim) + urge }
    }

    /// Overlooks some enemy pieces altogether, and the rail runs of others.
    fn sight(&self, position: &Position, rng: &mut Pcg64Mcg) -> Sight {
        let mut sight = Sight::default();
        for enemy in position.mobile(!position.turn()) {
            if rng.random_ratio(self.overlooks_piece, 100) {
                sight.limit(enemy, Bitboard::EMPTY);
            } else if rng.random_ratio(self.overlooks_run, 100) {
                sight.limit(enemy, board::steps(enemy));
            }
        }
        sight
    }
}
