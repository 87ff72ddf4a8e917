//! One position on the line that the search is following, with the network's sums for it.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;
use luzhanqi_rules::flip::{Ply, Position};
use luzhanqi_rules::{Bitboard, Move, Piece, Side, Station};

use super::features::{self, Input, Standings};
use super::prospects;
use crate::variant::network::{Inputs, Network, Row};

const ON: f32 = 1.0;
const OFF: f32 = -1.0;

#[derive(Clone)]
pub struct Frame {
    pub position: Position,
    /// The plies since the last fight or flip.
    pub calm: i32,
    pub follows_pass: bool,
    /// Where the last move ended.
    pub arrival: Bitboard,
    /// As each side sees the position. Each is brought up to date only when it is needed.
    views: [Row; 2],
    standings: Standings,
    /// How the inputs differ from the parent's.
    changes: ArrayVec<(Input, f32), 104>,
}

impl Frame {
    pub fn root(network: &Network, position: &Position, calm: i32) -> Self {
        let mut views = [Row::zeroed(); 2];
        features::for_each(position, |input| {
            views.iter_mut().zip(input).for_each(|(view, input)| view.add(ON, &network.rows[usize::from(input)]));
        });
        let standings = Standings::of(position);
        Self {
            position: *position,
            calm,
            follows_pass: false,
            arrival: Bitboard::EMPTY,
            views,
            standings,
            changes: ArrayVec::new(),
        }
    }

    /// The side to move. Before the first flip it does not matter.
    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.position.turn().unwrap_or(Side::Red)
    }

    /// Becomes the frame after a ply, or after a pass.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, ply: Option<Ply>) {
        let before = &parent.position;
        self.position = ply.map_or_else(|| before.after_pass(), |ply| before.after_legal(ply));
        self.follows_pass = ply.is_none();
        self.standings = parent.standings;
        self.calm = 0;
        self.changes.clear();
        match ply {
            // A pass stands for a flip, if there is one.
            None => self.calm = if before.face_down().is_empty() { parent.calm } else { 0 },
            Some(Ply::Flip(station, piece)) => {
                self.switch_piece(piece, station, ON);
                self.changes.push((features::face_down_on(station), OFF));
                self.changes.push((features::unflipped(piece, self.position.unflipped(piece)), OFF));
                self.changes.push((features::face_down_count(before), OFF));
                self.changes.push((features::face_down_count(&self.position), ON));
            }
            Some(Ply::Move(mv)) => self.advance(parent, mv),
        }
    }

    #[inline(always)]
    fn advance(&mut self, parent: &Self, Move { from, to }: Move) {
        let Some(mover) = parent.position.piece_at(from) else { return };
        self.arrival = Bitboard::of(to);
        let survives = self.position.occupied().has(to);
        self.switch_piece(mover, from, OFF);
        if let Some(defender) = parent.position.piece_at(to) {
            self.switch_piece(defender, to, OFF);
            self.bury(defender);
            if !survives {
                self.bury(mover);
            }
            self.recount(&parent.position);
            self.promote(!Bitboard::of(to));
        } else {
            self.calm = parent.calm + 1;
        }
        if survives {
            self.switch_piece(mover, to, ON);
        }
    }

    #[inline(always)]
    fn bury(&mut self, piece: Piece) {
        self.changes.push((features::surviving(piece, self.position.surviving(piece)), OFF));
    }

    #[inline(always)]
    fn recount(&mut self, before: &Position) {
        for side in Side::BOTH {
            for (old, new) in features::forces(before, side).into_iter().zip(features::forces(&self.position, side)) {
                if old != new {
                    self.changes.extend([(old, OFF), (new, ON)]);
                }
            }
        }
    }

    /// Gives the pieces on these stations the standings that they have now.
    #[inline(always)]
    fn promote(&mut self, stations: Bitboard) {
        let old = std::mem::replace(&mut self.standings, Standings::of(&self.position));
        for station in stations & (self.position.mobile(Side::Red) | self.position.mobile(Side::Black)) {
            if let Some(piece) =
                self.position.piece_at(station).filter(|&piece| old.get(piece) != self.standings.get(piece))
            {
                self.switch_standing(piece.side, old.get(piece), station, OFF);
                self.switch_standing(piece.side, self.standings.get(piece), station, ON);
            }
        }
    }

    #[inline(always)]
    fn switch_piece(&mut self, piece: Piece, station: Station, sign: f32) {
        self.changes.push((features::kind_on(piece, station), sign));
        self.switch_standing(piece.side, self.standings.get(piece), station, sign);
    }

    #[inline(always)]
    fn switch_standing(&mut self, side: Side, standing: Option<u8>, station: Station, sign: f32) {
        if let Some(standing) = standing {
            self.changes.push((features::standing_on(side, standing, station), sign));
        }
    }

    #[inline(always)]
    fn update_view(&mut self, parent: &Self, network: &Network, side: Side) {
        let mut sums = parent.views[side as usize];
        for &(input, sign) in &self.changes {
            sums.add(sign, &network.rows[usize::from(input[side as usize])]);
        }
        self.views[side as usize] = sums;
    }
}

with_best_instructions! {
    /// The network's logit for the side to move.
    pub fn evaluate(frame: &mut Frame, parent: &Frame, network: &Network, inputs: &mut Inputs) -> f32 {
        frame.update_view(parent, network, frame.turn());
        inputs.0.clear();
        prospects::show(&frame.position, frame.turn(), inputs);
        network.head.logit(&network.with(frame.views[frame.turn() as usize], &inputs.0))
    }
}

with_best_instructions! {
    /// Readies an evaluated frame to be a parent.
    pub fn complete(frame: &mut Frame, parent: &Frame, network: &Network) {
        frame.update_view(parent, network, !frame.turn());
    }
}

#[cfg(test)]
mod tests {
    use luzhanqi_rules::flip::{Deal, FlagRule};
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::flip::Player;

    #[test]
    fn following_plies_agrees_with_a_fresh_look() {
        let network = &Player::embedded().network;
        for (seed, rule) in (0..).zip(FlagRule::ALL) {
            let rng = &mut Pcg64::seed_from_u64(seed);
            let mut frame = Frame::root(network, &Position::start(rule), 0);
            for _ in 0..400 {
                let Some(&action) = frame.position.legal_actions().choose(rng) else { break };
                let parent = frame.clone();
                frame.follow(&parent, Deal::from_seed(seed).ply(action));
                let followed = evaluate(&mut frame, &parent, network, &mut Inputs::default());
                complete(&mut frame, &parent, network);
                let mut inputs = Inputs::default();
                features::all(&frame.position, &mut inputs);
                assert!((followed - network.head.logit(&network.with(Row::zeroed(), &inputs.0))).abs() < 0.01);
            }
        }
    }
}
