//! The order in which moves are tried.

use arrayvec::ArrayVec;
use luzhanqi_rules::flip::Position;
use luzhanqi_rules::{Bitboard, Fight, Kind, Move, Side};

use crate::tuning::{HISTORY_BONUS, HISTORY_BONUS_LIMIT, HISTORY_LIMIT, worth};

const FIGHTS_FIRST: i32 = 1 << 20;

/// Moves, each with how promising it is.
#[derive(Default)]
pub struct Moves(ArrayVec<(i32, Move), { Move::MOST_IN_A_POSITION }>);

/// How often each side's quiet moves have refuted a line.
pub struct History(Box<[[[i16; 64]; 64]; 2]>);

impl Default for History {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl History {
    #[inline(always)]
    pub fn of(&self, side: Side, mv: Move) -> i32 {
        self.0[side as usize][mv.from.index()][mv.to.index()].into()
    }

    #[inline(always)]
    pub fn note(&mut self, side: Side, mv: Move, depth: i32, refutes: bool) {
        let bonus = (HISTORY_BONUS * depth).min(HISTORY_BONUS_LIMIT);
        let change = if refutes { 2 * bonus } else { -bonus / 2 };
        let old = self.of(side, mv);
        self.0[side as usize][mv.from.index()][mv.to.index()] =
            (old + change - old * change.abs() / HISTORY_LIMIT) as i16;
    }
}

impl Moves {
    /// Adds the attacks on these stations. With `sound_only`, not those that give a piece for a far lesser one.
    #[inline(always)]
    pub fn add_fights(&mut self, position: &Position, attackers: Bitboard, within: Bitboard, sound_only: bool) {
        for from in attackers {
            for to in position.targets(from, position.reach(from) & within) {
                let mv = Move { from, to };
                let [attacker, defender] = [from, to].map(|station| position.kind_at(station).unwrap_or(Kind::Flag));
                let cost = if position.fight(mv) == Some(Fight::BothFall) { worth(attacker) } else { 0 };
                if !sound_only || 3 * worth(defender) >= 2 * cost {
                    self.0.push((FIGHTS_FIRST + worth(defender) - cost / 2, mv));
                }
            }
        }
    }

    #[inline(always)]
    pub fn add_quiet(&mut self, position: &Position, side: Side, history: &History) {
        for from in position.mobile(side) {
            for to in position.reach(from) & !position.occupied() {
                self.0.push((history.of(side, Move { from, to }), Move { from, to }));
            }
        }
    }

    #[inline(always)]
    pub fn put_first(&mut self, first: Move) {
        if let Some(entry) = self.0.iter_mut().find(|(_, mv)| *mv == first) {
            entry.0 = i32::MAX;
        }
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Move> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        Some(self.0.swap_remove(best).1)
    }
}
