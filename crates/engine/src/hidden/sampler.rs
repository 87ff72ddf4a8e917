//! Enemy armies that fit a seat's knowledge, the likelier ones more often.

use luzhanqi_rules::hidden::{ARMY, View};
use luzhanqi_rules::{Kind, Piece, Position};
use rand::{Rng, RngExt};

use super::belief::Belief;
use crate::tuning::hidden::{FIRST_STIRS, STIRS};

pub struct Sampler {
    belief: Belief,
    army: [Kind; ARMY],
    stirs: usize,
}

impl Sampler {
    pub fn new(belief: Belief, view: &View) -> Self {
        Self { belief, army: view.suspects().example(), stirs: FIRST_STIRS }
    }

    /// The last army, with the kinds of some pairs of pieces exchanged.
    pub fn next_army(&mut self, rng: &mut impl Rng) -> [Kind; ARMY] {
        for _ in 0..std::mem::replace(&mut self.stirs, STIRS) {
            let [first, second] = [(); 2].map(|()| rng.random_range(0..ARMY as u32) as usize);
            let odds = |piece: usize, of: usize| self.belief.0[piece][self.army[of] as usize];
            let kept = odds(first, first) * odds(second, second);
            if odds(first, second) * odds(second, first) > kept * rng.random::<f32>() {
                self.army.swap(first, second);
            }
        }
        self.army
    }

    /// The position if the enemy had the next army. `None` if the game would be over.
    pub fn next_position(&mut self, view: &View, rng: &mut impl Rng) -> Option<Position> {
        let army = self.next_army(rng);
        let piece_at = |station| match view.own_kind_at(station) {
            Some(kind) => Piece { side: view.side(), kind },
            None => Piece { side: !view.side(), kind: army[view.number_at(station)] },
        };
        let pieces = Vec::from_iter(view.occupied().map(|station| (station, piece_at(station))));
        Position::from_pieces(&pieces, view.turn()).ok().filter(|position| position.outcome().is_none())
    }
}
