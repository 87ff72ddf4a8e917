//! What the network sees of the ways to the seat's own flag, with the enemy to move.

use luzhanqi_rules::board::{self, CAMPS};
use luzhanqi_rules::{Bitboard, Kind, Station};

use super::features::GATES;
use super::scene::Scene;
use crate::variant::network::Inputs;
use crate::variant::{DISTANCES, distance, larger, within};

/// As the seat sees them: the three stations beside the flag, then the camp and the rail stations that lead there.
const STATIONS: [usize; 7] = [0, 2, 6, 11, 5, 7, 9];
const BESIDE_FLAG: usize = 3;
/// A piece within this band of distance from the flag is its guard.
const GUARD_BAND: usize = 2;

/// Where each group of inputs begins.
const BREACH: usize = GATES + 2 * STATIONS.len();
const INTRUDERS: usize = BREACH + 1;
pub const COUNT: usize = INTRUDERS + (BESIDE_FLAG + 1) * DISTANCES - GATES;

#[inline(always)]
pub fn gates(scene: &Scene, inputs: &mut Inputs) {
    let mut worst = 0.0;
    let mut mines = 0;
    for (index, &seen) in STATIONS.iter().enumerate() {
        let gate = scene.station_seen_as(seen);
        let keeper = scene.own.has(gate).then(|| scene.pieces[gate.index()].kind);
        let (entry, breach) = odds_at(scene, gate, keeper);
        inputs.set(GATES + 2 * index, entry);
        inputs.set(GATES + 2 * index + 1, breach);
        if index < BESIDE_FLAG {
            worst = larger(worst, breach);
            mines += usize::from(keeper == Some(Kind::Mine));
        }
    }
    inputs.set(BREACH, worst);

    let flag = scene.station_seen_as(1);
    let intruders = scene.feared & board::half(scene.side());
    if !intruders.is_empty() {
        let guard = scene.strongest(within(flag, GUARD_BAND));
        for intruder in intruders {
            let unchecked = guard.map_or(1.0, |guard| scene.foe_at(intruder).beats[guard as usize]);
            inputs.set(INTRUDERS + mines * DISTANCES + distance(flag, Bitboard::of(intruder)), unchecked);
        }
    }
}

/// The chance that an enemy can get onto a station now, and that it could then not be thrown out.
#[inline(always)]
fn odds_at(scene: &Scene, gate: Station, keeper: Option<Kind>) -> (f32, f32) {
    let neighbours = board::reach(gate, scene.own | scene.enemy, false);
    let intruders = neighbours & scene.feared;
    if intruders.is_empty() || keeper.is_some() && CAMPS.has(gate) {
        return (0.0, 0.0);
    }
    let guard = scene.strongest(neighbours).filter(|_| !CAMPS.has(gate));
    let [mut entry, mut breach] = [0.0; 2];
    for intruder in intruders {
        let beats = &scene.foe_at(intruder).beats;
        let enters = keeper.map_or(1.0, |keeper| beats[keeper as usize]);
        entry = larger(entry, enters);
        breach = match guard {
            // Only an engineer gets past a mine, and any guard is its match.
            Some(_) if keeper == Some(Kind::Mine) => breach,
            Some(guard) => larger(breach, enters.min(beats[guard as usize])),
            None => larger(breach, enters),
        };
    }
    (entry, breach)
}
