//! How the two armies measure up to each other. Only a fight changes that.

use luzhanqi_rules::{Bitboard, Kind};

use super::belief::{ByKind, by_kind};
use super::scene::Scene;
use crate::tuning::hidden::{HUNTER_ODDS, PREY_SPOILS};

pub struct Balance {
    /// How many of each kind the seat can move.
    pub own: ByKind,
    pub own_standing: Standing,
    pub enemy_standing: Standing,
    /// For each own kind, the enemy pieces that it would gain by attacking.
    pub prey: [Bitboard; Kind::COUNT],
    /// For each own kind, the enemy pieces that are likely to beat it.
    pub hunters: [Bitboard; Kind::COUNT],
}

/// For each rank of one army.
pub struct Standing {
    /// Falls from 1 with the number of enemies that are its match.
    pub might: ByKind,
    /// Whether no enemy outranks it.
    pub supremacy: ByKind,
}

impl Standing {
    #[inline(always)]
    fn against(enemies: &ByKind) -> Self {
        let mut standing = Self { might: [0.0; 16], supremacy: [0.0; 16] };
        let mut superiors = 0.0;
        for rank in (0..=Kind::Marshal as usize).rev() {
            standing.might[rank] = 2.0 / (2.0 + superiors + enemies[rank] / 2.0);
            standing.supremacy[rank] = f32::max(1.0 - superiors, 0.0);
            superiors += enemies[rank];
        }
        standing
    }
}

impl Balance {
    #[inline(always)]
    pub fn of(scene: &Scene) -> Self {
        let mut own = by_kind(|_| 0.0);
        scene.movers.for_each(|station| own[scene.pieces[station.index()].kind as usize] += 1.0);
        let mut prey = [0; 16];
        let mut hunters = [0; 16];
        for station in scene.enemy {
            let foe = scene.foe_at(station);
            for kind in 0..16 {
                prey[kind] |= u64::from(foe.spoils[kind] > PREY_SPOILS) << station.index();
                hunters[kind] |= u64::from(foe.beats[kind] > HUNTER_ODDS) << station.index();
            }
        }
        Self {
            own,
            own_standing: Standing::against(&scene.afield),
            enemy_standing: Standing::against(&own),
            prey: std::array::from_fn(|kind| Bitboard::from_bits(prey[kind])),
            hunters: std::array::from_fn(|kind| Bitboard::from_bits(hunters[kind]) & scene.feared),
        }
    }
}
