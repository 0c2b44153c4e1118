//! A small, strong Xiangqi engine and referee.

pub mod board;
pub mod error;
