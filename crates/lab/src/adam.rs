//! The step that every trainer here takes: AdamW.

/// Keeps every quantised sum far inside its integer.
const LARGEST_WEIGHT: f32 = 4.0;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;

/// The rate, lowered while the running means are still short.
pub fn warmed_up(rate: f32, steps: i32) -> f32 {
    rate * (1.0 - SMOOTHING.powi(steps)).sqrt()
}

/// Keeps the running means for one slice of weights.
#[derive(Default)]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32, decay: f32) {
        self.steps += 1;
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        adam(weights, &mut self.means, &mut self.squares, gradients, warmed_up(rate, self.steps), decay);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
pub fn adam(weights: &mut [f32], means: &mut [f32], squares: &mut [f32], gradients: &[f32], rate: f32, decay: f32) {
    // Adding this keeps the means of unused inputs from shrinking into slow subnormal numbers.
    const TRACE: f32 = 1e-12;
    for (((weight, mean), square), &gradient) in weights.iter_mut().zip(means).zip(squares).zip(gradients) {
        *mean += (1.0 - MOMENTUM) * (gradient + TRACE - *mean);
        *square += (1.0 - SMOOTHING) * (gradient * gradient + TRACE - *square);
        let moved = *weight - rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        *weight = if moved.abs() < TRACE { 0.0 } else { moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) };
    }
}
