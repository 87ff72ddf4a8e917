//! The flip game in the lab.

mod baseline;
mod selfplay;

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::flip::{Player, features};
use luzhanqi_engine::variant::network::{Inputs, Network};
use luzhanqi_engine::variant::{BadWeights, Limits};
use luzhanqi_rules::flip::{Action, Deal, FlagRule, Game, Position};
use luzhanqi_rules::{Side, Station};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Contestant, Episode, Layout, Lesson, Variant};
use crate::duel::CALM_PLIES;

pub struct Flip(Player);

/// A station's image under one of the board's four symmetries.
fn image(station: Station, symmetry: usize) -> Station {
    let turned = station.seen_by(Side::BOTH[symmetry % 2]);
    if symmetry < 2 { turned } else { turned.mirrored() }
}

fn zone(station: Station) -> usize {
    (1..4).fold(station, |lowest, symmetry| lowest.min(image(station, symmetry))).index()
}

impl Variant for Flip {
    type Sample = Position;
    const LAYOUT: Layout = Layout { inputs: features::COUNT, planes: features::PLANES, armies: 2, zone };

    fn untrained(network: Network) -> Self {
        Self(Player { network })
    }

    fn embedded() -> Self {
        Self(Player::embedded().clone())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        Player::from_bytes(bytes).map(Self)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.network.to_bytes()
    }

    fn network(&mut self) -> &mut Network {
        &mut self.0.network
    }

    fn self_play(&mut self, lesson: &Lesson, rng: &mut Pcg64) -> Episode<Position> {
        selfplay::play(&self.0, lesson, rng)
    }

    fn show(position: &Position, rng: &mut Pcg64, inputs: &mut Inputs) {
        let symmetry = rng.random_range(0..4);
        features::all(&position.transformed(|station| image(station, symmetry)), inputs);
    }

    fn play(contestants: [&Contestant<Self>; 2], seed: u64) -> Option<usize> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let deal = Deal::from_seed(seed);
        let mut game = Game::new(FlagRule::AnyPiece);
        while game.since_progress().len() <= CALM_PLIES
            && let Some(action) = contestants[game.plies().len() % 2].choose(&game, rng)
        {
            game.act(action, &deal).expect("the players' actions are legal");
        }
        game.position().outcome().map(|outcome| usize::from(Some(outcome.winner) != game.first_side()))
    }
}

impl Contestant<Flip> {
    fn choose(&self, game: &Game, rng: &mut Pcg64) -> Option<Action> {
        let stop = &AtomicBool::new(false);
        match self {
            Self::Random => game.position().legal_actions().choose(rng).copied(),
            Self::Baseline => baseline::choose(game.position(), rng),
            Self::Level(flip, strength) => flip.0.choose_move(game, *strength, rng.random(), stop),
            Self::Search(flip, nodes) => Some(flip.0.search(game, Limits::nodes(*nodes), rng.random(), stop)?.best),
        }
    }
}
