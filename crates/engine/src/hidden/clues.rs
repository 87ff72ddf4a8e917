//! The clues to what an enemy piece is. What each says of its kind is learned.

use luzhanqi_rules::board::{self, CAMPS, HEADQUARTERS};
use luzhanqi_rules::hidden::{ARMY, View, start_of};
use luzhanqi_rules::{Bitboard, Kind, Side, Station};

use super::memory::Memory;
use crate::variant::within;

/// The ways in which one of the seat's own pieces can look to the enemy.
pub const LOOKS: usize = 6;
const STAGES: usize = 4;
pub const MOVE_COUNTS: [u8; 4] = [2, 4, 8, 16];

/// Where each group of clues begins.
const START: usize = 0;
const UNMOVED: usize = START + 18;
const UNMINED_NEIGHBOURS: usize = UNMOVED + 2 * STAGES;
const BESIDE_FLAG: usize = UNMINED_NEIGHBOURS + 4;
pub const FIRST_MOVED: usize = BESIDE_FLAG + 2;
pub const MOVED_OFTEN: usize = FIRST_MOVED + STAGES;
pub const WENT_TO: usize = MOVED_OFTEN + MOVE_COUNTS.len();
pub const ATTACKED: usize = WENT_TO + 5;
pub const APPROACHED: usize = ATTACKED + LOOKS;
pub const FLED: usize = APPROACHED + LOOKS;
pub const SPARED: usize = FLED + LOOKS;
pub const SPARED_AGAIN: usize = SPARED + LOOKS;
pub const DEFENDED: usize = SPARED_AGAIN + LOOKS;
pub const NEGLECTED: usize = DEFENDED + 2;
const GUARDS: usize = NEGLECTED + 2;
const BESIEGED: usize = GUARDS + 3;
const STANDS_AT: usize = BESIEGED + 1;
const EXPOSED: usize = STANDS_AT + 6;
pub const CLUES: usize = EXPOSED + 2;

impl Memory {
    /// For each enemy piece, the clues that it has given and those in where it started and stands.
    pub fn clues(&self) -> [Clues; ARMY] {
        let view = &self.view;
        let mut clues = self.habits.given;
        for (piece, clues) in clues.iter_mut().enumerate() {
            *clues |= of_start(view, start_of(Side::Red, piece));
        }
        let own = view.army(view.side());
        let moved: Bitboard =
            view.army(!view.side()).filter(|&station| self.habits.has_moved(view.number_at(station))).collect();
        for station in view.army(!view.side()) {
            let rank = station.seen_by(view.side()).rank();
            let is_met = !(board::reach(station, view.occupied(), false) & own).is_empty();
            clues[view.number_at(station)] |= if moved.has(station) {
                1 << (STANDS_AT + rank / 2) | u128::from(is_met) << (EXPOSED + usize::from(CAMPS.has(station)))
            } else if HEADQUARTERS.has(station) {
                1 << (GUARDS + (within(station, 1) & moved).len().min(2)) | u128::from(is_met) << BESIEGED
            } else {
                1 << (UNMOVED + 2 * stage(view) + usize::from(rank >= 10))
            };
        }
        clues.map(Clues)
    }
}

/// A set of clues. Iterating yields their numbers.
pub struct Clues(u128);

impl Iterator for Clues {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let clue = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(clue)
    }
}

/// The clues in a start, as its owner sees it, and in what is known of its neighbours.
fn of_start(view: &View, start: Station) -> u128 {
    let mut clues = 1 << (START + start.rank() * 3 + start.file().min(start.mirrored().file()));
    // No camp comes before the third row, so there a piece's number is its station's.
    let kinds_on = |station: Station| view.suspects().kinds()[station.index()];
    if HEADQUARTERS.has(start) {
        let unmined = board::steps(start).filter(|&station| !kinds_on(station).has(Kind::Mine)).count();
        clues |= 1 << (UNMINED_NEIGHBOURS + unmined);
    }
    for base in board::steps(start) & HEADQUARTERS {
        clues |= u128::from(kinds_on(base).only() == Some(Kind::Flag)) << BESIDE_FLAG;
        clues |= u128::from(!kinds_on(base).has(Kind::Flag)) << (BESIDE_FLAG + 1);
    }
    clues
}

/// How far the game has gone, by what the enemy has left.
pub fn stage(view: &View) -> usize {
    [22, 16, 10].into_iter().filter(|&left| view.army(!view.side()).len() <= left).count()
}
