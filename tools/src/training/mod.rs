//! From self-play to weights: shards of games, the positions in them, the tuner and the trainer.

mod adam;
mod choices;
mod dataset;
mod inputs;
mod model;
mod parameters;
pub mod samples;
pub mod selfplay;
pub mod shard;
mod spsa;
mod table;
#[cfg(test)]
mod tests;
pub mod trainer;
mod trial_log;
mod trials;
pub mod tuner;
