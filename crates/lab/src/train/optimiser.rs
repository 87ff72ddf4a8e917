//! AdamW, on inputs that are factorised so that what is learnt of one piece on one station informs its like.

use bytemuck::Zeroable;
use luzhanqi_engine::network::WIDTH;
use luzhanqi_engine::network::features::{self, ROLES};
use luzhanqi_rules::{Kind, Station, board};
use rand::{Rng, RngExt};

use super::model::{Model, Neurons};
use crate::adam::{adam, warmed_up};

const INPUT_WEIGHTS: usize = features::COUNT * WIDTH;
const SHARED_DECAY: f32 = 0.02;
/// The shared rows: one for each role in each zone, and two for each station, for either owner.
const ZONES: usize = 1 + 4;
const SHARED_EACH: usize = ROLES * ZONES + 2 * Station::COUNT;

/// The shared rows that an input adds to its own, each with its share.
fn factors(input: usize) -> [(usize, f32); 4] {
    let (owner, role) = (input / (ROLES * Station::COUNT), input / Station::COUNT % ROLES);
    let station = Station::new(input % Station::COUNT).expect("a remainder is in range");
    let is_officer = role > Kind::Engineer as usize && role <= Kind::Marshal as usize;
    let is_mobile_kind = Kind::ALL.get(role).is_some_and(|kind| kind.ever_moves());
    let seniority = if is_officer { role as f32 / Kind::Marshal as usize as f32 } else { 0.0 };
    let zone = if board::HEADQUARTERS.has(station) { 0 } else { station.rank() / 3 + 1 };
    let (by_role, by_station) = (owner * SHARED_EACH + role * ZONES, owner * SHARED_EACH + ROLES * ZONES);
    [
        (by_role, 1.0),
        (by_role + zone, f32::from(zone > 0)),
        (by_station + station.index(), f32::from(is_mobile_kind)),
        (by_station + Station::COUNT + station.index(), seniority),
    ]
}

/// Each array holds the weights, then the running means of their gradients and of those squared.
pub struct Optimiser {
    own: Box<[Model; 3]>,
    shared: [Vec<Neurons>; 3],
    steps: i32,
}

impl Optimiser {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut own = bytemuck::zeroed_box::<[Model; 3]>();
        let mut shared = [(); 3].map(|()| vec![Neurons::zeroed(); 2 * SHARED_EACH]);
        let mut scatter = |weights: &mut [f32], reach: f32| weights.fill_with(|| rng.random_range(-reach..reach));
        scatter(bytemuck::cast_slice_mut(&mut shared[0]), 0.03);
        scatter(bytemuck::cast_slice_mut(&mut own[0].hidden), 0.12);
        own[0].input_bias.0.fill(0.1);
        own[0].hidden_bias.fill(0.2);
        own[0].output = std::array::from_fn(|neuron| if neuron % 2 == 0 { 0.4 } else { -0.4 });
        Self { own, shared, steps: 0 }
    }

    /// Writes out the network that the factors add up to.
    pub fn compose(&self, model: &mut Model) {
        compose(&self.own[0], &self.shared[0], model);
    }

    pub fn step(&mut self, gradient: &Model, rate: f32, decay: f32) {
        self.steps += 1;
        let rate = warmed_up(rate, self.steps);
        let [weights, means, squares] =
            self.own.each_mut().map(|model| bytemuck::cast_slice_mut(std::slice::from_mut(model)));
        let gradients: &[f32] = bytemuck::cast_slice(std::slice::from_ref(gradient));
        // Only the inputs' own rows decay hard: they are what would learn games by heart.
        for (part, decay) in [(0..INPUT_WEIGHTS, decay), (INPUT_WEIGHTS..gradients.len(), SHARED_DECAY)] {
            let (weights, means) = (&mut weights[part.clone()], &mut means[part.clone()]);
            adam(weights, means, &mut squares[part.clone()], &gradients[part], rate, decay);
        }
        let [weights, means, squares] = self.shared.each_mut().map(|rows| bytemuck::cast_slice_mut(rows));
        adam(weights, means, squares, bytemuck::cast_slice(&shared_gradient(gradient)), rate, SHARED_DECAY);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn compose(own: &Model, shared: &[Neurons], model: &mut Model) {
    *model = *own;
    for (input, row) in model.inputs.iter_mut().enumerate() {
        for (factor, share) in factors(input) {
            row.add(share, &shared[factor]);
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn shared_gradient(gradient: &Model) -> Vec<Neurons> {
    let mut shared = vec![Neurons::zeroed(); 2 * SHARED_EACH];
    for input in 0..features::COUNT {
        for (factor, share) in factors(input) {
            shared[factor].add(share, &gradient.inputs[input]);
        }
    }
    shared
}
