use bytemuck::Zeroable;
use luzhanqi_rules::{Bitboard, Move, Piece, Position, Side, Station};

use super::features::{self, Standings, Viewpoint};
use super::{Network, Row};

/// The first layer's sums for one position, as each side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Accumulator {
    views: [Row; 2],
    viewpoints: [Viewpoint; 2],
    standings: Standings,
}

const ON: i16 = 1;
const OFF: i16 = -1;

impl Accumulator {
    pub fn new(network: &Network, position: &Position) -> Self {
        let mut views = [network.input_bias; 2];
        features::for_each(position, |inputs| {
            for (view, input) in views.iter_mut().zip(inputs) {
                view.add::<ON>(&network.inputs[input]);
            }
        });
        let viewpoints = Side::BOTH.map(|side| Viewpoint::of(position, side));
        Self { views, viewpoints, standings: Standings::of(position) }
    }

    #[inline(always)]
    pub(super) fn view(&self, side: Side) -> &Row {
        &self.views[side as usize]
    }

    /// Becomes the sums for `after`, given those for `before`. The move must leave both flags standing.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, network: &Network, before: &Position, mv: Move, after: &Position) {
        let Some(kind) = before.kind_at(mv.from) else { return };
        let mover = Piece { side: before.turn(), kind };
        (self.viewpoints, self.standings) = (parent.viewpoints, parent.standings);
        if before.kind_at(mv.to).is_none() && after.mobile(mover.side).has(mv.to) {
            self.shift(parent, network, mover, mv);
        } else {
            self.views = parent.views;
            self.settle_fight(network, mover, before, mv, after);
        }
    }

    /// The common case, in one pass: a piece changes its station and nothing else changes.
    #[inline(always)]
    fn shift(&mut self, parent: &Self, network: &Network, mover: Piece, mv: Move) {
        for view in 0..2 {
            let row = |role, station| &network.inputs[parent.viewpoints[view].input(mover.side, role, station)];
            let mut sums = parent.views[view];
            sums.add::<OFF>(row(mover.kind as usize, mv.from));
            sums.add::<ON>(row(mover.kind as usize, mv.to));
            if let Some(role) = parent.standings.role(mover) {
                sums.add::<OFF>(row(role, mv.from));
                sums.add::<ON>(row(role, mv.to));
            }
            self.views[view] = sums;
        }
    }

    /// A fight, or a step into a headquarters: pieces leave play, which may raise the standing of their enemies.
    #[inline(always)]
    fn settle_fight(&mut self, network: &Network, mover: Piece, before: &Position, mv: Move, after: &Position) {
        let (old, enemy) = (self.standings, !mover.side);
        self.switch_piece::<OFF>(network, &old, mover, mv.from, true);
        if let Some(kind) = before.kind_at(mv.to).filter(|_| !after.army(enemy).has(mv.to)) {
            let (fallen, was_mobile) = (Piece { side: enemy, kind }, before.mobile(enemy).has(mv.to));
            self.switch_piece::<OFF>(network, &old, fallen, mv.to, was_mobile);
            if was_mobile {
                self.standings.retire(fallen);
                self.promote(network, &old, after, mover.side, after.mobile(mover.side) & !Bitboard::of(mv.to));
            }
        }
        let is_mobile = after.mobile(mover.side).has(mv.to);
        if !is_mobile {
            self.standings.retire(mover);
            self.promote(network, &old, after, enemy, after.mobile(enemy));
        }
        if after.army(mover.side).has(mv.to) {
            let new = self.standings;
            self.switch_piece::<ON>(network, &new, mover, mv.to, is_mobile);
        }
    }

    #[inline(always)]
    fn promote(&mut self, network: &Network, old: &Standings, position: &Position, side: Side, pieces: Bitboard) {
        let mut promoted = Bitboard::EMPTY;
        for station in pieces {
            let piece = position.kind_at(station).map(|kind| Piece { side, kind });
            let has_changed = piece.is_some_and(|piece| old.role(piece) != self.standings.role(piece));
            promoted |= Bitboard::from_bits(u64::from(has_changed) << station.index());
        }
        for station in promoted {
            let Some(kind) = position.kind_at(station) else { continue };
            if let Some(role) = old.role(Piece { side, kind }) {
                self.switch::<OFF>(network, side, role, station);
            }
            if let Some(role) = self.standings.role(Piece { side, kind }) {
                self.switch::<ON>(network, side, role, station);
            }
        }
    }

    #[inline(always)]
    fn switch_piece<const SIGN: i16>(
        &mut self,
        network: &Network,
        standings: &Standings,
        piece: Piece,
        station: Station,
        is_mobile: bool,
    ) {
        self.switch::<SIGN>(network, piece.side, piece.kind as usize, station);
        if let Some(role) = standings.role(piece).filter(|_| is_mobile) {
            self.switch::<SIGN>(network, piece.side, role, station);
        }
    }

    #[inline(always)]
    fn switch<const SIGN: i16>(&mut self, network: &Network, owner: Side, role: usize, station: Station) {
        for view in 0..2 {
            self.views[view].add::<SIGN>(&network.inputs[self.viewpoints[view].input(owner, role, station)]);
        }
    }
}

impl Row {
    #[inline(always)]
    fn add<const SIGN: i16>(&mut self, weights: &Self) {
        // Working on a copy shows the compiler that the rows do not overlap.
        let mut sums = self.0;
        for (sum, weight) in sums.iter_mut().zip(&weights.0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(SIGN));
        }
        self.0 = sums;
    }
}
