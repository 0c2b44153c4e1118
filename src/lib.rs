//! A small, strong Xiangqi engine and referee.
