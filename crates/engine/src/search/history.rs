//! Which quiet moves have been refuting things lately.

use bytemuck::Zeroable;
use luzhanqi_rules::{Kind, Move, Position};

use crate::tuning::{HISTORY_BONUS, HISTORY_BONUS_LIMIT, HISTORY_LIMIT};

/// A kind that moves and the station it went to, as one number.
pub type Arrival = usize;
const ARRIVALS: usize = (Kind::Bomb as usize + 1) * 64;
/// No station has this number.
pub const NO_ARRIVAL: Arrival = 63;

#[inline(always)]
pub fn arrival(position: &Position, mv: Move) -> Arrival {
    position.kind_at(mv.from).map_or(0, |kind| (kind as usize).min(Kind::Bomb as usize)) * 64 + mv.to.index()
}

#[derive(Zeroable)]
pub struct History {
    by_route: [[[i16; 64]; 64]; 2],
    by_arrival: [[i16; ARRIVALS]; 2],
    /// By the opponent's last arrival. The two sides share it, as they seldom make the same pair of moves.
    as_reply: [[i16; ARRIVALS]; ARRIVALS],
}

impl History {
    #[inline(always)]
    pub fn merit(&self, position: &Position, previous: Arrival, mv: Move) -> i32 {
        let (side, arrival) = (position.turn() as usize, arrival(position, mv));
        i32::from(self.by_route[side][mv.from.index()][mv.to.index()])
            + i32::from(self.by_arrival[side][arrival])
            + i32::from(self.as_reply[previous][arrival])
    }

    /// Rewards the move that caused a cutoff, and marks down those tried in vain before it.
    #[inline(always)]
    pub fn learn(&mut self, position: &Position, previous: Arrival, best: Move, failed: &[Move], depth: i32) {
        let bonus = (HISTORY_BONUS * depth).min(HISTORY_BONUS_LIMIT);
        self.adjust(position, previous, best, bonus);
        for &mv in failed {
            self.adjust(position, previous, mv, -bonus);
        }
    }

    #[inline(always)]
    fn adjust(&mut self, position: &Position, previous: Arrival, mv: Move, bonus: i32) {
        let (side, arrival) = (position.turn() as usize, arrival(position, mv));
        nudge(&mut self.by_route[side][mv.from.index()][mv.to.index()], bonus);
        nudge(&mut self.by_arrival[side][arrival], bonus);
        nudge(&mut self.as_reply[previous][arrival], bonus);
    }
}

/// The nearer a count is to its limit the less it grows, so old lessons fade.
#[inline(always)]
fn nudge(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
}
