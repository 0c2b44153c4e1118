//! The network in floating point: its forward pass, its gradient and its quantisation.

use std::sync::LazyLock;

use chuhe::board::{Color, Piece, Position, Square};
use chuhe::eval::network::{
    self, BUCKETS, CENTIPAWNS, INPUT_SCALE, INPUTS, Network, OUTPUT_LIMIT, OUTPUT_SCALE, Output, WIDTH,
};
use rand::RngExt;

use super::samples::Discounts;

type Row = [f32; WIDTH];

// The parameters are one run of rows. An input's row in the network is its own plus three that it shares:
// its piece's, its piece and rank's, and its piece and file's. Rare inputs thereby learn from common ones.
const BY_PIECE: usize = INPUTS;
const BY_RANK: usize = BY_PIECE + 14;
const BY_FILE: usize = BY_RANK + 14 * 10;
const BIAS: usize = BY_FILE + 14 * 9;
const OUTPUTS: usize = BIAS + 1;
/// The first places of this row are the outputs' biases.
const OUTPUT_BIASES: usize = OUTPUTS + 2 * BUCKETS;
/// The number of rows of parameters.
pub const ROWS: usize = OUTPUT_BIASES + 1;

/// How one input relates to the others.
#[derive(Clone, Copy, Default)]
struct Input {
    /// The input in the two views, as it stands and with left and right exchanged.
    views: [[u16; 2]; 2],
    shared: [usize; 3],
}

static RELATIONS: LazyLock<Vec<Input>> = LazyLock::new(|| {
    let mut inputs = vec![Input::default(); INPUTS];
    for piece in (0..14).map(Piece::from_index) {
        for square in Square::all().filter(|&square| piece.can_stand_on(square)) {
            let views = |square| Color::ALL.map(|viewer| network::input(viewer, piece, square) as u16);
            let (index, rank, file) = (piece.index(), usize::from(square.rank()), usize::from(square.file()));
            inputs[network::input(Color::Red, piece, square)] = Input {
                views: [views(square), views(square.mirrored())],
                shared: [BY_PIECE + index, BY_RANK + 10 * index + rank, BY_FILE + 9 * index + file],
            };
        }
    }
    inputs
});

/// A position as the side to move's inputs, with that side's expected score.
#[derive(Clone, Copy)]
pub struct Sample {
    inputs: [u16; 32],
    count: u8,
    bucket: u8,
    discounts: Discounts,
    target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Self {
        let mut inputs = [0; 32];
        let pieces = position.occupied().filter_map(|square| Some((position.piece_at(square)?, square)));
        for (input, (piece, square)) in inputs.iter_mut().zip(pieces) {
            *input = network::input(position.side(), piece, square) as u16;
        }
        let (count, bucket) = (position.piece_count() as u8, network::bucket(position) as u8);
        Self { inputs, count, bucket, discounts: Discounts::of(position), target }
    }

    fn view(&self, mirrored: bool, view: usize) -> impl Iterator<Item = usize> {
        let relations = &RELATIONS[..];
        let related =
            move |&input: &u16| relations[usize::from(input)].views[usize::from(mirrored)][view].into();
        self.inputs[..self.count.into()].iter().map(related)
    }
}

/// The parameters, or a gradient of the same shape.
#[derive(Clone)]
pub struct Parameters(pub Vec<Row>);

impl Parameters {
    pub fn zero() -> Self {
        Self(vec![[0.0; WIDTH]; ROWS])
    }

    pub fn random(rng: &mut impl RngExt) -> Self {
        let spread = |row| match row {
            ..BY_PIECE => 0.01,
            BY_PIECE..OUTPUTS => 0.04,
            OUTPUTS..OUTPUT_BIASES => 0.1,
            _ => 0.0,
        };
        let mut rows: Vec<Row> =
            (0..ROWS).map(|row| std::array::from_fn(|_| spread(row) * rng.random_range(-1.0..1.0))).collect();
        rows[BIAS] = [0.25; WIDTH];
        Self(rows)
    }

    /// Shrinks each input's own row by the share `decay`, and keeps output weights within what can be stored.
    pub fn restrain(&mut self, decay: f32) {
        self.0[..INPUTS].as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - decay);
        let limit = f32::from(OUTPUT_LIMIT) / OUTPUT_SCALE as f32;
        for weight in self.0[OUTPUTS..OUTPUT_BIASES].as_flattened_mut() {
            *weight = weight.clamp(-limit, limit);
        }
    }

    /// The network that these parameters stand for.
    pub fn model(&self) -> Model {
        let mut rows = self.0.clone();
        for (row, input) in rows.iter_mut().zip(RELATIONS.iter()) {
            input.shared.iter().for_each(|&shared| add(row, &self.0[shared]));
        }
        Model(rows)
    }
}

/// Parameters with the shared rows added into each input's.
pub struct Model(Vec<Row>);

impl Model {
    /// The clamped sums of both views, and the undiscounted value in centipawns.
    #[inline]
    fn forward(&self, sample: &Sample, mirrored: bool) -> ([Row; 2], f32) {
        let bucket = usize::from(sample.bucket);
        let (mut active, mut lanes) = ([self.0[BIAS]; 2], [0.0; 8]);
        for (view, sums) in active.iter_mut().enumerate() {
            sample.view(mirrored, view).for_each(|input| add(sums, &self.0[input]));
            sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
            let weights = &self.0[OUTPUTS + 2 * bucket + view];
            for (sums, weights) in sums.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
                lanes = std::array::from_fn(|lane| lanes[lane] + sums[lane] * sums[lane] * weights[lane]);
            }
        }
        (active, (lanes.iter().sum::<f32>() + self.0[OUTPUT_BIASES][bucket]) * CENTIPAWNS as f32)
    }

    /// The undiscounted value in centipawns.
    pub fn value(&self, sample: &Sample) -> f32 {
        self.forward(sample, false).1
    }

    /// The mean squared error of the expected score.
    pub fn loss(&self, samples: &[Sample]) -> f64 {
        let error =
            |sample: &Sample| f64::from(sample.discounts.predict(self.value(sample)).0 - sample.target);
        samples.iter().map(|sample| error(sample).powi(2)).sum::<f64>() / samples.len() as f64
    }

    /// Adds to a zeroed `gradient` that of the batch's total squared error. Every second sample is
    /// mirrored, which in a shuffled batch is a fair coin.
    pub fn gradient(&self, batch: &[Sample], Parameters(gradient): &mut Parameters) {
        for (index, sample) in batch.iter().enumerate() {
            self.backward(sample, index % 2 == 1, gradient);
        }
        let (own, shared) = gradient.split_at_mut(INPUTS);
        for (row, input) in own.iter().zip(RELATIONS.iter()) {
            input.shared.iter().for_each(|&at| add(&mut shared[at - INPUTS], row));
        }
    }

    #[inline]
    fn backward(&self, sample: &Sample, mirrored: bool, gradient: &mut [Row]) {
        let ((active, value), bucket) = (self.forward(sample, mirrored), usize::from(sample.bucket));
        let (expected, slope) = sample.discounts.predict(value);
        let error = 2.0 * (expected - sample.target) * slope * CENTIPAWNS as f32;
        gradient[OUTPUT_BIASES][bucket] += error;
        for (view, active) in active.iter().enumerate() {
            let output = OUTPUTS + 2 * bucket + view;
            add(&mut gradient[output], &active.map(|sum| error * sum * sum));
            let weights = &self.0[output];
            let slopes: Row = std::array::from_fn(|at| {
                if active[at] < 1.0 { 2.0 * error * active[at] * weights[at] } else { 0.0 }
            });
            sample.view(mirrored, view).chain([BIAS]).for_each(|row| add(&mut gradient[row], &slopes));
        }
    }

    /// The network in whole numbers.
    pub fn quantise(&self) -> Network {
        let row = |at: usize, scale: i32| {
            network::Row(self.0[at].map(|weight| (weight * scale as f32).round() as i16))
        };
        let output = |bucket| Output {
            rows: [0, 1].map(|view| row(OUTPUTS + 2 * bucket + view, OUTPUT_SCALE)),
            bias: row(OUTPUT_BIASES, CENTIPAWNS).0[bucket],
        };
        Network {
            inputs: (0..INPUTS).map(|at| row(at, INPUT_SCALE)).collect(),
            bias: row(BIAS, INPUT_SCALE),
            outputs: (0..BUCKETS).map(output).collect(),
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let parameters = Parameters::random(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let position =
            Position::from_fen("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 b").unwrap();
        let batch = [Sample::new(&position, 0.9)];
        let mut gradient = Parameters::zero();
        parameters.model().gradient(&batch, &mut gradient);
        let mut moving = 0;
        for row in (0..ROWS).filter(|&row| gradient.0[row] != [0.0; WIDTH]) {
            let column = if row == OUTPUT_BIASES { network::bucket(&position) } else { row % WIDTH };
            let loss = |step| {
                let mut moved = parameters.clone();
                moved.0[row][column] += step;
                moved.model().loss(&batch) as f32
            };
            let (measured, derived) = ((loss(1e-3) - loss(-1e-3)) / 2e-3, gradient.0[row][column]);
            assert!(
                (measured - derived).abs() < 2e-4 + 0.02 * derived.abs(),
                "row {row}: {measured}, {derived}"
            );
            moving += usize::from(derived.abs() > 1e-3);
        }
        assert!(moving > 40, "only {moving} weights had a slope");
    }
}
