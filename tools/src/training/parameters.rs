//! What the trainer adjusts.

use std::ops::Range;

use chuhe::eval::network::{
    self, BUCKETS, CENTIPAWNS, INPUT_SCALE, Network, OUTPUT_LIMIT, OUTPUT_SCALE, Output, PLAIN, RELATED,
    RELATION_STEP, WIDTH,
};
use rand::RngExt;

use super::inputs::{Frequencies, PLACEMENT_SHARING, RELATION_SHARING};
use super::table::{Table, Vector};

pub type Row = Vector<WIDTH>;
pub type RelationRow = Vector<{ 2 * RELATED }>;

/// The parameters, or a gradient of the same shape.
#[derive(Clone)]
pub struct Parameters {
    pub inputs: Table<WIDTH>,
    pub relations: Table<{ 2 * RELATED }>,
    pub head: Head,
}

/// The weights that belong to no input.
#[derive(Clone)]
pub struct Head {
    pub bias: Row,
    /// By bucket and perspective.
    pub outputs: [[Row; 2]; BUCKETS],
    pub output_biases: Vector<BUCKETS>,
}

impl Parameters {
    pub fn zero() -> Self {
        Self {
            inputs: Table::zero(&PLACEMENT_SHARING),
            relations: Table::zero(&RELATION_SHARING),
            head: Head { bias: Row::ZERO, outputs: [[Row::ZERO; 2]; BUCKETS], output_biases: Vector::ZERO },
        }
    }

    /// The parameters of a finished network.
    pub fn of(network: &Network) -> Self {
        let mut parameters = Self::zero();
        parameters.inputs.fill(network.inputs.iter().map(|row| Vector::of(row.0, INPUT_SCALE)));
        let relations = network.relations.iter().flat_map(|rows| rows.iter());
        let widened = |row: &network::RelationRow| row.0.map(|weight| RELATION_STEP * i16::from(weight));
        parameters.relations.fill(relations.map(|row| Vector::of(widened(row), INPUT_SCALE)));
        let output = |bucket: usize| &network.outputs[bucket];
        parameters.head = Head {
            bias: Vector::of(network.bias.0, INPUT_SCALE),
            outputs: std::array::from_fn(|at| output(at).rows.map(|row| Vector::of(row.0, OUTPUT_SCALE))),
            output_biases: Vector::of(std::array::from_fn(|at| output(at).bias), CENTIPAWNS),
        };
        parameters
    }

    /// Gives these neurons their first weights.
    pub fn seed(&mut self, neurons: Range<usize>, rng: &mut impl RngExt) {
        for neuron in neurons {
            self.inputs.shared.iter_mut().for_each(|row| row[neuron] = rng.random_range(-0.02..0.02));
            self.head.bias[neuron] = 0.3;
            let weight = [0.1, -0.1][neuron % 2];
            for [own, other] in &mut self.head.outputs {
                (own[neuron], other[neuron]) = (weight, if neuron % 4 < 2 { -weight } else { 0.0 });
            }
        }
    }

    /// Every weight, in an order that never changes.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Head { bias, outputs, output_biases } = &mut self.head;
        let head = outputs.iter_mut().flatten().chain([bias]).map(|row| &mut row[..]);
        self.inputs.rows_mut().chain(self.relations.rows_mut()).chain(head).chain([&mut output_biases[..]])
    }

    /// Keeps output weights within what can be stored.
    pub fn clip(&mut self) {
        let limit = f32::from(OUTPUT_LIMIT) / OUTPUT_SCALE as f32;
        for weight in self.head.outputs.iter_mut().flatten().flat_map(|row| row.iter_mut()) {
            *weight = weight.clamp(-limit, limit);
        }
    }

    /// Adds another part of a gradient to this one, and zeroes it.
    pub fn absorb(&mut self, other: &mut Self) {
        for (row, other) in self.rows_mut().zip(other.rows_mut()) {
            row.iter_mut().zip(other).for_each(|(sum, slope)| *sum += std::mem::take(slope));
        }
    }

    /// See [`Table::unfold`]. Left in, the common part would move all inputs at once to do the bias's work, and overshoot.
    pub fn unfold(&mut self, frequencies: &Frequencies) {
        let common = &self.head.bias;
        self.inputs.unfold(common, &frequencies.inputs);
        let related = Vector(std::array::from_fn(|lane| common[PLAIN + lane % RELATED]));
        self.relations.unfold(&related, &frequencies.relations);
    }

    /// What the inputs add to the sums of an average position.
    pub fn mean_accumulator(&self, frequencies: &Frequencies) -> Row {
        let (mut sums, related) =
            (self.inputs.mean(&frequencies.inputs), self.relations.mean(&frequencies.relations));
        related.iter().enumerate().for_each(|(lane, sum)| sums[PLAIN + lane % RELATED] += sum);
        sums
    }
}

/// The weights as the network has them, in floating point.
#[derive(Clone)]
pub struct Weights {
    pub inputs: Vec<Row>,
    pub relations: Vec<RelationRow>,
    pub head: Head,
}

impl Weights {
    pub fn of(parameters: &Parameters) -> Self {
        let Parameters { inputs, relations, head } = parameters;
        Self { inputs: inputs.folded(), relations: relations.folded(), head: head.clone() }
    }

    /// Rounded to what will be stored, with the pieces' rows in multiples of `step`.
    pub fn rounded(mut self, step: u8) -> Self {
        let [unit, relation_unit] =
            [step.into(), RELATION_STEP].map(|step| f32::from(step) / INPUT_SCALE as f32);
        self.inputs.iter_mut().for_each(|row| row.round(unit));
        self.relations.iter_mut().for_each(|row| row.round(relation_unit));
        self.head.outputs.iter_mut().flatten().for_each(|row| row.round(1.0 / OUTPUT_SCALE as f32));
        self
    }

    /// The network in whole numbers.
    pub fn quantise(&self) -> Network {
        let biases = self.head.output_biases.quantise(CENTIPAWNS);
        let output = |(rows, bias): (&[Row; 2], i16)| Output {
            rows: rows.map(|row| network::Row(row.quantise(OUTPUT_SCALE))),
            bias,
        };
        let narrowed = |weight: f32| (weight * INPUT_SCALE as f32 / f32::from(RELATION_STEP)).round() as i8;
        Network {
            inputs: self.inputs.iter().map(|row| network::Row(row.quantise(INPUT_SCALE))).collect(),
            bias: network::Row(self.head.bias.quantise(INPUT_SCALE)),
            relations: Some(network::relation_rows(|at| {
                network::RelationRow(self.relations[at].map(narrowed))
            })),
            outputs: self.head.outputs.iter().zip(biases).map(output).collect(),
        }
    }
}

/// The network whose weights are the mean of these. Networks that were trained from one start err in different
/// ways, and their mean errs less.
pub fn mean(networks: &[Network]) -> Option<Network> {
    let [_, _, ..] = networks else { return networks.first().cloned() };
    let mut sum = Parameters::zero();
    networks.iter().for_each(|network| sum.absorb(&mut Parameters::of(network)));
    sum.rows_mut().flatten().for_each(|weight| *weight /= networks.len() as f32);
    let mean = Weights::of(&sum).quantise();
    let has_relations = networks.iter().any(|network| network.relations.is_some());
    Some(Network { relations: mean.relations.filter(|_| has_relations), ..mean })
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_network_survives_being_taken_apart() {
        let (rng, mut parameters) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Parameters::zero());
        parameters.rows_mut().flatten().for_each(|weight| *weight = rng.random_range(-0.1..0.1));
        let network = Weights::of(&parameters).quantise();
        assert!(Weights::of(&Parameters::of(&network)).quantise() == network);
    }

    #[test]
    fn the_mean_lies_between_its_networks() {
        let filled = |weight: i16| {
            let mut network = Weights::of(&Parameters::zero()).quantise();
            (network.inputs[5].0[7], network.outputs[1].bias) = (weight, weight);
            network.relations.as_mut().unwrap()[9].0[3] = -weight as i8;
            network
        };
        assert!(mean(&[filled(10), filled(50)]) == Some(filled(30)));
    }
}
