//! Trains the network, on every core.
//!
//! Searched positions are scarce, so a new network first imitates the classical evaluation on positions a few
//! random moves away from the games, which cost next to nothing, and then learns from the games themselves.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe::checksum::{seal, unseal};
use chuhe::eval::classical;
use chuhe::eval::network::{Network, PLAIN, WIDTH};
use clap::builder::ArgPredicate;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::adam::{Adam, annealing};
use super::choices::Choice;
use super::dataset::{choices, detours, score_statically};
use super::model::{Model, Preference, Sample, frequencies};
use super::parameters::{Parameters, Weights, mean};
use super::samples::{Sources, expectation};
use super::shard::PlayedGame;
use crate::files::{read_network, write_whole};
use crate::progress;

const BATCH: usize = 4096;
/// Adam's. It is large enough that an input which few positions have moves slowly.
const EPSILON: f32 = 2e-3;
const IMITATION_RATE: f32 = 0.002;
/// The share of a stage after which it learns with the weights that will be stored.
const ROUNDED_FROM: f32 = 0.7;
/// The most that quantised values may differ from the trained ones on average, in centipawns.
const QUANTISATION_TOLERANCE: f32 = 10.0;
const CHECKPOINT_HEADER: &[u8] = b"CHCK\x02";

/// Trains the network. A run whose checkpoint exists carries on from it.
#[derive(clap::Parser)]
pub struct Trainer {
    #[command(flatten)]
    pub sources: Sources,
    /// The network file to write
    #[arg(long)]
    pub out: PathBuf,
    /// Where progress is kept after each epoch [default: OUT.checkpoint]
    #[arg(long)]
    pub checkpoint: Option<PathBuf>,
    /// Epochs of imitating the classical evaluation, which come first [with --start, 0]
    #[arg(long, default_value_t = 6, default_value_if("start", ArgPredicate::IsPresent, "0"))]
    pub imitation_epochs: u32,
    /// Epochs of learning from the games
    #[arg(long, default_value_t = 2)]
    pub epochs: u32,
    /// The first learning rate on the games
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    /// Weight decay, as a multiple of the learning rate
    #[arg(long, default_value_t = 0.15)]
    pub decay: f32,
    /// The same for the relations
    #[arg(long, default_value_t = 1.0)]
    pub relation_decay: f32,
    /// The pieces' weights are stored as multiples of this; a larger step gives a smaller file
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=16))]
    pub step: u8,
    /// A network to start from, in place of random weights. Several of one descent are averaged
    #[arg(long)]
    pub start: Vec<PathBuf>,
    /// The self-play games, from the first, whose moves are learned as the masters' are
    #[arg(long, default_value_t = 0)]
    pub searched_choices: usize,
    /// The weight of a master's choice beside a position's value
    #[arg(long, default_value_t = 0.02)]
    pub choice_weight: f32,
    /// The centipawns that make one move e times as likely to be a master's choice as another
    #[arg(long, default_value_t = 30.0)]
    pub temperature: f32,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// How a trained network does on the held-out games.
pub struct Trained {
    pub loss: f64,
    /// The classical evaluation's loss on the same positions.
    pub classical_loss: f64,
    /// The mean difference between quantised and floating-point values, in centipawns.
    pub quantisation_error: f32,
}

struct Learner {
    parameters: Parameters,
    /// One for each thread.
    gradients: Vec<Parameters>,
    adam: Adam,
}

/// What one epoch learns from.
struct Dataset {
    samples: Vec<Sample>,
    choices: Vec<Choice>,
}

impl Trainer {
    pub fn run(&self) -> Result<Trained> {
        ensure!(self.temperature > 0.0, "--temperature must be above zero");
        ensure!(self.choice_weight >= 0.0, "--choice-weight must not be negative");
        let start = mean(&self.start.iter().map(|path| read_network(path)).collect::<Result<Vec<_>>>()?);
        let (done, mut parameters) = self.resume(start.as_ref())?;
        let mut games = self.sources.games()?;
        let (choices, held_choices) =
            (choices(&games.training, self.searched_choices), choices(&games.validation, 0));
        let all_games = games.training.par_iter_mut().chain(&mut games.validation);
        all_games.filter(|game| game.is_unscored()).for_each(|game| {
            score_statically(game, |position| match &start {
                Some(network) => network.evaluate(&network.accumulate(position), position),
                None => classical(position),
            });
        });
        let samples = self.sources.samples(&games, Sample::new);
        let gradients = vec![Parameters::zero(); rayon::current_num_threads()];
        let adam = Adam::new(parameters.rows_mut().flatten().count(), EPSILON);
        let mut learner = Learner { parameters, gradients, adam };
        let (mut training, total) =
            (Dataset { samples: samples.training, choices }, self.imitation_epochs + self.epochs);
        let bar = progress::bar(total.into(), "epochs").with_position(done.into());
        for epoch in done..total {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed << 32 | u64::from(epoch));
            if let Some(stage) = epoch.checked_sub(self.imitation_epochs) {
                self.epoch(&mut learner, &mut training, self.rate, [stage, self.epochs], rng);
            } else {
                let mut imitation = Dataset { samples: detours(&games.training, rng), choices: Vec::new() };
                self.epoch(&mut learner, &mut imitation, IMITATION_RATE, [epoch, self.imitation_epochs], rng);
            }
            self.save(epoch + 1, &mut learner.parameters)?;
            let model = Model(Weights::of(&learner.parameters).rounded(self.step));
            let mut line =
                format!("epoch {}: validation loss {:.6}", epoch + 1, model.loss(&samples.validation));
            if !held_choices.is_empty() {
                line +=
                    &format!(", cross-entropy {:.4}", model.cross_entropy(&held_choices, self.temperature));
            }
            bar.suspend(|| eprintln!("{line}"));
            bar.inc(1);
        }
        bar.finish();
        self.export(&learner.parameters, &samples.validation, &games.validation)
    }

    /// One pass over a dataset, as pass `stage` of `stages` over which the rate falls.
    fn epoch(
        &self,
        Learner { parameters, gradients, adam }: &mut Learner,
        Dataset { samples, choices }: &mut Dataset,
        first_rate: f32,
        [stage, stages]: [u32; 2],
        rng: &mut Xoshiro256PlusPlus,
    ) {
        let how = Preference { temperature: self.temperature, weight: self.choice_weight };
        samples.shuffle(rng);
        choices.shuffle(rng);
        let frequencies = frequencies(samples);
        let steps = (samples.len() + choices.len()).div_ceil(BATCH);
        for step in 0..steps {
            let done = (stage as f32 + step as f32 / steps as f32) / stages as f32;
            let rate = first_rate * annealing(done);
            let (weights, threads) = (Weights::of(parameters), gradients.len());
            let model = Model(if done > ROUNDED_FROM { weights.rounded(self.step) } else { weights });
            gradients.par_iter_mut().enumerate().for_each(|(thread, gradient)| {
                let (part, parts) = (step * threads + thread, steps * threads);
                let share = |total: usize| total * part / parts..total * (part + 1) / parts;
                model.learn_values(&samples[share(samples.len())], gradient);
                model.learn_choices(&choices[share(choices.len())], how, gradient);
            });
            let (gradient, others) = gradients.split_first_mut().expect("there is at least one thread");
            others.iter_mut().for_each(|other| gradient.absorb(other));
            gradient.unfold(&frequencies);
            let before = parameters.mean_accumulator(&frequencies);
            adam.step(parameters.rows_mut().zip(gradient.rows_mut()), rate);
            parameters.inputs.decay(self.decay * rate);
            parameters.relations.decay(self.relation_decay * rate);
            parameters.clip();
            let after = parameters.mean_accumulator(&frequencies);
            parameters.head.bias.add(&before);
            parameters.head.bias.add_times(&after, -1.0);
        }
    }

    /// Writes the network, if the engine's own inference on it agrees with the model.
    fn export(
        &self,
        parameters: &Parameters,
        validation: &[Sample],
        games: &[PlayedGame],
    ) -> Result<Trained> {
        let model = Model(Weights::of(parameters).rounded(self.step));
        let bytes = model.0.quantise().to_bytes();
        let network = Network::from_bytes(&bytes)?;
        let (mut difference, mut classical_loss) = (0.0, 0.0);
        for game in games {
            self.sources.walk(game, |position, target| {
                let quantised = network.output(&network.accumulate(position), position) as f32;
                difference += (quantised - model.value(&Sample::new(position, target))).abs();
                classical_loss += f64::from(expectation(classical(position) as f32) - target).powi(2);
            });
        }
        let quantisation_error = difference / validation.len() as f32;
        ensure!(
            quantisation_error <= QUANTISATION_TOLERANCE,
            "quantised inference is off by {quantisation_error:.1} centipawns on average"
        );
        write_whole(&self.out, &bytes)?;
        let classical_loss = classical_loss / validation.len() as f64;
        Ok(Trained { loss: model.loss(validation), classical_loss, quantisation_error })
    }

    fn checkpoint_path(&self) -> PathBuf {
        self.checkpoint.clone().unwrap_or_else(|| self.out.with_added_extension("checkpoint"))
    }

    /// A checkpoint is its header, the epochs done, every parameter, and a checksum.
    fn save(&self, done: u32, parameters: &mut Parameters) -> Result<()> {
        let numbers = parameters.rows_mut().flatten().flat_map(|weight| weight.to_le_bytes());
        let bytes = CHECKPOINT_HEADER.iter().copied().chain(done.to_le_bytes()).chain(numbers).collect();
        write_whole(&self.checkpoint_path(), &seal(bytes))
    }

    fn resume(&self, start: Option<&Network>) -> Result<(u32, Parameters)> {
        let path = self.checkpoint_path();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut parameters = start.map_or_else(Parameters::zero, Parameters::of);
        match start {
            None => parameters.seed(0..WIDTH, rng),
            // Its other neurons say nothing, so they have no gradient and would never learn.
            Some(Network { relations: None, .. }) => parameters.seed(PLAIN..WIDTH, rng),
            Some(_) => {}
        }
        if !path.exists() {
            return Ok((0, parameters));
        }
        let bytes = fs::read(&path)?;
        let words = unseal(&bytes)
            .and_then(|whole| whole.strip_prefix(CHECKPOINT_HEADER)?.as_chunks().0.split_first());
        let (&done, numbers) = words
            .filter(|(_, numbers)| numbers.len() == parameters.rows_mut().flatten().count())
            .with_context(|| {
                format!("{} is damaged, or is not a checkpoint of this network", path.display())
            })?;
        for (weight, &number) in parameters.rows_mut().flatten().zip(numbers) {
            *weight = f32::from_le_bytes(number);
        }
        let done = u32::from_le_bytes(done);
        eprintln!("carrying on after epoch {done} of {}; remove it to begin again", path.display());
        Ok((done, parameters))
    }
}
