//! The computer's move at each strength.

use std::sync::atomic::{AtomicBool, Ordering};

use luzhanqi_rules::{Bitboard, Fight, Game, Kind, Move, Position, Station, board};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::Strength;
use crate::search::{Candidate, Engine, Request, Sight};
use crate::tuning::{ADVANCE_BONUS, HINT_NODES, HUNT_NODES_FACTOR, HUNT_PLIES, HUNTERS, STYLES, Style};

/// The computer's move, which depends only on the strength, the seed and the game so far.
/// `None` when the game is over or `stop` was raised.
pub fn choose_move(game: &Game, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Move> {
    let (position, style) = (game.position(), STYLES[usize::from(strength.get()) - 1]);
    let style = if is_hunt(game) { style.hunting() } else { style };
    // The ply is mixed in so that a level does not repeat its error when a position recurs.
    let mut rng = Pcg64Mcg::seed_from_u64(seed ^ position.key().wrapping_add(game.moves().len() as u64));
    let candidates = sensible_moves(position).into_iter().map(|mv| style.weigh(position, mv, &mut rng)).collect();
    let request =
        Request { candidates: Some(candidates), sight: style.sight(position, &mut rng), ..Request::nodes(style.nodes) };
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

/// Whether the mover must corner a lone enemy to win, having nothing left that opens a way through mines.
fn is_hunt(game: &Game) -> bool {
    let (position, side) = (game.position(), game.position().turn());
    let clears_mines = |kind| Fight::between(kind, Kind::Mine) != Fight::DefenderWins;
    position.mobile(!side).len() == 1
        && position.mobile(side).len() >= HUNTERS
        && !position.mobile(side).any(|station| position.kind_at(station).is_some_and(clears_mines))
        && game.since_last_fight().len() <= HUNT_PLIES
}

impl Style {
    /// Cornering a piece leaves no room for a loose move.
    fn hunting(self) -> Self {
        let longest = STYLES[STYLES.len() - 1];
        Self { nodes: longest.nodes.min(self.nodes * HUNT_NODES_FACTOR), ..longest }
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
