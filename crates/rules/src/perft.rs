use crate::{Move, Position};

impl Position {
    /// Counts the move sequences of length `depth`.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut total = 0;
        if self.outcome().is_none() {
            self.for_each_mover(self.turn(), |from, destinations| {
                total += match depth {
                    1 => destinations.len() as u64,
                    _ => destinations.map(|to| self.after_legal(Move { from, to }).perft(depth - 1)).sum(),
                };
            });
        }
        total
    }
}
