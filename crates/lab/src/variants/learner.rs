//! Gradient steps on a variant's network. Its rows are sums of factors, so that what is learnt of one piece on one
//! station informs its like.

use std::slice;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use luzhanqi_engine::variant::chance;
use luzhanqi_engine::variant::network::{Head, Inputs, NARROW, Network, Row, add, dot};
use luzhanqi_rules::{Kind, Station};
use rand::{Rng, RngExt};

use crate::adam::Adam;

/// The rows of single stations decay harder: they are what would learn games by heart.
const STATION_DECAY: f32 = 1.0;
const SHARED_DECAY: f32 = 0.005;

/// A network's inputs begin with planes of one input a station, and those with a plane for each kind of some armies.
pub struct Layout {
    pub inputs: usize,
    pub planes: usize,
    pub armies: usize,
    /// The same number, below the count of stations, for stations that are much alike.
    pub zone: fn(Station) -> usize,
}

impl Layout {
    fn shared_rows(&self) -> usize {
        self.planes * (1 + Station::COUNT) + self.armies * 2 * Station::COUNT
    }

    /// Each input with a shared row that it adds to its own, and the share.
    fn factors(&self) -> Vec<(usize, usize, f32)> {
        let mut factors = Vec::new();
        for (plane, station) in (0..self.planes).flat_map(|plane| Station::all().map(move |station| (plane, station))) {
            let input = plane * Station::COUNT + station.index();
            factors.push((input, plane, 1.0));
            factors.push((input, self.planes + plane * Station::COUNT + (self.zone)(station), 1.0));
            let kind = Kind::ALL[plane % Kind::COUNT];
            if plane < self.armies * Kind::COUNT && kind.ever_moves() {
                let by_station =
                    self.planes * (1 + Station::COUNT) + 2 * (plane / Kind::COUNT * Station::COUNT + station.index());
                factors.push((input, by_station, 1.0));
                factors.push((input, by_station + 1, kind.number().map_or(0.0, |number| f32::from(number) / 9.0)));
            }
        }
        factors
    }

    pub fn random_network(&self, rng: &mut impl Rng) -> Network {
        let mut network = self.empty_network();
        let mut scatter = |weights: &mut [f32], reach: f32| weights.fill_with(|| rng.random_range(-reach..reach));
        scatter(cast_slice_mut(&mut network.rows[self.planes * Station::COUNT..]), 0.04);
        scatter(network.head.narrow.as_flattened_mut(), 0.15);
        network.head.bias.fill(0.2);
        network.head.output = std::array::from_fn(|neuron| if neuron % 2 == 0 { 0.3 } else { -0.3 });
        network
    }

    fn empty_network(&self) -> Network {
        Network { rows: vec![Row::zeroed(); self.inputs], head: bytemuck::zeroed_box() }
    }
}

pub struct Learner {
    factors: Vec<(usize, usize, f32)>,
    station_rows: usize,
    own: Vec<Row>,
    shared: Vec<Row>,
    gradient: Network,
    shared_gradient: Vec<Row>,
    optimisers: [Adam; 4],
}

impl Learner {
    pub fn new(layout: &Layout, network: &Network) -> Self {
        let shared = vec![Row::zeroed(); layout.shared_rows()];
        Self {
            factors: layout.factors(),
            station_rows: layout.planes * Station::COUNT,
            own: network.rows.clone(),
            shared_gradient: shared.clone(),
            shared,
            gradient: layout.empty_network(),
            optimisers: Default::default(),
        }
    }

    /// Adds one sample's gradient, and gives its error.
    pub fn study(&mut self, network: &Network, inputs: &Inputs, target: f32) -> f32 {
        backpropagate(network, inputs, target, &mut self.gradient)
    }

    /// Moves the network against the gradient gathered since the last step.
    pub fn step(&mut self, network: &mut Network, rate: f32) {
        let backward = self.factors.iter().map(|&(input, shared, share)| (shared, input, share));
        add_rows(&mut self.shared_gradient, &self.gradient.rows, backward);
        let [stations, others, shared, head] = &mut self.optimisers;
        let own = self.own.split_at_mut(self.station_rows);
        let gradients = self.gradient.rows.split_at(self.station_rows);
        stations.step(cast_slice_mut(own.0), cast_slice(gradients.0), rate / 2.0, STATION_DECAY);
        others.step(cast_slice_mut(own.1), cast_slice(gradients.1), rate, SHARED_DECAY);
        shared.step(cast_slice_mut(&mut self.shared), cast_slice(&self.shared_gradient), rate / 2.0, SHARED_DECAY);
        let head_gradient = cast_slice::<Head, f32>(slice::from_ref(&self.gradient.head));
        head.step(cast_slice_mut(slice::from_mut(&mut *network.head)), head_gradient, rate, SHARED_DECAY);

        network.rows.copy_from_slice(&self.own);
        add_rows(&mut network.rows, &self.shared, self.factors.iter().copied());
        bytemuck::fill_zeroes(&mut self.gradient.rows);
        bytemuck::fill_zeroes(&mut self.shared_gradient);
        bytemuck::write_zeroes(&mut *self.gradient.head);
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn add_rows(sums: &mut [Row], rows: &[Row], links: impl Iterator<Item = (usize, usize, f32)>) {
    for (sum, row, share) in links {
        sums[sum].add(share, &rows[row]);
    }
}

/// The loss is the cross-entropy.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn backpropagate(network: &Network, inputs: &Inputs, target: f32, gradient: &mut Network) -> f32 {
    let head = &network.head;
    let sums = network.with(Row::zeroed(), &inputs.0);
    let narrow = head.activations(&sums);
    let error = chance(dot(&narrow, &head.output)) - target;
    let mut narrow_blame = [0.0; NARROW];
    for (neuron, blame) in narrow_blame.iter_mut().enumerate() {
        // A trickle passes a silent neuron, so that it can come back to life.
        *blame = error * head.output[neuron] * if narrow[neuron] > 0.0 { 1.0 } else { 0.01 };
        gradient.head.output[neuron] += error * narrow[neuron];
        gradient.head.bias[neuron] += *blame;
    }
    let mut blame = Row::zeroed();
    for (neuron, &sum) in sums.0.iter().enumerate() {
        blame.0[neuron] = dot(&narrow_blame, &head.narrow[neuron]) * if sum > 0.0 { 1.0 } else { 0.01 };
        if sum > 0.0 {
            add(&mut gradient.head.narrow[neuron], sum, &narrow_blame);
        }
    }
    for &(input, value) in &inputs.0 {
        gradient.rows[input as usize].add(value, &blame);
    }
    error
}
