//! From self-play to weights: shards of games, the positions in them, the tuner and the trainer.

mod adam;
mod model;
pub mod samples;
pub mod selfplay;
pub mod shard;
#[cfg(test)]
mod tests;
pub mod trainer;
pub mod tuner;
