//! The Adam optimiser and its learning-rate schedule.

use std::f32::consts::PI;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;

/// The running means of each weight's gradient and of its square.
pub struct Adam {
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: i32,
    /// A gradient much smaller than this moves its weight less than a full step.
    epsilon: f32,
}

impl Adam {
    pub fn new(weights: usize, epsilon: f32) -> Self {
        Self { mean: vec![0.0; weights], square: vec![0.0; weights], steps: 0, epsilon }
    }

    /// Moves each row of weights against its gradient, and zeroes that.
    pub fn step<'a>(&mut self, rows: impl Iterator<Item = (&'a mut [f32], &'a mut [f32])>, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        rows.fold(0, |first, (weights, gradient)| {
            self.step_row(first, weights, gradient, rate);
            first + weights.len()
        });
    }

    #[inline(always)]
    fn step_row(&mut self, first: usize, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        let moments = self.mean[first..].iter_mut().zip(&mut self.square[first..]);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny constants keep idle weights' moments from becoming denormal, which is very slow.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-25;
            *square = MEMORY * *square + (1.0 - MEMORY) * *gradient * *gradient + 1e-25;
            *weight -= rate * *mean / (square.sqrt() + self.epsilon);
            *gradient = 0.0;
        }
    }
}

/// The share of the first learning rate to use when `done` of the work, from 0 to 1, is over.
pub fn annealing(done: f32) -> f32 {
    0.01 + 0.495 * (1.0 + (PI * done).cos())
}
