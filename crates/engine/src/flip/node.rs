//! Alpha-beta below the root. A flip there is mostly stood in for by a pass, as some flip is usually harmless.

use luzhanqi_rules::flip::Ply;
use luzhanqi_rules::{Bitboard, Side};

use super::ordering::Moves;
use super::step::Window;
use super::worker::Worker;
use crate::score::{INFINITE, PROVEN};
use crate::search::table::{Bound, Entry};
use crate::tuning::flip::{
    FEW_FACE_DOWN, LATE_MOVES_BASE, PASS_REDUCTION, QUIESCENCE_PLIES, STANDING_CUT_DEPTH, STANDING_CUT_MARGIN,
};
use crate::tuning::{NULL_MOVE_DEPTH, NULL_MOVE_PIECES, NULL_MOVE_REDUCTION};

impl Worker<'_> {
    pub fn search(&mut self, ply: usize, depth: i32, window: Window) -> i32 {
        let position = self.frames[ply].position;
        let side = self.frames[ply].turn();
        let is_narrow = window.beta - window.alpha == 1;
        let known = self.table.probe(position.key(), ply);
        if let Some(known) = known.filter(|known| is_narrow && known.depth >= depth && known.improves_on(window.beta)) {
            return known.score;
        }
        let standing = self.evaluate(ply);
        let may_cut = is_narrow && window.beta.abs() < PROVEN;
        if may_cut && depth <= STANDING_CUT_DEPTH && standing - STANDING_CUT_MARGIN * depth >= window.beta {
            return standing;
        }
        self.complete(ply);

        let mut best = self.best_flip(ply, depth, window, standing);
        let mut best_move = None;
        let mut moves = Moves::default();
        if best < window.beta {
            moves.add_fights(&position, self.attackers(ply, side), Bitboard::ALL, false);
            moves.add_quiet(&position, side, &self.history);
            known.and_then(|known| known.mv).into_iter().for_each(|mv| moves.put_first(mv));
        }
        for late in 0.. {
            let Some(mv) = moves.take_best().filter(|_| best < window.beta && !self.is_stopped) else { break };
            let is_quiet = !position.occupied().has(mv.to);
            if is_quiet && is_narrow && best > -PROVEN && late as i32 >= LATE_MOVES_BASE + 2 * depth * depth {
                break;
            }
            let score = self.try_move(ply, mv, depth - 1, Window { alpha: window.alpha.max(best), ..window }, late);
            if is_quiet {
                self.history.note(side, mv, depth, score >= window.beta);
            }
            if score > best.max(window.alpha) {
                best_move = Some(mv);
            }
            best = best.max(score);
        }
        // With its only attackers overlooked, a side may seem to have no move.
        let score = if best == -INFINITE { standing } else { best };
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.table.store(position.key(), ply, Entry { mv: best_move, score, depth, bound });
        score
    }

    /// What the side to move gets without moving a piece, or less than any score if it must move one.
    fn best_flip(&mut self, ply: usize, depth: i32, window: Window, standing: i32) -> i32 {
        let frame = &self.frames[ply];
        let face_down = frame.position.face_down();
        let has_spare_moves = Side::BOTH.iter().all(|&side| frame.position.mobile(side).len() >= NULL_MOVE_PIECES);
        let reduced = (depth - 1 - PASS_REDUCTION).max(0);
        match face_down.len() {
            // With nothing to flip a pass is no move, but a lead that survives one is safe.
            0 if has_spare_moves && !frame.follows_pass && depth >= NULL_MOVE_DEPTH && standing >= window.beta => {
                let score =
                    self.try_step(ply, None, (depth - NULL_MOVE_REDUCTION - 1).max(0), Window::above(window.beta - 1));
                if score >= window.beta { window.beta } else { -INFINITE }
            }
            0..=FEW_FACE_DOWN => {
                let flips = face_down.map(|station| self.try_flip(ply, station, reduced, |_, _| {}));
                flips.fold(-INFINITE, i32::max)
            }
            _ if frame.follows_pass => standing,
            _ => self.try_step(ply, None, reduced, window),
        }
    }

    /// Only fights, which either side may decline, and after a few only those that strike back.
    pub fn quiesce(&mut self, ply: usize, depth: i32, window: Window) -> i32 {
        let mut best = self.evaluate(ply);
        if best >= window.beta {
            return best;
        }
        let within = if depth > -QUIESCENCE_PLIES { Bitboard::ALL } else { self.frames[ply].arrival };
        let mut fights = Moves::default();
        fights.add_fights(&self.frames[ply].position, self.attackers(ply, self.frames[ply].turn()), within, true);
        let mut next = fights.take_best();
        if next.is_some() {
            self.complete(ply);
        }
        while let Some(mv) = next.filter(|_| best < window.beta) {
            let window = Window { alpha: window.alpha.max(best), ..window };
            best = best.max(self.try_step(ply, Some(Ply::Move(mv)), depth - 1, window));
            next = fights.take_best();
        }
        best
    }
}
