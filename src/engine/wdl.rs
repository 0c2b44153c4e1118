//! The chances of a win, a draw and a loss that go with a score.

use super::Score;
use crate::board::{Kind, Position};

/// A logistic curve from a lead to the chance of winning; the chance of losing is its mirror image. Each of its
/// two measures is given for a board with no rook, horse or cannon and for one with all, and lies between by
/// geometric steps.
#[derive(Clone, Copy, Debug)]
pub struct WdlModel {
    /// The lead, in centipawns, that wins half of the time.
    pub midpoint: [f64; 2],
    /// The further lead that multiplies the odds of winning by e.
    pub spread: [f64; 2],
}

impl WdlModel {
    /// Fitted to self-play by `tools/examples/fit-wdl.rs`.
    pub const SELF_PLAY: Self = Self { midpoint: [356.0, 105.0], spread: [70.0, 137.0] };

    /// How much of the rooks, horses and cannons is left, from 0 to 1. A rook counts twice.
    pub fn material(position: &Position) -> f64 {
        let [rooks, horses, cannons] =
            [Kind::Rook, Kind::Horse, Kind::Cannon].map(|kind| position.count_both(kind));
        f64::from(2 * rooks + horses + cannons) / 16.0
    }

    /// The chances of a win, a draw and a loss for the side with this lead.
    pub fn chances(self, centipawns: f64, material: f64) -> [f64; 3] {
        let [midpoint, spread] =
            [self.midpoint, self.spread].map(|[bare, full]| bare * (full / bare).powf(material));
        let [win, loss] =
            [centipawns, -centipawns].map(|lead| 1.0 / (1.0 + ((midpoint - lead) / spread).exp()));
        [win, 1.0 - win - loss, loss]
    }

    /// The same in thousandths, which add up to 1,000.
    pub fn per_mille(self, score: Score, position: &Position) -> [u32; 3] {
        let [win, _, loss] = self.chances(score.value().into(), Self::material(position));
        let [win, loss] = [win, loss].map(|chance| (1000.0 * chance).round() as u32);
        [win, 1000 - win - loss, loss]
    }
}
