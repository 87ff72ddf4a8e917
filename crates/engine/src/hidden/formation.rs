//! Formations drawn at random, those that the network likes more often.

use luzhanqi_rules::hidden::{ARMY, start_of};
use luzhanqi_rules::{Bitboard, Formation, Kind, Side, board};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Player;
use super::memory::Memory;
use super::rating::{foes, logit_afresh};
use super::scene::Scene;
use crate::tuning::hidden::{BLUFF_ONE_IN, FORMATION_SWAPS, FORMATION_TEMPERATURE};
use crate::variant::exp;
use crate::variant::network::Inputs;

impl Player {
    /// The computer's formation for the game with this seed. Some bluff, with their mines away from the flag.
    pub fn choose_formation(&self, seed: u64) -> Formation {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut formation = Formation::shuffled(&mut rng);
        let bluffs = rng.random_ratio(1, BLUFF_ONE_IN);
        // Black's seat, as the network judges with the enemy to move.
        let foes = foes(&self.believe(&Memory::new(Side::Black, &formation)));
        let merit = |formation: &Formation| {
            let memory = Memory::new(Side::Black, formation);
            let logit =
                logit_afresh(&self.network, &Scene::new(&memory, &foes, Bitboard::EMPTY), &mut Inputs::default());
            logit - if bluffs { mines_at_flag(formation).saturating_sub(1) as f32 } else { 0.0 }
        };
        let mut current = merit(&formation);
        for _ in 0..FORMATION_SWAPS {
            let [first, second] = [(); 2].map(|()| start_of(Side::Red, rng.random_range(0..ARMY as u32) as usize));
            let Some(Ok(other)) = formation.setup().swapped(first, second).map(Formation::try_from) else { continue };
            let offered = merit(&other);
            if exp((offered - current) / FORMATION_TEMPERATURE) > rng.random() {
                formation = other;
                current = offered;
            }
        }
        formation
    }
}

fn mines_at_flag(formation: &Formation) -> usize {
    let setup = formation.setup();
    let flags = setup.pieces().filter(|&(_, kind)| kind == Kind::Flag);
    flags.flat_map(|(flag, _)| board::steps(flag)).filter(|&station| setup.kind_at(station) == Some(Kind::Mine)).count()
}
