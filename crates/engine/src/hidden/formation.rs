//! Formations drawn at random, those that both networks like more often.

use luzhanqi_rules::hidden::{ARMY, start_of};
use luzhanqi_rules::{Bitboard, Formation, Kind, Position, Side, board};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::memory::Memory;
use super::rating::{foes, logit_afresh};
use super::scene::Scene;
use super::{Player, logit_if_hidden};
use crate::network::Network;
use crate::tuning::hidden::{BLUFF_ONE_IN, FORMATION_RIVALS, FORMATION_SWAPS, FORMATION_TEMPERATURE};
use crate::variant::exp;
use crate::variant::network::Inputs;

impl Player {
    /// The computer's formation for the game with this seed. Some bluff, with their mines away from the flag.
    pub fn choose_formation(&self, seed: u64) -> Formation {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut formation = Formation::shuffled(&mut rng);
        let rivals = [(); FORMATION_RIVALS].map(|()| Formation::shuffled(&mut rng));
        let bluffs = rng.random_ratio(1, BLUFF_ONE_IN);
        let open = Network::embedded();
        // Black's seat, as the hidden network judges with the enemy to move.
        let foes = foes(&self.believe(&Memory::new(Side::Black, &formation)));
        let merit = |formation: &Formation| {
            let memory = Memory::new(Side::Black, formation);
            let scene = Scene::new(&memory, &foes, Bitboard::EMPTY);
            let against = |rival| logit_if_hidden(open.score(&Position::start(formation, rival)));
            let counsel = rivals.iter().map(against).sum::<f32>() / FORMATION_RIVALS as f32;
            let plainness = if bluffs { mines_at_flag(formation).saturating_sub(1) as f32 } else { 0.0 };
            logit_afresh(&self.network, &scene, &mut Inputs::default()) + counsel - plainness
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
