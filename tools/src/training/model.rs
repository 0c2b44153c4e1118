//! The network in floating point: its forward pass, its two losses and their gradients.

use chuhe::board::{MoveList, Position};
use chuhe::eval::network::{CENTIPAWNS, PLAIN, RELATED, WIDTH};

use super::choices::{CalmMove, Choice};
use super::inputs::{Frequencies, Inputs, RelationInputs, row_of};
use super::parameters::{Head, Parameters, RelationRow, Row, Weights};
use super::samples::Discounts;
use super::table::{add, total};

/// A rival move less likely than this is left out of the gradient, which saves most of the work.
const NEGLIGIBLE: f32 = 0.01;
/// The weight of the error in the estimate, which leaves out the relations, beside that in the whole value.
const ESTIMATE_WEIGHT: f32 = 0.25;

/// A position with the side to move's expected score.
#[derive(Clone, Copy)]
pub struct Sample {
    inputs: Inputs,
    relations: RelationInputs,
    discounts: Discounts,
    target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Self {
        Self {
            inputs: Inputs::new(position, position.side()),
            relations: RelationInputs::new(position, position.side()),
            discounts: Discounts::of(position),
            target,
        }
    }
}

/// The inputs' frequencies in shuffled samples, judged by the first million.
pub fn frequencies(samples: &[Sample]) -> Frequencies {
    Frequencies::of(samples.iter().take(1 << 20).map(|sample| (&sample.inputs, &sample.relations)))
}

/// How choices are learned.
#[derive(Clone, Copy)]
pub struct Preference {
    /// A move better by this many centipawns is taken to be e times as likely.
    pub temperature: f32,
    /// The weight of a choice's loss beside a position's.
    pub weight: f32,
}

pub struct Model(pub Weights);

/// The first layer's sums, or the loss's slopes in them, for the side to move and the other. Functions that work on
/// them stay out of line and take them by reference, or the compiler breaks the rows into single numbers.
type Sums = [Row; 2];

impl Model {
    /// Sets the sums to those of the bias and the pieces.
    #[inline(never)]
    fn accumulate(&self, perspectives: &mut Sums, inputs: &Inputs, mirrored: bool) {
        for (perspective, sums) in perspectives.iter_mut().enumerate() {
            sums.gather(&self.0.head.bias, &self.0.inputs, inputs.rows(mirrored, perspective));
        }
    }

    /// Completes the sums.
    #[inline(never)]
    fn relate(&self, perspectives: &mut Sums, relations: &RelationInputs) {
        let mut sums = RelationRow::ZERO;
        for side in 0..2 {
            sums.gather(&RelationRow::ZERO, &self.0.relations, relations.rows(side));
            add(&mut perspectives[side][PLAIN..], &sums[..RELATED]);
            add(&mut perspectives[1 - side][PLAIN..], &sums[RELATED..]);
        }
    }

    #[inline(never)]
    fn play(&self, after: &mut Sums, before: &Sums, mv: &CalmMove, mirrored: bool) {
        for (perspective, (after, before)) in after.iter_mut().zip(before).enumerate() {
            let [left, reached] = mv.change.map(|input| &self.0.inputs[row_of(input, mirrored, perspective)]);
            (0..WIDTH).for_each(|at| after[at] = before[at] - left[at] + reached[at]);
        }
        self.relate(after, &mv.relations);
    }

    /// The undiscounted estimate and value, in centipawns.
    #[inline(never)]
    fn output(&self, [own, other]: &Sums, bucket: usize) -> [f32; 2] {
        let ([for_own, for_other], mut terms) = (&self.0.head.outputs[bucket], Row::ZERO);
        for at in 0..WIDTH {
            terms[at] = clamped(own[at]).powi(2) * for_own[at] + clamped(other[at]).powi(2) * for_other[at];
        }
        let estimate = total(&terms[..PLAIN]) + self.0.head.output_biases[bucket];
        [estimate, estimate + total(&terms[PLAIN..])].map(|value| value * CENTIPAWNS as f32)
    }

    /// Given the loss's slopes in the two [outputs](Self::output), adds to the output's own gradient and turns
    /// each sum into the loss's slope in it.
    #[inline(never)]
    fn backpropagate(&self, perspectives: &mut Sums, bucket: usize, slopes: [f32; 2], gradient: &mut Head) {
        let [plain, related] = [slopes[0] + slopes[1], slopes[1]].map(|slope| slope * CENTIPAWNS as f32);
        gradient.output_biases[bucket] += plain;
        let outputs = self.0.head.outputs[bucket].iter().zip(&mut gradient.outputs[bucket]);
        for (sums, (weights, gradient)) in perspectives.iter_mut().zip(outputs) {
            for at in 0..WIDTH {
                let (active, slope) = (clamped(sums[at]), if at < PLAIN { plain } else { related });
                gradient[at] += slope * active * active;
                sums[at] = 2.0 * slope * weights[at] * if active < 1.0 { active } else { 0.0 };
            }
        }
    }

    /// The undiscounted value in centipawns.
    pub fn value(&self, sample: &Sample) -> f32 {
        self.estimate_and_value(sample)[1]
    }

    fn estimate_and_value(&self, Sample { inputs, relations, .. }: &Sample) -> [f32; 2] {
        let mut sums = [Row::ZERO; 2];
        self.accumulate(&mut sums, inputs, false);
        self.relate(&mut sums, relations);
        self.output(&sums, inputs.bucket())
    }

    /// The mean squared error of the expected score.
    pub fn loss(&self, samples: &[Sample]) -> f64 {
        let error =
            |sample: &Sample| f64::from(sample.discounts.predict(self.value(sample)).0 - sample.target);
        samples.iter().map(|sample| error(sample).powi(2)).sum::<f64>() / samples.len() as f64
    }

    /// Adds the gradient of the batch's total squared error, the estimates' included. Every second sample is mirrored, which in a
    /// shuffled batch is a fair coin.
    pub fn learn_values(&self, batch: &[Sample], gradient: &mut Parameters) {
        let mut sums = [Row::ZERO; 2];
        for (index, Sample { inputs, relations, discounts, target }) in batch.iter().enumerate() {
            let (mirrored, bucket) = (index % 2 == 1, inputs.bucket());
            self.accumulate(&mut sums, inputs, mirrored);
            self.relate(&mut sums, relations);
            let [estimate, value] = self.output(&sums, bucket).map(|output| {
                let (expected, slope) = discounts.predict(output);
                2.0 * (expected - target) * slope
            });
            self.backpropagate(&mut sums, bucket, [ESTIMATE_WEIGHT * estimate, value], &mut gradient.head);
            spread(inputs, mirrored, &sums, gradient);
            spread_to_relations(relations, &sums, gradient);
        }
    }

    /// How likely each move of a choice is.
    fn softmax(&self, choice: &Choice, before: &Sums, mirrored: bool, temperature: f32) -> Probabilities {
        let (mut probabilities, mut after) = ([0.0; MoveList::CAPACITY], [Row::ZERO; 2]);
        let used = &mut probabilities[..choice.moves.len()];
        for (merit, mv) in used.iter_mut().zip(&choice.moves) {
            self.play(&mut after, before, mv, mirrored);
            *merit = -self.output(&after, choice.before.bucket())[1];
        }
        let best = used.iter().copied().fold(f32::MIN, f32::max);
        used.iter_mut().for_each(|merit| *merit = ((*merit - best) / temperature).max(-30.0).exp());
        let total: f32 = used.iter().sum();
        used.iter_mut().for_each(|share| *share /= total);
        probabilities
    }

    /// The mean cross-entropy of the moves played: minus the logarithm of their probability.
    pub fn cross_entropy(&self, choices: &[Choice], temperature: f32) -> f64 {
        let probabilities = |choice: &Choice| {
            let mut before = [Row::ZERO; 2];
            self.accumulate(&mut before, &choice.before, false);
            self.softmax(choice, &before, false, temperature)
        };
        choices.iter().map(|choice| -f64::from(probabilities(choice)[0]).ln()).sum::<f64>()
            / choices.len() as f64
    }

    /// Adds the gradient of the batch's total cross-entropy, mirroring as for values.
    pub fn learn_choices(&self, batch: &[Choice], how: Preference, gradient: &mut Parameters) {
        let [mut before, mut after] = [[Row::ZERO; 2]; 2];
        for (index, choice) in batch.iter().enumerate() {
            let (mirrored, bucket) = (index % 2 == 1, choice.before.bucket());
            self.accumulate(&mut before, &choice.before, mirrored);
            let mut errors = self.softmax(choice, &before, mirrored, how.temperature);
            // The move played takes up what its rivals give, so that no choice shifts the position as a whole.
            errors[0] = -errors[1..choice.moves.len()]
                .iter()
                .filter(|&&probabilities| probabilities > NEGLIGIBLE)
                .sum::<f32>();
            let mut totals = [Row::ZERO; 2];
            for (mv, error) in choice.moves.iter().zip(errors).filter(|pair| pair.1.abs() > NEGLIGIBLE) {
                self.play(&mut after, &before, mv, mirrored);
                self.backpropagate(
                    &mut after,
                    bucket,
                    [0.0, -error * how.weight / how.temperature],
                    &mut gradient.head,
                );
                for (perspective, slopes) in after.iter().enumerate() {
                    totals[perspective].add(slopes);
                    gradient.inputs.own[row_of(mv.change[0], mirrored, perspective)].add_times(slopes, -1.0);
                    gradient.inputs.own[row_of(mv.change[1], mirrored, perspective)].add(slopes);
                }
                spread_to_relations(&mv.relations, &after, gradient);
            }
            spread(&choice.before, mirrored, &totals, gradient);
        }
    }
}

type Probabilities = [f32; MoveList::CAPACITY];

#[inline(always)]
fn clamped(sum: f32) -> f32 {
    sum.clamp(0.0, 1.0)
}

/// Adds the slopes in a position's sums to the rows of the bias and the pieces.
fn spread(inputs: &Inputs, mirrored: bool, slopes: &Sums, gradient: &mut Parameters) {
    for (perspective, slopes) in slopes.iter().enumerate() {
        slopes.scatter(&mut gradient.inputs.own, inputs.rows(mirrored, perspective));
        gradient.head.bias.add(slopes);
    }
}

fn spread_to_relations(relations: &RelationInputs, slopes: &Sums, gradient: &mut Parameters) {
    let mut both = RelationRow::ZERO;
    for side in 0..2 {
        both[..RELATED].copy_from_slice(&slopes[side][PLAIN..]);
        both[RELATED..].copy_from_slice(&slopes[1 - side][PLAIN..]);
        both.scatter(&mut gradient.relations.own, relations.rows(side));
    }
}

#[cfg(test)]
mod tests {
    use chuhe::eval::network::{INPUTS, relations};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::master_games::iccs_move;

    fn assert_matches_finite_differences(
        loss: impl Fn(&Model) -> f64,
        learn: impl Fn(&Model, &mut Parameters),
    ) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut parameters, mut gradient) = (Parameters::zero(), Parameters::zero());
        parameters.seed(0..WIDTH, rng);
        parameters.rows_mut().flatten().for_each(|weight| *weight += rng.random_range(-0.01..0.01));
        learn(&Model(Weights::of(&parameters)), &mut gradient);
        gradient.unfold(&Frequencies { inputs: vec![0.0; INPUTS], relations: vec![0.0; relations::INPUTS] });
        let mut moving = std::collections::HashMap::new();
        for (row, slopes) in gradient.rows_mut().enumerate().filter(|(row, _)| row % 3 == 0 || *row > 4000) {
            let sloping: Vec<_> = (0..slopes.len()).filter(|&column| slopes[column] != 0.0).collect();
            let Some(&column) = sloping.choose(rng) else { continue };
            let loss = |step| {
                let mut moved = parameters.clone();
                moved.rows_mut().nth(row).unwrap()[column] += step;
                loss(&Model(Weights::of(&moved))) as f32
            };
            let (measured, derived) = ((loss(1e-3) - loss(-1e-3)) / 2e-3, slopes[column]);
            assert!(
                (measured - derived).abs() < 4e-4 + 0.02 * derived.abs(),
                "row {row}: {measured}, {derived}"
            );
            *moving.entry(slopes.len()).or_insert(0) += usize::from(derived.abs() > 1e-3);
        }
        assert!(
            moving[&WIDTH] > 10 && moving[&(2 * RELATED)] > 10,
            "too few weights had a slope: {moving:?}"
        );
    }

    #[test]
    fn the_gradient_of_values_matches_finite_differences() {
        let position =
            Position::from_fen("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 b").unwrap();
        let batch = [Sample::new(&position, 0.9)];
        assert_matches_finite_differences(
            |model| {
                let estimate = batch[0].discounts.predict(model.estimate_and_value(&batch[0])[0]).0;
                model.loss(&batch) + f64::from(ESTIMATE_WEIGHT * (estimate - 0.9).powi(2))
            },
            |model, gradient| model.learn_values(&batch, gradient),
        );
    }

    #[test]
    fn the_gradient_of_choices_matches_finite_differences() {
        let position = Position::start();
        let batch = [Choice::new(&position, iccs_move(&position, "h2e2").unwrap()).unwrap()];
        let how = Preference { temperature: 50.0, weight: 1.0 };
        assert_matches_finite_differences(
            |model| model.cross_entropy(&batch, how.temperature),
            |model, gradient| model.learn_choices(&batch, how, gradient),
        );
    }
}
