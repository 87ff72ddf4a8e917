//! The one move generator, for the app and the search.

use std::collections::VecDeque;

use crate::board::{self, CAMPS};
use crate::{Bitboard, Kind, Move, MoveList, Position, Side, Station};

impl Position {
    /// Where a move by `side` may end: empty stations, and enemies outside camps.
    #[inline(always)]
    pub fn enterable(&self, side: Side) -> Bitboard {
        !(self.army(side) | self.army(!side) & CAMPS)
    }

    /// Every station that the piece on `from` has an open way to, whoever stands there.
    #[inline(always)]
    pub fn reach(&self, from: Station) -> Bitboard {
        board::reach(from, self.occupied(), self.kind_at(from) == Some(Kind::Engineer))
    }

    /// Visits each mobile piece of `side` with its destinations, without asking whether the game is over.
    #[inline(always)]
    pub fn for_each_mover(&self, side: Side, mut visit: impl FnMut(Station, Bitboard)) {
        let (occupied, enterable) = (self.occupied(), self.enterable(side));
        let on_rails = self.mobile(side) & board::RAILS;
        // A loop for each way of moving keeps the branches predictable.
        for from in self.mobile(side) ^ on_rails {
            visit(from, board::steps(from) & enterable);
        }
        for from in on_rails & !self.engineers(side) {
            visit(from, (board::steps(from) | board::straight_runs(from, occupied)) & enterable);
        }
        for from in on_rails & self.engineers(side) {
            visit(from, (board::steps(from) | board::turning_runs(from, occupied)) & enterable);
        }
    }

    /// Whether the generator gives this move, without asking whether the game is over.
    #[inline(always)]
    pub fn allows(&self, mv: Move) -> bool {
        self.mobile(self.turn()).has(mv.from) && (self.reach(mv.from) & self.enterable(self.turn())).has(mv.to)
    }

    /// The mobile pieces of `side` that could attack an enemy on `target`.
    #[inline(always)]
    pub fn attackers(&self, side: Side, target: Station) -> Bitboard {
        if CAMPS.has(target) {
            return Bitboard::EMPTY;
        }
        // Every way is as open backward as forward.
        let mut origins = board::steps(target);
        if board::RAILS.has(target) {
            origins |= board::straight_runs(target, self.occupied());
            if !(self.engineers(side) & board::RAILS & !origins).is_empty() {
                origins |= board::turning_runs(target, self.occupied()) & self.engineers(side);
            }
        }
        origins & self.mobile(side)
    }

    /// The enemy pieces that could take the flag of `side` with their next move.
    #[inline(always)]
    pub fn flag_attackers(&self, side: Side) -> Bitboard {
        // No rail leads to a headquarters.
        self.flag(side).map_or(Bitboard::EMPTY, board::steps) & self.mobile(!side)
    }

    /// Empty exactly when the game is over.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        if self.outcome().is_none() {
            self.for_each_mover(self.turn(), |from, destinations| {
                moves.extend(destinations.map(|to| Move { from, to }));
            });
        }
        moves
    }

    /// The stations that a legal move passes, both ends included. An engineer takes a shortest way.
    pub fn route(&self, mv: Move) -> Vec<Station> {
        mv.route(self.occupied())
    }
}

impl Move {
    pub(crate) fn route(self, occupied: Bitboard) -> Vec<Station> {
        if board::steps(self.from).has(self.to) {
            return vec![self.from, self.to];
        }
        // Searching from the destination leaves each station pointing onward.
        let mut onward = [None; Station::COUNT];
        let mut open = !occupied & !Bitboard::of(self.to) | Bitboard::of(self.from);
        let mut queue = VecDeque::from([self.to]);
        while let Some(station) = queue.pop_front() {
            for neighbour in board::rail_steps(station) & open {
                open ^= Bitboard::of(neighbour);
                onward[neighbour.index()] = Some(station);
                queue.push_back(neighbour);
            }
        }
        std::iter::successors(Some(self.from), |station| onward[station.index()]).collect()
    }
}
