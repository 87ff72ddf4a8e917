//! Gradient steps on a variant's network, each of whose rows is its own weights plus some shared ones.

use std::slice;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use luzhanqi_engine::variant::chance;
use luzhanqi_engine::variant::network::{Head, Inputs, NARROW, Network, Row, add, dot};
use luzhanqi_rules::Station;

use super::Layout;
use crate::adam::Adam;

/// The rows of single stations decay harder: they are what would learn games by heart.
const STATION_DECAY: f32 = 1.0;
const SHARED_DECAY: f32 = 0.005;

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
