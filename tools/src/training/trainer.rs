//! Trains the network on one core.
//!
//! Searched positions are scarce, so the network first imitates the classical evaluation on positions a few
//! random moves away from the games, which cost next to nothing, and then learns from the games themselves.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe::board::Position;
use chuhe::checksum::{seal, unseal};
use chuhe::eval::classical;
use chuhe::eval::network::{Network, WIDTH};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use super::adam::{Adam, annealing};
use super::model::{Model, Parameters, ROWS, Sample};
use super::samples::{Sources, expectation};
use super::shard::PlayedGame;
use crate::files::write_whole;
use crate::progress;

const BATCH: usize = 4096;
/// The random moves played from each position of a game, each giving a position to imitate on.
const DETOUR: usize = 3;
const IMITATION_RATE: f32 = 0.002;
/// The most that quantised values may differ from the trained ones on average, in centipawns.
const QUANTISATION_TOLERANCE: f32 = 10.0;
const CHECKPOINT_HEADER: &[u8] = b"CHCK\x01";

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
    /// Epochs of imitating the classical evaluation, which come first
    #[arg(long, default_value_t = 6)]
    pub imitation_epochs: u32,
    /// Epochs of learning from the games
    #[arg(long, default_value_t = 8)]
    pub epochs: u32,
    /// The first learning rate on the games
    #[arg(long, default_value_t = 0.001)]
    pub rate: f32,
    /// Weight decay, as a multiple of the learning rate
    #[arg(long, default_value_t = 0.1)]
    pub decay: f32,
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

impl Trainer {
    pub fn run(&self) -> Result<Trained> {
        let games = self.sources.games()?;
        let mut data = self.sources.samples(&games, Sample::new);
        let (done, mut parameters) = self.resume()?;
        let (mut adam, mut gradient) = (Adam::new(ROWS * WIDTH), Parameters::zero());
        let total = self.imitation_epochs + self.epochs;
        let bar = progress::bar(total.into(), "epochs").with_position(done.into());
        for epoch in done..total {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed << 32 | u64::from(epoch));
            let (samples, rate, stage, stages) = match epoch.checked_sub(self.imitation_epochs) {
                None => (&mut detours(&games.training, rng), IMITATION_RATE, epoch, self.imitation_epochs),
                Some(stage) => (&mut data.training, self.rate, stage, self.epochs),
            };
            samples.shuffle(rng);
            for (index, batch) in samples.chunks(BATCH).enumerate() {
                let within = (index * BATCH) as f32 / samples.len() as f32;
                let rate = rate * annealing((stage as f32 + within) / stages as f32);
                parameters.model().gradient(batch, &mut gradient);
                adam.step(parameters.0.as_flattened_mut(), gradient.0.as_flattened_mut(), rate);
                parameters.restrain(self.decay * rate);
            }
            self.save(epoch + 1, &parameters)?;
            let loss = parameters.model().loss(&data.validation);
            bar.suspend(|| eprintln!("epoch {}: validation loss {loss:.6}", epoch + 1));
            bar.inc(1);
        }
        bar.finish();
        self.export(&parameters.model(), &data.validation, &games.validation)
    }

    /// Writes the network, if the engine's own inference on it agrees with the model.
    fn export(&self, model: &Model, validation: &[Sample], games: &[PlayedGame]) -> Result<Trained> {
        let bytes = model.quantise().to_bytes();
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
    fn save(&self, done: u32, parameters: &Parameters) -> Result<()> {
        let numbers = parameters.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        let bytes = CHECKPOINT_HEADER.iter().copied().chain(done.to_le_bytes()).chain(numbers).collect();
        write_whole(&self.checkpoint_path(), &seal(bytes))
    }

    fn resume(&self) -> Result<(u32, Parameters)> {
        let path = self.checkpoint_path();
        let mut parameters = Parameters::random(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        if !path.exists() {
            return Ok((0, parameters));
        }
        let bytes = fs::read(&path)?;
        let words = unseal(&bytes)
            .and_then(|whole| whole.strip_prefix(CHECKPOINT_HEADER)?.as_chunks().0.split_first());
        let (&done, numbers) =
            words.filter(|(_, numbers)| numbers.len() == ROWS * WIDTH).with_context(|| {
                format!("{} is damaged, or is not a checkpoint of this network", path.display())
            })?;
        for (weight, &number) in parameters.0.as_flattened_mut().iter_mut().zip(numbers) {
            *weight = f32::from_le_bytes(number);
        }
        Ok((u32::from_le_bytes(done), parameters))
    }
}

/// Fresh positions near those of the games, with the classical evaluation's opinion of them.
fn detours(games: &[PlayedGame], rng: &mut Xoshiro256PlusPlus) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        let mut position = Position::start();
        for ply in &game.plies {
            position.make(ply.mv);
            let mut wandered = position.clone();
            for _ in 0..DETOUR {
                let Some(&mv) = wandered.legal_moves().choose(rng) else { break };
                wandered.make(mv);
                if !wandered.in_check() {
                    samples.push(Sample::new(&wandered, expectation(classical(&wandered) as f32)));
                }
            }
        }
    }
    samples
}
