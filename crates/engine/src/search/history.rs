//! Which quiet moves have been refuting things lately.

use bytemuck::Zeroable;
use luzhanqi_rules::{Kind, Move, Position, Station};

use crate::tuning::{HISTORY_BONUS, HISTORY_BONUS_LIMIT, HISTORY_LIMIT};

/// A kind that moves and the station it went to, as one number.
pub type Arrival = usize;
const MOBILE_KINDS: usize = Kind::Bomb as usize + 1;
/// No station has this number.
pub const NO_ARRIVAL: Arrival = 63;

#[inline(always)]
pub fn arrival(position: &Position, mv: Move) -> Arrival {
    mover(position, mv.from) * 64 + mv.to.index()
}

#[inline(always)]
fn mover(position: &Position, from: Station) -> usize {
    position.kind_at(from).map_or(0, |kind| (kind as usize).min(MOBILE_KINDS - 1))
}

#[derive(Zeroable)]
pub struct History {
    by_route: [[[i16; 64]; 64]; 2],
    by_arrival: [[[i16; 64]; MOBILE_KINDS]; 2],
    /// By the opponent's last arrival. The two sides share it, as they seldom make the same pair of moves.
    as_reply: [[[i16; 64]; MOBILE_KINDS]; MOBILE_KINDS * 64],
}

impl History {
    /// How well the piece on `from` has done by going to each station.
    #[inline(always)]
    pub fn merits(&self, position: &Position, previous: Arrival, from: Station) -> impl Fn(Station) -> i32 {
        let (side, kind) = (position.turn() as usize, mover(position, from));
        let (routes, arrivals) = (&self.by_route[side][from.index()], &self.by_arrival[side][kind]);
        let replies = &self.as_reply[previous][kind];
        |to| i32::from(routes[to.index()]) + i32::from(arrivals[to.index()]) + i32::from(replies[to.index()])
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
        let (side, kind) = (position.turn() as usize, mover(position, mv.from));
        nudge(&mut self.by_route[side][mv.from.index()][mv.to.index()], bonus);
        nudge(&mut self.by_arrival[side][kind][mv.to.index()], bonus);
        nudge(&mut self.as_reply[previous][kind][mv.to.index()], bonus);
    }
}

/// The nearer a count is to its limit the less it grows, so old lessons fade.
#[inline(always)]
fn nudge(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
}
