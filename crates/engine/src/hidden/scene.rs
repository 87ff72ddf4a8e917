//! The board as the player imagines it after one of its moves.

use luzhanqi_rules::board::HEADQUARTERS;
use luzhanqi_rules::hidden::ARMY;
use luzhanqi_rules::{Bitboard, Fight, Kind, Move, Side, Station};

use super::belief::{ByKind, by_kind};
use super::foe::Foe;
use super::memory::{Fame, Memory};
use crate::variant::network::add;

#[derive(Clone, Copy)]
pub struct Own {
    pub kind: Kind,
    pub fame: Fame,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub memory: &'a Memory,
    pub own: Bitboard,
    /// The own pieces that can move.
    pub movers: Bitboard,
    pub enemy: Bitboard,
    /// The enemy pieces whose attacks the player reckons with.
    pub feared: Bitboard,
    pub pieces: [Own; 64],
    foes: [&'a Foe; ARMY],
    /// How many of each kind the enemy is expected to have outside the headquarters.
    pub afield: ByKind,
    pub calm: u32,
    is_mirrored: bool,
}

impl<'a> Scene<'a> {
    /// The scene if the seat could pass.
    #[inline(always)]
    pub fn new(memory: &'a Memory, foes: &'a [Foe; ARMY], overlooked: Bitboard) -> Self {
        let view = &memory.view;
        let own = view.army(view.side());
        let enemy = view.army(!view.side());
        let mut pieces = [Own { kind: Kind::Mine, fame: Fame::Unmoved }; 64];
        for station in own {
            let piece = view.number_at(station);
            pieces[station.index()] = Own { kind: view.own_kinds()[piece], fame: memory.fame[piece] };
        }
        let mut afield = [0.0; 16];
        for station in enemy & !HEADQUARTERS {
            add(&mut afield, 1.0, &foes[view.number_at(station)].odds);
        }
        Self {
            memory,
            own,
            movers: (own & !HEADQUARTERS).filter(|station| pieces[station.index()].kind.ever_moves()).collect(),
            enemy,
            feared: enemy & !HEADQUARTERS & !overlooked,
            pieces,
            foes: foes.each_ref(),
            afield,
            calm: memory.calm + 1,
            // The piece numbered 1 starts in the left headquarters.
            is_mirrored: view.own_kinds()[1] != Kind::Flag,
        }
    }

    pub fn side(&self) -> Side {
        self.memory.view.side()
    }

    /// A station's number from the seat, mirrored if need be so that its flag is on the left.
    #[inline(always)]
    pub fn seen(&self, station: Station) -> usize {
        let turned = station.seen_by(self.side());
        if self.is_mirrored { turned.mirrored().index() } else { turned.index() }
    }

    #[inline(always)]
    pub fn station_seen_as(&self, seen: usize) -> Station {
        let station = Station::new(seen).expect("it is on the board").seen_by(self.side());
        if self.is_mirrored { station.mirrored() } else { station }
    }

    /// The best that the seat can move from these stations. A bomb is a match for anything.
    #[inline(always)]
    pub fn strongest(&self, stations: Bitboard) -> Option<Kind> {
        (stations & self.movers).map(|station| self.pieces[station.index()].kind).max()
    }

    #[inline(always)]
    pub fn foe_at(&self, station: Station) -> &'a Foe {
        self.foes[self.memory.view.number_at(station)]
    }

    #[inline(always)]
    pub fn after_move(mut self, mv: Move) -> Self {
        let mover = self.pieces[mv.from.index()];
        self.pieces[mv.to.index()] = Own { fame: mover.fame.after_move(&self.memory.view, mv), ..mover };
        self.own ^= Bitboard::of(mv.from) | Bitboard::of(mv.to);
        self.movers ^= Bitboard::of(mv.from) | Bitboard::of(mv.to) & !HEADQUARTERS;
        self
    }

    /// `defender` is the enemy piece as the result leaves its odds.
    #[inline(always)]
    pub fn after_fight(self, mv: Move, fight: Fight, defender: &'a Foe) -> Self {
        let mut after = self.after_move(mv);
        let elsewhere = !Bitboard::of(mv.to);
        if fight.fells(true) {
            after.own &= elsewhere;
            after.movers &= elsewhere;
        } else {
            after.pieces[mv.to.index()].fame = after.pieces[mv.to.index()].fame.after_win();
        }
        if fight.fells(false) {
            after.enemy &= elsewhere;
            after.feared &= elsewhere;
        }
        // What the defender turns out to be, the other pieces are not.
        if HEADQUARTERS.has(mv.to) {
            add(&mut after.afield, 1.0, &self.foe_at(mv.to).odds);
        }
        if HEADQUARTERS.has(mv.to) || fight.fells(false) {
            add(&mut after.afield, -1.0, &defender.odds);
        }
        after.afield = by_kind(|kind| after.afield[kind as usize].max(0.0));
        after.foes[self.memory.view.number_at(mv.to)] = defender;
        after.calm = 0;
        after
    }
}
