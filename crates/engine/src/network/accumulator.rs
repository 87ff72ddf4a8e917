use luzhanqi_rules::{Bitboard, Kind, Move, Piece, Position, Side, Station};

use super::features::{self, Standings, Viewpoint};
use super::{Network, Row};

/// The first layer's sums for one position, as each side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accumulator {
    views: [Row; 2],
    viewpoints: [Viewpoint; 2],
    standings: [Standings; 2],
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
        Self { views, viewpoints, standings: Side::BOTH.map(|side| Standings::of(position, side)) }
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
            if let Some(role) = parent.standings[mover.side as usize].role(mover.kind) {
                sums.add::<OFF>(row(role, mv.from));
                sums.add::<ON>(row(role, mv.to));
            }
            self.views[view] = sums;
        }
    }

    /// A fight, or a step into a headquarters: pieces leave play, which may raise the standing of their enemies.
    #[inline(always)]
    fn settle_fight(&mut self, network: &Network, mover: Piece, before: &Position, mv: Move, after: &Position) {
        let (side, enemy) = (mover.side, !mover.side);
        self.switch_piece::<OFF>(network, mover, mv.from, true);
        if let Some(kind) = before.kind_at(mv.to).filter(|_| !after.army(enemy).has(mv.to)) {
            let was_mobile = before.mobile(enemy).has(mv.to);
            self.switch_piece::<OFF>(network, Piece { side: enemy, kind }, mv.to, was_mobile);
            if was_mobile {
                self.promote(network, after, side, after.mobile(side) & !Bitboard::of(mv.to), kind);
            }
        }
        let is_mobile = after.mobile(side).has(mv.to);
        if !is_mobile {
            self.promote(network, after, enemy, after.mobile(enemy), mover.kind);
        }
        if after.army(side).has(mv.to) {
            self.switch_piece::<ON>(network, mover, mv.to, is_mobile);
        }
    }

    /// Gives `pieces` the standings that they have with one enemy fewer.
    #[inline(always)]
    fn promote(&mut self, network: &Network, position: &Position, side: Side, pieces: Bitboard, gone: Kind) {
        let old = self.standings[side as usize];
        let new = old.without(gone);
        self.standings[side as usize] = new;
        let changes = new.changes_from(&old);
        if changes == 0 {
            return;
        }
        // Gathering them first, without a branch, is faster than testing each in the loop below.
        let mut promoted = 0;
        for station in pieces {
            promoted |=
                u64::from(changes >> position.kind_at(station).map_or(0, |kind| kind as u8) & 1) << station.index();
        }
        for station in Bitboard::from_bits(promoted) {
            let Some(kind) = position.kind_at(station) else { continue };
            if let Some(role) = old.role(kind) {
                self.switch::<OFF>(network, side, role, station);
            }
            if let Some(role) = new.role(kind) {
                self.switch::<ON>(network, side, role, station);
            }
        }
    }

    #[inline(always)]
    fn switch_piece<const SIGN: i16>(&mut self, network: &Network, piece: Piece, station: Station, is_mobile: bool) {
        self.switch::<SIGN>(network, piece.side, piece.kind as usize, station);
        if let Some(role) = self.standings[piece.side as usize].role(piece.kind).filter(|_| is_mobile) {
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
