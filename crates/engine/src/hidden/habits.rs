//! Watches how each enemy piece behaves, for the clues in that.

use luzhanqi_rules::board::{self, CAMPS, HEADQUARTERS};
use luzhanqi_rules::hidden::{ARMY, View};
use luzhanqi_rules::{Bitboard, Kind, Move, Side, Station};

use super::clues::{
    APPROACHED, ATTACKED, DEFENDED, FIRST_MOVED, FLED, LOOKS, MOVE_COUNTS, MOVED_OFTEN, NEGLECTED, SPARED,
    SPARED_AGAIN, WENT_TO, stage,
};
use super::memory::Fame;
use crate::variant::{distance, within};

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// For each enemy piece, a bit for each clue that it has given.
    pub given: [u128; ARMY],
    moves: [u8; ARMY],
}

impl Habits {
    /// Notes what the enemy does with this move, and what it leaves undone.
    pub fn watch(&mut self, view: &View, fame: &[Fame; ARMY], mv: Move) {
        let looks = looks(view, fame);
        let met_from = |from: Station| {
            let met = board::reach(from, view.occupied(), false);
            (0..LOOKS).fold(0, |bits, look| bits | u128::from(!(looks[look] & met).is_empty()) << look)
        };
        for idle in view.army(!view.side()) & !HEADQUARTERS & !Bitboard::of(mv.from) {
            let given = &mut self.given[view.number_at(idle)];
            let met = met_from(idle);
            *given |= (*given >> SPARED & met) << SPARED_AGAIN | met << SPARED;
        }
        self.watch_headquarters(view, mv);
        let piece = view.number_at(mv.from);
        self.moves[piece] = self.moves[piece].saturating_add(1);
        let given = &mut self.given[piece];
        if self.moves[piece] == 1 {
            *given |= 1 << (FIRST_MOVED + stage(view));
        }
        if let Some(count) = MOVE_COUNTS.iter().position(|&count| count == self.moves[piece]) {
            *given |= 1 << (MOVED_OFTEN + count);
        }
        *given |= match looks.iter().position(|pieces| pieces.has(mv.to)) {
            Some(look) => 1 << (ATTACKED + look),
            None => {
                let (before, after) = (met_from(mv.from), met_from(mv.to));
                (after & !before) << APPROACHED | (before & !after) << FLED | 1 << (WENT_TO + place(view.side(), mv))
            }
        };
    }

    /// A side hurries to the headquarters that holds its flag.
    fn watch_headquarters(&mut self, view: &View, mv: Move) {
        for base in view.army(!view.side()) & HEADQUARTERS {
            let raiders = distance(base, view.army(view.side()));
            let given = &mut self.given[view.number_at(base)];
            *given |= match (raiders, within(base, 1).has(mv.to)) {
                (0..=2, true) => (*given >> DEFENDED & 1) << (DEFENDED + 1) | 1 << DEFENDED,
                (0..=1, false) => 1 << (NEGLECTED + raiders),
                _ => 0,
            };
        }
    }

    pub fn has_moved(&self, piece: usize) -> bool {
        self.moves[piece] > 0
    }
}

fn place(viewer: Side, mv: Move) -> usize {
    match (CAMPS.has(mv.to), board::half(viewer).has(mv.to)) {
        (false, false) if mv.to.seen_by(viewer).rank() > mv.from.seen_by(viewer).rank() => 4,
        (is_camp, is_abroad) => 2 * usize::from(is_camp) + usize::from(is_abroad),
    }
}

/// The seat's pieces outside camps, by what the enemy would take each for.
fn looks(view: &View, fame: &[Fame; ARMY]) -> [Bitboard; LOOKS] {
    let mut looks = [Bitboard::EMPTY; LOOKS];
    for station in view.army(view.side()) & !CAMPS {
        let piece = view.number_at(station);
        let look = match (fame[piece], view.own_kinds()[piece]) {
            (_, Kind::Mine) => 0,
            (Fame::Unmoved, _) => usize::from(station.seen_by(view.side()).rank() >= 2),
            (Fame::Moved, _) => 2,
            (_, Kind::Engineer) => 3,
            (_, kind) => 4 + usize::from(kind >= Kind::MajorGeneral),
        };
        looks[look] |= Bitboard::of(station);
    }
    looks
}
