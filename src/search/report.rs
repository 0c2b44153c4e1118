//! What a search has found.

use super::Score;
use crate::board::Move;

/// One line of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    pub pv: Vec<Move>,
}

/// The state of a search, or its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The move to play; `None` if there is none.
    pub best: Option<Move>,
    /// The best lines, the best first.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub seldepth: u32,
    pub nodes: u64,
    pub time_ms: f64,
    /// Thousandths of the hash table that this search has filled.
    pub hashfull: u32,
    /// The answer to a draw offer.
    pub accepts_draw: bool,
    /// The engine would resign, if it may.
    pub resigns: bool,
}

impl Report {
    /// The score of the best line.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }
}
