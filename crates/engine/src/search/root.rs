//! The root: deepening one ply at a time, inside a narrow window, for each line that is asked for.

use std::cmp::Reverse;

use luzhanqi_rules::{Move, Position};

use super::history::NO_ARRIVAL;
use super::node::{Window, late_move_reduction};
use super::worker::{Node, Worker};
use super::{Analysis, Candidate, Line, MAX_DEPTH};
use crate::Score;
use crate::score::{INFINITE, PROVEN};
use crate::tuning::{ASPIRATION_DEPTH, ASPIRATION_WINDOW, PROOF_MARGIN};

struct RootMove {
    candidate: Candidate,
    /// From the last search in which the move was the best.
    score: i32,
    replies: Vec<Move>,
}

impl Worker<'_> {
    pub fn deepen(&mut self, position: &Position, report: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        let request = self.shared.request;
        let mut moves = self.root_moves(position);
        let lines = request.lines.max(1).min(moves.len());
        let mut analysis = None;
        for depth in 1..=request.depth.clamp(1, MAX_DEPTH) {
            for line in 0..lines {
                self.search_in_narrow_window(position, &mut moves[line..], depth as i32);
            }
            moves[..lines].sort_by_key(|root_move| Reverse(root_move.score));
            let (depth, longest) =
                (depth - u32::from(self.is_stopped), moves[..lines].iter().map(RootMove::plies_to_end).max()?);
            self.may_stop = true;
            let lines = moves[..lines].iter().map(RootMove::line).collect();
            report(analysis.insert(Analysis { depth, nodes: self.check_limits(), lines }));
            // Reductions hide quick wins, so a proven end is trusted only from well beyond it.
            if self.is_stopped || depth >= longest.saturating_add(longest.min(PROOF_MARGIN) + 2) {
                break;
            }
        }
        analysis
    }

    /// Fights first, then by history.
    fn root_moves(&self, position: &Position) -> Vec<RootMove> {
        let mut candidates = match &self.shared.request.candidates {
            Some(candidates) => candidates.iter().copied().filter(|it| position.check(it.mv).is_ok()).collect(),
            None => position.legal_moves().into_iter().map(|mv| Candidate { mv, bias: 0 }).collect::<Vec<_>>(),
        };
        let remembered = self.shared.table.probe(position.key(), 0).and_then(|entry| entry.mv);
        candidates.sort_by_cached_key(|&Candidate { mv, .. }| {
            let merit = self.history.merits(position, NO_ARRIVAL, mv.from)(mv.to);
            Reverse((Some(mv) == remembered, position.fight(mv).is_some(), merit))
        });
        candidates.into_iter().map(|candidate| RootMove { candidate, score: 0, replies: Vec::new() }).collect()
    }

    /// Expects about the last depth's score, and widens the window whenever that proves wrong.
    fn search_in_narrow_window(&mut self, position: &Position, moves: &mut [RootMove], depth: i32) {
        let mut margin = if depth >= ASPIRATION_DEPTH { ASPIRATION_WINDOW } else { 2 * INFINITE };
        let below =
            |score: i32, margin: i32| if score <= -PROVEN { -INFINITE } else { (score - margin).max(-INFINITE) };
        let above = |score: i32, margin: i32| if score >= PROVEN { INFINITE } else { (score + margin).min(INFINITE) };
        let mut window = Window { alpha: below(moves[0].score, margin), beta: above(moves[0].score, margin) };
        while !self.is_stopped {
            let score = self.search_root(position, moves, depth, window);
            margin *= 2;
            if score <= window.alpha {
                window.alpha = below(score, margin);
            } else if score >= window.beta {
                window.beta = above(score, margin);
            } else {
                break;
            }
        }
    }

    /// Brings each move that proves the best so far to the front.
    fn search_root(&mut self, position: &Position, moves: &mut [RootMove], depth: i32, mut window: Window) -> i32 {
        let root = Node { position, parent: position, mv: None, ply: 0 };
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let Candidate { mv, bias } = moves[index].candidate;
            let after = position.after_legal(mv);
            let child = root.child(Some(mv), &after);
            let unbiased = Window { alpha: shifted(window.alpha, -bias), beta: shifted(window.beta, -bias) };
            let score = if index == 0 {
                self.score_child(&child, depth - 1, unbiased)
            } else {
                let is_quiet = position.fight(mv).is_none();
                let reduction = if is_quiet { late_move_reduction(depth, index as i32, 0) - 1 } else { 0 };
                self.score_later_child(&child, depth - 1, reduction.max(0), unbiased)
            };
            if self.is_stopped {
                break;
            }
            let score = shifted(score, bias);
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                moves[index].score = score;
                moves[index].replies.clear();
                moves[index].replies.extend(&self.lines[1]);
                moves[..=index].rotate_right(1);
                if score >= window.beta {
                    break;
                }
            }
        }
        best
    }
}

/// No liking for a move outweighs a proven win or loss.
fn shifted(score: i32, bias: i32) -> i32 {
    if score.abs() >= PROVEN { score } else { score + bias }
}

impl RootMove {
    fn plies_to_end(&self) -> u32 {
        Score(self.score).plies_to_end().unwrap_or(u32::MAX)
    }

    fn line(&self) -> Line {
        Line { score: Score(self.score), moves: [&[self.candidate.mv], &self.replies[..]].concat() }
    }
}
