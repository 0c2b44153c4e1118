//! Fits every classical weight, so that the evaluation predicts how games end.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use chuhe::board::{Color, Position};
use chuhe::eval::weights::{COUNT, GROUPS, LINKS, WEIGHTS};
use chuhe::eval::{FULL_PHASE, Term, features, phase};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::adam::{Adam, annealing};
use super::samples::{Discounts, Sources};
use crate::files::write_whole;
use crate::progress;

const BATCH: usize = 8192;
/// Centipawns a step.
const RATE: f32 = 1.5;
/// How hard each weight is pulled to where it began. It holds rare features and settles which of two
/// overlapping ones takes the credit; material is left free.
const PULL: f32 = 2e-9 * BATCH as f32;
/// The least that a link between pieces is worth. Left free, some sink just below zero as overlapping weights
/// take their credit, and a review would then call linking two pawns a loss of co-ordination.
const LEAST_LINK: f32 = 8.0;

/// Tunes the classical weights, starting from those built in. The file is rewritten after each epoch,
/// so an interrupted run carries on once the tool is rebuilt with it.
#[derive(clap::Parser)]
pub struct Tuner {
    #[command(flatten)]
    pub sources: Sources,
    #[arg(long, default_value = "assets/weights.txt")]
    pub out: PathBuf,
    #[arg(long, default_value_t = 20)]
    pub epochs: u32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// A position as the counts of its features, the side to move's less the other's.
struct Sample {
    counts: Box<[(u16, i16)]>,
    /// The shares of the opening and ending weights.
    blend: [f32; 2],
    discounts: Discounts,
    target: f32,
}

impl Sample {
    fn new(position: &Position, target: f32) -> Self {
        let (side, mut counts) = (position.side(), [0; COUNT]);
        for color in Color::ALL {
            features(position, color, |weight, count| {
                counts[weight] += if color == side { count } else { -count }
            });
        }
        let opening = phase(position) as f32 / FULL_PHASE as f32;
        Self {
            counts: (0..)
                .zip(counts)
                .filter(|&(_, count)| count != 0)
                .map(|(at, count)| (at, count as i16))
                .collect(),
            blend: [opening, 1.0 - opening],
            discounts: Discounts::of(position),
            target,
        }
    }

    /// The expected score, and its slope in the undiscounted evaluation.
    fn predict(&self, weights: &[[f32; 2]]) -> (f32, f32) {
        let sums = self.counts.iter().fold([0.0; 2], |sums, &(weight, count)| {
            [0, 1].map(|half| sums[half] + weights[usize::from(weight)][half] * f32::from(count))
        });
        self.discounts.predict(sums[0] * self.blend[0] + sums[1] * self.blend[1])
    }

    fn add_gradient(&self, weights: &[[f32; 2]], gradient: &mut [[f32; 2]]) {
        let (expected, slope) = self.predict(weights);
        let error = self.blend.map(|share| 2.0 * (expected - self.target) * slope * share);
        for &(weight, count) in &self.counts {
            let sums = &mut gradient[usize::from(weight)];
            *sums = [0, 1].map(|half| sums[half] + error[half] * f32::from(count));
        }
    }
}

impl Tuner {
    /// Gives the validation loss before and after.
    pub fn run(&self) -> Result<[f64; 2]> {
        let mut data = self.sources.samples(&self.sources.games()?, Sample::new);
        let start = WEIGHTS.map(|pair| pair.map(f32::from));
        let pulls: [f32; COUNT] =
            std::array::from_fn(|at| if Term::of(at) == Term::Material { 0.0 } else { PULL });
        let (mut weights, mut gradient, mut adam) = (start, [[0.0; 2]; COUNT], Adam::new(2 * COUNT, 1e-7));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let bar = progress::bar(self.epochs.into(), "epochs");
        for epoch in 0..self.epochs {
            data.training.shuffle(&mut rng);
            for batch in data.training.chunks(BATCH) {
                for at in 0..COUNT {
                    gradient[at] = [0, 1].map(|half| pulls[at] * (weights[at][half] - start[at][half]));
                }
                batch.iter().for_each(|sample| sample.add_gradient(&weights, &mut gradient));
                let rate = RATE * annealing(epoch as f32 / self.epochs as f32);
                adam.step(std::iter::once((weights.as_flattened_mut(), gradient.as_flattened_mut())), rate);
                weights[LINKS].as_flattened_mut().iter_mut().for_each(|link| *link = link.max(LEAST_LINK));
            }
            write_whole(&self.out, table(&weights).as_bytes())?;
            bar.set_message(format!("validation loss {:.6}", loss(&data.validation, &weights)));
            bar.inc(1);
        }
        bar.finish();
        Ok([&start, &weights].map(|weights| loss(&data.validation, weights)))
    }
}

fn loss(samples: &[Sample], weights: &[[f32; 2]]) -> f64 {
    let errors = samples.iter().map(|sample| f64::from(sample.predict(weights).0 - sample.target).powi(2));
    errors.sum::<f64>() / samples.len() as f64
}

/// The text of `assets/weights.txt`.
fn table(weights: &[[f32; 2]]) -> String {
    let mut text = "# Classical weights in centipawns, each as opening/ending. The tuner writes this file.\n"
        .to_string();
    for group in GROUPS {
        writeln!(text, "\n# {}: {}", group.term.name(), group.about).expect("a string takes any text");
        for row in weights[group.first..].chunks(group.columns).take(group.rows) {
            let cell = |[opening, ending]: &[f32; 2]| {
                format!("{:>10}", format!("{}/{}", opening.round() as i32, ending.round() as i32))
            };
            text.extend(row.iter().map(cell));
            text.push('\n');
        }
    }
    text
}
