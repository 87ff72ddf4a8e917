//! Plays out the fights at the end of a line, so that only calm positions are evaluated.

use luzhanqi_rules::Move;

use super::exchange::exchange;
use super::ordering::Queue;
use super::table::{Bound, Entry};
use super::worker::{Node, Worker};
use crate::score::WIN;

with_best_instructions! {
    pub fn quiesce(worker: &mut Worker, node: &Node, alpha: i32, beta: i32) -> i32 {
        worker.play_out_fights(node, alpha, beta)
    }
}

impl Worker<'_> {
    #[inline(always)]
    fn play_out_fights(&mut self, node: &Node, mut alpha: i32, beta: i32) -> i32 {
        let (position, ply, table) = (node.position, node.ply, self.shared.table);
        self.lines[ply].clear();
        if let Some(score) = self.enter(node) {
            return score;
        }
        let evaluation = self.evaluate(node);
        if let Some(entry) = table.probe(position.key(), ply)
            && beta - alpha == 1
            && entry.improves_on(beta)
        {
            return entry.score;
        }

        // The mover may decline to fight, unless its flag is about to fall.
        let raiders = position.flag_attackers(position.turn());
        let (mut best, targets) =
            if raiders.is_empty() { (evaluation, position.occupied()) } else { (ply as i32 + 2 - WIN, raiders) };
        if best >= beta {
            return best;
        }
        alpha = alpha.max(best);

        let (mut queue, mut best_move) = (Queue::new(), None::<Move>);
        queue.add_fights(position, targets, self.sight(position));
        while let Some(mv) = queue.pop() {
            let after = position.after_legal(mv);
            table.prefetch(after.key());
            let is_forcing = !raiders.is_empty() || !after.flag_attackers(after.turn()).is_empty();
            if !is_forcing && exchange(position, mv, &after) < 0 {
                continue;
            }
            let score = -quiesce(self, &node.child(Some(mv), &after), -beta, -alpha);
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if score >= beta {
                    break;
                }
                self.extend_line(ply, mv);
            }
        }
        let bound = if best >= beta { Bound::AtLeast } else { Bound::AtMost };
        table.store(position.key(), ply, Entry { mv: best_move, score: best, depth: 0, bound });
        best
    }
}
