//! What the network sees of who can attack whom, with the enemy to move.

use luzhanqi_rules::board::{self, CAMPS};
use luzhanqi_rules::{Bitboard, Kind, Station};

use super::features::CONTACTS;
use super::gates::gates;
use super::memory::Fame;
use super::scene::{Own, Scene};
use crate::variant::larger;
use crate::variant::network::Inputs;

/// A threatened piece is backed by nobody, by an officer that outranks it, or by a bomb.
const BACKINGS: usize = 3;
const THREATS_EACH: usize = BACKINGS + 2;

/// Where each group of inputs begins.
const THREATS: usize = CONTACTS;
const OPENINGS: usize = THREATS + Kind::COUNT * 2 * THREATS_EACH;
const LARGEST: usize = OPENINGS + Kind::COUNT * 2;
pub const COUNT: usize = LARGEST + 7 - CONTACTS;

/// The two largest of some numbers.
#[derive(Default)]
struct Largest([f32; 2]);

impl Largest {
    #[inline(always)]
    fn note(&mut self, value: f32) {
        self.0 = [larger(self.0[0], value), larger(self.0[1], if value < self.0[0] { value } else { self.0[0] })];
    }
}

#[inline(always)]
pub fn contacts(scene: &Scene, inputs: &mut Inputs) {
    let occupied = scene.own | scene.enemy;
    let mut harms = Largest::default();
    let mut spoils = Largest::default();
    let mut flag_odds = 0.0;
    let mut freedom = 0;
    for station in scene.own {
        let kind = scene.pieces[station.index()].kind;
        let straight = board::reach(station, occupied, false);
        if !CAMPS.has(station) && !(straight & scene.feared).is_empty() {
            harms.note(threat(scene, station, straight, inputs));
        }
        if !scene.movers.has(station) {
            continue;
        }
        let reach = if kind == Kind::Engineer { board::reach(station, occupied, true) } else { straight };
        freedom += (straight & !occupied).len();
        let mut best = 0.0;
        for target in reach & scene.enemy & !CAMPS {
            best = larger(best, scene.foe_at(target).spoils[kind as usize]);
            flag_odds = larger(flag_odds, scene.foe_at(target).odds[Kind::Flag as usize]);
        }
        inputs.set(OPENINGS + kind as usize * 2 + usize::from(CAMPS.has(station)), best);
        spoils.note(best);
    }
    let room = freedom as f32 / 32.0;
    let summaries = [harms.0[0], harms.0[1], spoils.0[0], spoils.0[1], flag_odds, room, f32::from(freedom == 0)];
    for (index, value) in summaries.into_iter().enumerate() {
        inputs.set(LARGEST + index, value);
    }
    gates(scene, inputs);
}

/// Shows the worst that its neighbours can do to a piece, and gives the material at stake.
#[inline(always)]
fn threat(scene: &Scene, station: Station, neighbours: Bitboard, inputs: &mut Inputs) -> f32 {
    let Own { kind, fame } = scene.pieces[station.index()];
    let [mut beats, mut ties, mut harm] = [0.0; 3];
    for attacker in neighbours & scene.feared {
        let foe = scene.foe_at(attacker);
        beats = larger(beats, foe.beats[kind as usize]);
        ties = larger(ties, foe.ties[kind as usize]);
        harm = larger(harm, foe.harm[kind as usize]);
    }
    let backing = match scene.strongest(neighbours) {
        Some(Kind::Bomb) => 2,
        Some(comrade) => usize::from(comrade > kind && comrade >= Kind::Brigadier),
        None => 0,
    };
    let first = THREATS + (kind as usize * 2 + usize::from(fame >= Fame::Victor)) * THREATS_EACH;
    inputs.set(first + backing, beats);
    inputs.set(first + BACKINGS, ties);
    inputs.set(first + BACKINGS + 1, 1.0);
    harm
}
