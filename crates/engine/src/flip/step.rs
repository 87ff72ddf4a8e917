//! The score of one step down the tree: a move, a flip or a pass.

use luzhanqi_rules::flip::Ply;
use luzhanqi_rules::{Move, Piece, Station};

use super::worker::Worker;
use crate::Score;
use crate::score::INFINITE;
use crate::tuning::flip::LARGEST_SCORE;
use crate::variant::{chance, logit};

/// The scores between which the exact one matters.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }
}

pub fn chance_of(score: i32) -> f32 {
    chance(score as f32 / Score::PER_LOGIT as f32)
}

impl Worker<'_> {
    /// The score of a step from `ply`, for the side that takes it, with `depth` plies to follow.
    pub fn try_step(&mut self, ply: usize, step: Option<Ply>, depth: i32, window: Window) -> i32 {
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        -self.enter(ply, step).unwrap_or_else(|| match depth {
            ..=0 => self.quiesce(ply + 1, depth, window),
            _ => self.search(ply + 1, depth, window),
        })
    }

    /// The score of a flip: the mean winning chance over what it may turn up, each of which `report` is told.
    pub fn try_flip(&mut self, ply: usize, station: Station, depth: i32, mut report: impl FnMut(Piece, i32)) -> i32 {
        let mut total = 0.0;
        let mut draws = 0.0;
        for piece in Piece::all() {
            let count = self.frames[ply].position.unflipped(piece) as f32;
            if count > 0.0 && (ply > 0 || !self.lapses.forgotten.contains(&piece)) {
                let score = self.try_step(ply, Some(Ply::Flip(station, piece)), depth, Window::FULL);
                report(piece, score);
                total += count * chance_of(score);
                draws += count;
            }
        }
        ((logit(total / draws) * Score::PER_LOGIT as f32) as i32).clamp(-LARGEST_SCORE, LARGEST_SCORE)
    }

    /// A move that comes `late` is first tried less deeply, and only for whether it is the best so far.
    pub fn try_move(&mut self, ply: usize, mv: Move, depth: i32, window: Window, late: u32) -> i32 {
        let step = Some(Ply::Move(mv));
        if late == 0 || depth <= 0 {
            return self.try_step(ply, step, depth, window);
        }
        let is_quiet = !self.frames[ply].position.occupied().has(mv.to);
        let reduction =
            if is_quiet && depth >= 2 { ((depth + 1).ilog2() * late.ilog2()).div_ceil(3) as i32 } else { 0 };
        let mut score = self.try_step(ply, step, (depth - reduction).max(1), Window::above(window.alpha));
        if score > window.alpha && (reduction > 0 || score < window.beta) {
            score = self.try_step(ply, step, depth, window);
        }
        score
    }
}
