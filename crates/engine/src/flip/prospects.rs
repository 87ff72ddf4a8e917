//! The inputs that are worked out afresh: what the camps command, the race to the flags, and the hunt at the end.

use luzhanqi_rules::board::{self, CAMPS};
use luzhanqi_rules::flip::Position;
use luzhanqi_rules::{Bitboard, Side};

use super::features::{PROSPECTS, REFUGES};
use crate::variant::network::Inputs;
use crate::variant::{DISTANCES, distance};

/// With no more mobile pieces than this, and no more face down, each is shown as hunted.
const HUNTED: usize = 4;

/// Where each group of one side's inputs begins.
const RAID: usize = 2;
const GUARD: usize = RAID + 2 * DISTANCES;
const CHASE: usize = GUARD + 2 * DISTANCES;
const EXITS: usize = CHASE + DISTANCES;
pub const EACH: usize = EXITS + 2 * 5;
pub const REFUGES_EACH: usize = 2 * 3 * 4;

#[inline(always)]
fn beside(stations: Bitboard) -> Bitboard {
    stations.fold(Bitboard::EMPTY, |area, station| area | board::steps(station))
}

#[inline(always)]
pub fn show(position: &Position, turn: Side, inputs: &mut Inputs) {
    for (seat, side) in [turn, !turn].into_iter().enumerate() {
        let first = PROSPECTS + seat * EACH;
        let own = position.mobile(side);
        let enemy = position.mobile(!side);
        let commanded = beside(own & CAMPS);
        inputs.set(first, (commanded & position.face_down()).len() as f32 / 4.0);
        inputs.set(first + 1, (commanded & enemy & !CAMPS).len() as f32 / 2.0);
        for (owner, group) in [(!side, RAID), (side, GUARD)] {
            if let Some(flag) = position.flag(owner) {
                let bands = first + group + usize::from(position.is_flag_open(owner)) * DISTANCES;
                inputs.set(bands + distance(flag, own), 1.0);
            }
        }
        if enemy.len() <= HUNTED && position.face_down().len() <= HUNTED {
            let watched = beside(own);
            for quarry in enemy {
                let exits = board::steps(quarry) & !position.occupied();
                let is_sheltered = usize::from(CAMPS.has(quarry));
                let refuges = (exits & CAMPS).len().min(2) * 4 + (exits & !CAMPS & !watched).len().min(3);
                inputs.set(first + CHASE + distance(quarry, own), 1.0);
                inputs.set(first + EXITS + 2 * exits.len().min(4) + is_sheltered, 1.0);
                inputs.set(REFUGES + seat * REFUGES_EACH + 2 * refuges + is_sheltered, 1.0);
            }
        }
    }
}
