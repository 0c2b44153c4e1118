//! From self-play to weights: shards of games, the positions in them, the tuner and the trainer.

mod adam;
mod choices;
mod inputs;
mod lessons;
mod model;
mod parameters;
pub mod samples;
pub mod selfplay;
pub mod shard;
#[cfg(test)]
mod tests;
pub mod trainer;
mod trials;
pub mod tuner;
