//! Plays out the fights at the end of a line, so that only calm positions are evaluated.

use super::exchange::exchange;
use super::ordering::Queue;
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
        let (position, ply) = (node.position, node.ply);
        self.lines[ply].clear();
        if let Some(score) = self.enter(node) {
            return score;
        }
        let evaluation = self.evaluate(node);

        // The mover may decline to fight, unless its flag is about to fall.
        let raiders = position.flag_attackers(position.turn());
        let (mut best, targets) =
            if raiders.is_empty() { (evaluation, position.occupied()) } else { (ply as i32 + 2 - WIN, raiders) };
        if best >= beta {
            return best;
        }
        alpha = alpha.max(best);

        let mut queue = Queue::new();
        queue.add_fights(position, targets, self.sight(position));
        while let Some(mv) = queue.pop() {
            let mut after = *position;
            after.follow(position, mv);
            let is_forcing = !raiders.is_empty() || !after.flag_attackers(after.turn()).is_empty();
            if !is_forcing && exchange(position, mv, &after) < 0 {
                continue;
            }
            let score = -quiesce(self, &node.child(Some(mv), &after), -beta, -alpha);
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if score >= beta {
                    break;
                }
                self.extend_line(ply, mv);
            }
        }
        best
    }
}
