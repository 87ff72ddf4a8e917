//! The search of one position below the root.

use arrayvec::ArrayVec;
use luzhanqi_rules::{Move, Position};

use super::ordering::Picker;
use super::quiescence::quiesce;
use super::table::{Bound, Entry};
use super::worker::{Node, Worker};
use crate::score::{INFINITE, PROVEN, WIN};
use crate::tuning::*;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    #[inline(always)]
    pub fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

with_best_instructions! {
    fn search(worker: &mut Worker, node: &Node, depth: i32, window: Window) -> i32 {
        worker.search_node(node, depth, window)
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Outlook {
    depth: i32,
    evaluation: i32,
    is_improving: bool,
    remembered: Option<Move>,
}

impl Worker<'_> {
    /// A child's score for the side that moved to it.
    #[inline(always)]
    pub fn score_child(&mut self, child: &Node, depth: i32, Window { alpha, beta }: Window) -> i32 {
        if depth <= 0 {
            -quiesce(self, child, -beta, -alpha)
        } else {
            -search(self, child, depth, Window { alpha: -beta, beta: -alpha })
        }
    }

    /// Scores a move that is expected to fail: cheaply first, and properly only if it does not.
    #[inline(always)]
    pub fn score_later_child(&mut self, child: &Node, depth: i32, reduction: i32, window: Window) -> i32 {
        let (reduced, probe) = ((depth - reduction).max(depth.min(1)), Window::just_above(window.alpha));
        let mut score = self.score_child(child, reduced, probe);
        if score > window.alpha && reduced < depth {
            score = self.score_child(child, depth, probe);
        }
        if score > window.alpha && score < window.beta {
            score = self.score_child(child, depth, window);
        }
        score
    }

    #[inline(always)]
    fn search_node(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        let (position, ply) = (node.position, node.ply);
        self.lines[ply].clear();
        if let Some(score) = self.enter(node) {
            return score;
        }
        // No line from here can beat a win that was found nearer the root.
        if window.alpha >= WIN - ply as i32 - 1 || self.is_stopped {
            return window.alpha;
        }

        // Evaluating first gives the table's entry time to arrive from memory.
        let evaluation = self.evaluate(node);
        let entry = self.shared.table.probe(position.key(), ply);
        if let Some(entry) = entry
            && !window.is_open()
            && entry.depth >= depth
            && entry.improves_on(window.beta)
        {
            return entry.score;
        }

        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let is_improving = ply < 2 || evaluation > self.frames[ply - 2].evaluation;
        let remembered = entry.and_then(|entry| entry.mv);
        let is_flag_threatened = !position.flag_attackers(position.turn()).is_empty();

        if !is_flag_threatened && !window.is_open() && window.beta.abs() < PROVEN {
            let informed = entry.filter(|entry| entry.improves_on(evaluation) && entry.score.abs() < PROVEN);
            let evaluation = informed.map_or(evaluation, |entry| entry.score);
            let outlook = Outlook { depth, evaluation, is_improving, remembered };
            if let Some(score) = self.cut_without_moving(node, outlook, window.beta) {
                return score;
            }
        }
        self.try_moves(node, Outlook { depth, evaluation, is_improving, remembered }, window)
    }

    /// A score of at least `beta`, if the mover is far ahead or stays ahead even after passing.
    #[inline(always)]
    fn cut_without_moving(&mut self, node: &Node, outlook: Outlook, beta: i32) -> Option<i32> {
        let (Outlook { depth, evaluation, .. }, position) = (outlook, node.position);
        if evaluation < beta || is_zugzwang_likely(position) {
            return None;
        }
        let margin = STANDING_CUT_MARGIN * (2 * depth - i32::from(outlook.is_improving)) / 2;
        if depth <= STANDING_CUT_DEPTH && evaluation - margin >= beta {
            return Some((evaluation + beta) / 2);
        }
        if depth < NULL_MOVE_DEPTH || node.mv.is_none() {
            return None;
        }
        let passed = position.after_pass();
        self.shared.table.prefetch(passed.key());
        let depth = depth - 1 - NULL_MOVE_REDUCTION - depth / NULL_MOVE_DEPTH_DIVISOR;
        let score = self.score_child(&node.child(None, &passed), depth, Window::just_above(beta - 1));
        (score >= beta).then_some(if score >= PROVEN { beta } else { score })
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node, outlook: Outlook, mut window: Window) -> i32 {
        let (position, ply, depth) = (node.position, node.ply, outlook.depth);
        let (frame, sight, is_principal) = (self.frames[ply], self.sight(position), window.is_open());
        let mut picker = Picker::new(outlook.remembered, frame.killer, frame.previous);
        let (mut best, mut best_move, mut tried) = (-INFINITE, None, 0);
        let mut failed_quiet_moves = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, sight, self.history) {
            let mut after = *position;
            after.follow(position, mv);
            if depth > 1 {
                self.shared.table.prefetch(after.key());
            }
            let is_quiet = !position.occupied().has(mv.to);
            let threatens_flag = !after.flag_attackers(after.turn()).is_empty();

            let child = node.child(Some(mv), &after);
            let score = if tried == 0 {
                self.score_child(&child, depth - 1, window)
            } else {
                let mut reduction = 0;
                if depth >= REDUCTION_DEPTH && is_quiet && !threatens_flag {
                    let merit = self.history.merits(position, frame.previous, mv.from)(mv.to);
                    reduction = late_move_reduction(depth, tried, merit) - i32::from(is_principal);
                }
                self.score_later_child(&child, depth - 1, reduction.max(0), window)
            };
            if self.is_stopped {
                return window.alpha;
            }
            tried += 1;
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_move) = (score, Some(mv));
                if is_principal {
                    self.extend_line(ply, mv);
                }
                if score >= window.beta {
                    if is_quiet {
                        self.frames[ply].killer = Some(mv);
                        self.history.learn(position, frame.previous, mv, &failed_quiet_moves, depth);
                    }
                    break;
                }
            }
            if is_quiet && !failed_quiet_moves.is_full() {
                failed_quiet_moves.push(mv);
            }
            picker.has_seen_enough = best > -PROVEN && outlook.has_seen_enough(tried);
        }

        if best == -INFINITE {
            // Either nothing saves the flag, or a weak level has overlooked every move.
            let is_flag_lost = !position.flag_attackers(position.turn()).is_empty();
            return if is_flag_lost { ply as i32 + 2 - WIN } else { outlook.evaluation };
        }
        let bound = match best_move {
            None => Bound::AtMost,
            Some(_) if best >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.shared.table.store(position.key(), ply, Entry { mv: best_move, score: best, depth, bound });
        best
    }
}

impl Outlook {
    /// Whether the remaining quiet moves come too late in the order to matter.
    #[inline(always)]
    fn has_seen_enough(&self, tried: i32) -> bool {
        tried >= (LATE_MOVES_BASE + self.depth * self.depth) >> i32::from(!self.is_improving)
    }
}

/// With few pieces, having to move may be what loses. A lone enemy is cornered by the same means.
#[inline(always)]
fn is_zugzwang_likely(position: &Position) -> bool {
    position.mobile(position.turn()).len() < NULL_MOVE_PIECES || position.mobile(!position.turn()).len() == 1
}

/// The plies by which a quiet move is searched less, growing with the logarithms of the depth and of its place.
#[inline(always)]
pub fn late_move_reduction(depth: i32, tried: i32, merit: i32) -> i32 {
    // In 16ths, by a straight line between the powers of two.
    let log2 = |value: i32| 16 * (value.ilog2() as i32 - 1) + ((16 * value) >> value.ilog2());
    let lateness = REDUCTION_SLOPE * log2(depth) * log2(tried + 1) / 256;
    (REDUCTION_BASE + lateness - merit / REDUCTION_HISTORY_DIVISOR) / 1024
}
