//! The network in floating point: its output, the gradient of its loss, and its quantised form.

use bytemuck::{Pod, Zeroable};
use luzhanqi_engine::network::{HIDDEN, INPUT_SCALE, Network, Row, WEIGHT_SCALE, WIDTH, features};
use luzhanqi_rules::Station;

use super::samples::Sample;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Neurons(pub [f32; WIDTH]);

impl Neurons {
    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        let mut sums = self.0;
        for (sum, other) in sums.iter_mut().zip(other.0) {
            *sum += factor * other;
        }
        self.0 = sums;
    }
}

/// Serves for the weights, their gradients and the optimiser's running means alike.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    pub inputs: [Neurons; features::COUNT],
    pub input_bias: Neurons,
    pub hidden: [[Neurons; 2]; HIDDEN],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
}

/// The loss over `samples`: the cross-entropy that a perfect prediction would not have. Adds its gradient.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+bmi1+bmi2+fma", "x86_64+avx2+bmi1+bmi2+fma"))]
pub fn backpropagate(model: &Model, samples: &[Sample], gradient: &mut Model) -> f64 {
    let mut loss = 0.0;
    for sample in samples {
        loss += f64::from(model.learn_from(sample, gradient));
    }
    loss
}

impl Model {
    #[inline(always)]
    fn learn_from(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let (mut inputs, mut count) = ([[0; 2 * Station::COUNT]; 2], 0);
        let mover = sample.position.turn() as usize;
        features::for_each(&sample.position, |seen| {
            (inputs[0][count], inputs[1][count]) = (seen[mover] as u16, seen[1 - mover] as u16);
            count += 1;
        });

        let mut views = [self.input_bias; 2];
        for (view, inputs) in views.iter_mut().zip(&inputs) {
            let mut sums = *view;
            for &input in &inputs[..count] {
                sums.add(1.0, &self.inputs[usize::from(input)]);
            }
            for (active, sum) in view.0.iter_mut().zip(sums.0) {
                *active = sum.max(0.0);
            }
        }
        let (mut hidden, mut logit) = (self.hidden_bias, 0.0);
        for (neuron, sum) in hidden.iter_mut().enumerate() {
            *sum = (*sum + dot(&views, &self.hidden[neuron])).max(0.0);
            logit += *sum * self.output[neuron];
        }
        let (chance, target) = ((1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6), sample.chance);

        let mut blame = [Neurons::zeroed(); 2];
        for (neuron, &sum) in hidden.iter().enumerate() {
            if sum > 0.0 {
                let error = (chance - target) * self.output[neuron];
                gradient.output[neuron] += (chance - target) * sum;
                gradient.hidden_bias[neuron] += error;
                for view in 0..2 {
                    gradient.hidden[neuron][view].add(error, &views[view]);
                    blame[view].add(error, &self.hidden[neuron][view]);
                }
            }
        }
        for ((mut blame, view), inputs) in blame.into_iter().zip(&views).zip(&inputs) {
            for (blame, &active) in blame.0.iter_mut().zip(&view.0) {
                *blame = if active > 0.0 { *blame } else { 0.0 };
            }
            gradient.input_bias.add(1.0, &blame);
            for &input in &inputs[..count] {
                gradient.inputs[usize::from(input)].add(1.0, &blame);
            }
        }
        target * (target / chance).ln() + (1.0 - target) * ((1.0 - target) / (1.0 - chance)).ln()
    }

    pub fn quantised(&self) -> Box<Network> {
        let row = |neurons: Neurons, scale: i32| Row(neurons.0.map(|weight| (weight * scale as f32).round() as i16));
        let whole = |weights: [f32; HIDDEN], scale: i32| weights.map(|weight| (weight * scale as f32).round() as i32);
        let mut network = bytemuck::zeroed_box::<Network>();
        for (quantised, &neurons) in network.inputs.iter_mut().zip(&self.inputs) {
            *quantised = row(neurons, INPUT_SCALE);
        }
        network.input_bias = row(self.input_bias, INPUT_SCALE);
        network.hidden = self.hidden.map(|views| views.map(|neurons| row(neurons, WEIGHT_SCALE)));
        network.hidden_bias = whole(self.hidden_bias, INPUT_SCALE * WEIGHT_SCALE);
        network.output = whole(self.output, WEIGHT_SCALE);
        network
    }
}

/// Sums in lanes, since the compiler may not reorder floating-point additions itself.
#[inline(always)]
fn dot(left: &[Neurons; 2], right: &[Neurons; 2]) -> f32 {
    let chunks = bytemuck::cast_slice::<Neurons, [f32; 16]>;
    let mut lanes = [0.0; 16];
    for (left, right) in chunks(left).iter().zip(chunks(right)) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
