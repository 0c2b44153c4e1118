//! From scores to winning chances, grades and accuracy.

use crate::engine::{Score, WdlModel};

/// Chances are those of a position with this [material](WdlModel::material), so that a trade alone changes no grade.
const MATERIAL: f64 = 0.35;

/// A mate this short is a fault to miss or to allow, however far ahead or behind the player was.
const PLAIN_MATE: i32 = 3;

/// The points that the side with this score wins in self-play, from 0 to 1; a draw counts half.
pub fn winning_chances(score: Score) -> f64 {
    match score {
        Score::Cp(lead) => {
            let [win, _, loss] = WdlModel::SELF_PLAY.chances(lead.into(), MATERIAL);
            (1.0 + (win - loss)) / 2.0
        }
        Score::Mate(moves) => f64::from(moves > 0),
    }
}

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a move that is not the engine's and loses so much of the winning chances.
    pub fn of_loss(loss: f64) -> Self {
        match loss {
            0.20.. => Self::Blunder,
            0.12.. => Self::Mistake,
            0.06.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// The least that a move deserves for the mates it missed or allowed. `best` is the mover's score
    /// before it, and `reply` the opponent's after it.
    pub(super) fn of_mates(best: Score, reply: Score) -> Self {
        let at_fault = match (best, reply) {
            (Score::Mate(1..), Score::Mate(..=0)) | (Score::Mate(..=0), _) => false,
            (Score::Mate(1..=PLAIN_MATE), _) | (_, Score::Mate(1..=PLAIN_MATE)) => true,
            _ => false,
        };
        if at_fault { Self::Inaccuracy } else { Self::Good }
    }

    /// The stable name.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether there was a clearly better move.
    pub fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// A side's accuracy from 0 to 100, given what each of its moves lost. The harmonic mean keeps many easy
/// moves from hiding one that threw the game away.
pub(super) fn accuracy(losses: impl Iterator<Item = f64>) -> Option<f64> {
    let marks = losses.map(|loss| (-5.0 * loss).exp());
    let (count, sum, inverses) = marks.fold((0.0, 0.0, 0.0), |(count, sum, inverses), mark| {
        (count + 1.0, sum + mark, inverses + 1.0 / mark)
    });
    (count > 0.0).then(|| 50.0 * (sum / count + count / inverses))
}
