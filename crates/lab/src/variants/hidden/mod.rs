//! The hidden game in the lab.

mod baseline;
mod cast;
mod selfplay;

use std::sync::atomic::AtomicBool;

use bytemuck::Zeroable;
use luzhanqi_engine::hidden::{Evidence, Player, features};
use luzhanqi_engine::variant::network::{Inputs, Network};
use luzhanqi_engine::variant::{BadWeights, Limits};
use luzhanqi_rules::board::CAMPS;
use luzhanqi_rules::hidden::{Announcement, Knowledge};
use luzhanqi_rules::{Formation, Game, Move, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Contestant, Episode, Layout, Lesson, Variant};
use crate::adam::Adam;
use crate::duel::CALM_PLIES;
use crate::openings;

/// What an input of 1 is stored as in a sample.
const INPUT_SCALE: f32 = 4096.0;

fn pack(inputs: &Inputs) -> Box<[(u16, i16)]> {
    inputs.0.iter().map(|&(input, value)| (input as u16, (value * INPUT_SCALE) as i16)).collect()
}

pub struct Hidden {
    player: Player,
    evidence_optimiser: Adam,
}

impl From<Player> for Hidden {
    fn from(player: Player) -> Self {
        Self { player, evidence_optimiser: Adam::default() }
    }
}

impl Variant for Hidden {
    type Sample = Box<[(u16, i16)]>;
    const LAYOUT: Layout = Layout {
        inputs: features::COUNT,
        planes: features::PLANES,
        armies: 1,
        zone: |station| station.rank() / 2 * 2 + usize::from(CAMPS.has(station)),
    };

    fn untrained(network: Network) -> Self {
        Player { network, evidence: Evidence::zeroed() }.into()
    }

    fn embedded() -> Self {
        Player::embedded().clone().into()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        Player::from_bytes(bytes).map(Self::from)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.player.to_bytes()
    }

    fn network(&mut self) -> &mut Network {
        &mut self.player.network
    }

    fn self_play(&mut self, lesson: &Lesson, rng: &mut Pcg64) -> Episode<Self::Sample> {
        selfplay::play(self, lesson, rng)
    }

    fn show(sample: &Self::Sample, _: &mut Pcg64, inputs: &mut Inputs) {
        inputs.0.extend(sample.iter().map(|&(input, value)| (input.into(), f32::from(value) / INPUT_SCALE)));
    }

    fn play(contestants: [&Contestant<Self>; 2], seed: u64) -> Option<usize> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let formations = contestants.map(|contestant| contestant.formation(rng.random()));
        let mut seats = Side::BOTH.map(|side| Knowledge::new(side, &formations[side as usize]));
        let mut game = Game::new(&formations[0], &formations[1]);
        while game.position().outcome().is_none() && game.since_last_fight().len() <= CALM_PLIES {
            let seat = game.position().turn() as usize;
            let mv = contestants[seat].choose(&seats[seat], rng).expect("a game that goes on has a move");
            let heard = Announcement::of(game.position(), mv);
            game.play(mv).expect("the players' moves are legal");
            seats.iter_mut().for_each(|seat| seat.hear(heard).expect("the referee tells the truth"));
        }
        game.position().outcome().map(|outcome| outcome.winner as usize)
    }
}

impl Contestant<Hidden> {
    fn formation(&self, seed: u64) -> Formation {
        match self {
            Self::Random | Self::Baseline => openings::formation(&mut Pcg64::seed_from_u64(seed)),
            Self::Level(hidden, _) | Self::Search(hidden, _) => hidden.player.choose_formation(seed),
        }
    }

    fn choose(&self, knowledge: &Knowledge, rng: &mut Pcg64) -> Option<Move> {
        let stop = &AtomicBool::new(false);
        match self {
            Self::Random => knowledge.legal_moves().choose(rng).copied(),
            Self::Baseline => baseline::choose(knowledge.view(), rng),
            Self::Level(hidden, strength) => hidden.player.choose_move(knowledge, *strength, rng.random(), stop),
            Self::Search(hidden, nodes) => {
                Some(hidden.player.search(knowledge, Limits::nodes(*nodes), rng.random(), stop)?.best)
            }
        }
    }
}
