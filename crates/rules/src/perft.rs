use crate::{Move, Position};

impl Position {
    /// Counts the move sequences of length `depth`.
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_through(depth, Self::perft)
    }

    /// One ply of that count, leaving the rest to `deeper`, which a caller may compile for its own processor.
    #[inline(always)]
    pub fn perft_through(&self, depth: u32, deeper: impl Fn(&Self, u32) -> u64) -> u64 {
        if depth == 0 {
            return 1;
        }
        if depth == 1 {
            return self.move_count();
        }
        let mut total = 0;
        if self.outcome().is_none() {
            self.for_each_mover(
                self.turn(),
                #[inline(always)]
                |from, destinations| {
                    for to in destinations {
                        let mut after = *self;
                        after.follow(self, Move { from, to });
                        total += if depth == 2 { after.move_count() } else { deeper(&after, depth - 1) };
                    }
                },
            );
        }
        total
    }

    #[inline(always)]
    fn move_count(&self) -> u64 {
        let mut total = 0;
        if self.is_contested() {
            self.for_each_mover(
                self.turn(),
                #[inline(always)]
                |_, destinations| total += destinations.len() as u64,
            );
        }
        total
    }
}
