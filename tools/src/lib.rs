//! Code that the tools share.

pub mod master_games;
pub mod matches;
pub mod progress;
