//! Code that the tools share.

pub mod book;
pub mod files;
pub mod master_games;
pub mod matches;
pub mod progress;
pub mod puzzles;
pub mod training;
