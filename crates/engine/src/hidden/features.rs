//! What the network sees of each piece and of the armies. [`super::contacts`] adds who can attack whom.

use luzhanqi_rules::board::{self, HEADQUARTERS};
use luzhanqi_rules::hidden::ARMY;
use luzhanqi_rules::{Bitboard, Kind, Station};

use super::balance::Balance;
use super::belief::times;
use super::memory::Fame;
use super::scene::{Own, Scene};
use super::{contacts, gates};
use crate::variant::network::{Inputs, add, dot};
use crate::variant::{DISTANCES, count, distance};

/// The first inputs come in planes, one input for each station. The first planes are the seat's own kinds.
pub const PLANES: usize = ENEMY_PLANES + 8;
const OWN_PLANES: usize = Kind::COUNT;
const ENEMY_PLANES: usize = OWN_PLANES + 3;
const CALM_BANDS: usize = 10;

/// Where each later group of inputs begins.
const BIAS: usize = PLANES * Station::COUNT;
const FAME: usize = BIAS + 1;
const TO_PREY: usize = FAME + Kind::COUNT * Fame::COUNT;
const TO_HUNTER: usize = TO_PREY + Kind::COUNT * DISTANCES;
const COUNTS: usize = TO_HUNTER + Kind::COUNT * DISTANCES;
const MOVERS: usize = COUNTS + 2 * Kind::COUNT * 3;
const CERTAINTY: usize = MOVERS + 2 * ARMY;
const FLAGS: usize = CERTAINTY + Kind::COUNT;
const CALM: usize = FLAGS + 3;
pub(super) const CONTACTS: usize = CALM + CALM_BANDS;
pub(super) const GATES: usize = CONTACTS + contacts::COUNT;
const RAID: usize = GATES + gates::COUNT;
pub const COUNT: usize = RAID + 2 * DISTANCES;

#[inline(always)]
fn plane(plane: usize, station: usize) -> usize {
    plane * Station::COUNT + station
}

/// The inputs that one of the seat's pieces switches on, or with a `sign` of -1 off.
#[inline(always)]
pub(super) fn own_piece(scene: &Scene, balance: &Balance, station: Station, sign: f32, inputs: &mut Inputs) {
    let Own { kind, fame } = scene.pieces[station.index()];
    let seen = scene.seen(station);
    let index = kind as usize;
    inputs.set(plane(index, seen), sign);
    inputs.set(FAME + index * Fame::COUNT + fame as usize, sign);
    if scene.movers.has(station) {
        inputs.set(plane(OWN_PLANES, seen), sign * balance.own_standing.might[index]);
        inputs.set(plane(OWN_PLANES + 1, seen), sign * balance.own_standing.supremacy[index]);
        inputs.set(plane(OWN_PLANES + 2, seen), sign * f32::from(fame != Fame::Unmoved));
        inputs.set(TO_PREY + index * DISTANCES + distance(station, balance.prey[index]), sign);
        for base in
            (scene.enemy & HEADQUARTERS & board::half(!scene.side())).only_if(!board::half(scene.side()).has(station))
        {
            let flag_odds = sign * scene.foe_at(base).odds[Kind::Flag as usize];
            let first = RAID + 2 * distance(station, Bitboard::of(base));
            inputs.set(first, flag_odds);
            inputs.set(first + 1, flag_odds * balance.own_standing.might[index]);
        }
    }
    inputs.set(TO_HUNTER + index * DISTANCES + distance(station, balance.hunters[index]), sign);
}

/// All inputs but the contacts.
#[inline(always)]
pub(super) fn standing(scene: &Scene, balance: &Balance, inputs: &mut Inputs) {
    inputs.set(BIAS, 1.0);
    for station in scene.own {
        own_piece(scene, balance, station, 1.0, inputs);
    }
    enemies(scene, balance, inputs);
    for (army, counts) in [&balance.own, &scene.afield].into_iter().enumerate() {
        for kind in Kind::ALL {
            count(inputs, COUNTS + (army * Kind::COUNT + kind as usize) * 3, counts[kind as usize].min(3.0));
        }
        let movers: f32 = counts[..=Kind::Bomb as usize].iter().sum();
        let whole = (movers as usize).min(ARMY - 2);
        inputs.set(MOVERS + army * ARMY + whole, 1.0 - (movers - whole as f32));
        inputs.set(MOVERS + army * ARMY + whole + 1, movers - whole as f32);
    }
    let view = &scene.memory.view;
    inputs.set(FLAGS, f32::from(view.shown_flag(view.side()).is_some()));
    inputs.set(FLAGS + 1, f32::from(view.shown_flag(!view.side()).is_some()));
    inputs.set(FLAGS + 2, f32::from((scene.own & HEADQUARTERS).len() < 2));
    inputs.set(CALM + (scene.calm as usize).div_ceil(8).min(CALM_BANDS - 1), 1.0);
}

#[inline(always)]
fn enemies(scene: &Scene, balance: &Balance, inputs: &mut Inputs) {
    let mut certainty = [0.0; 16];
    for station in scene.enemy {
        let odds = &scene.foe_at(station).odds;
        let has_moved = scene.memory.habits.has_moved(scene.memory.view.number_at(station));
        let traits = [
            1.0,
            f32::from(has_moved),
            dot(odds, &balance.enemy_standing.might),
            dot(odds, &balance.enemy_standing.supremacy),
            odds[Kind::Engineer as usize],
            odds[Kind::Bomb as usize],
            odds[Kind::Mine as usize],
            odds[Kind::Flag as usize],
        ];
        for (index, value) in traits.into_iter().enumerate() {
            inputs.set(plane(ENEMY_PLANES + index, scene.seen(station)), value);
        }
        add(&mut certainty, 1.0, &times(odds, odds));
    }
    for (kind, &certainty) in certainty[..Kind::COUNT].iter().enumerate() {
        inputs.set(CERTAINTY + kind, certainty);
    }
}
