//! Search values. They fall in three bands: evaluations, wins by the repetition rules, and mates.

/// Beyond every value.
pub const INFINITE: i32 = 32_000;
/// Mate on the board; each ply of distance takes one off.
pub const MATE: i32 = 31_000;
/// Every mate is worth at least this, even a long one from a tablebase.
pub const MATE_BOUND: i32 = MATE - 512;
/// The opponent loses by perpetual check or chase; each ply of distance takes one off.
pub const RULE_WIN: i32 = 10_000;
/// Every proven win is worth at least this.
pub const WIN_BOUND: i32 = RULE_WIN - 512;
/// The static value of a position in check.
pub const NO_EVAL: i32 = -INFINITE;

/// Whether a value is a proven win or loss.
#[inline]
pub fn is_decisive(value: i32) -> bool {
    value.abs() >= WIN_BOUND
}

/// Whether a value comes from the repetition rules, and so holds only for the path that led to it.
#[inline]
pub fn depends_on_path(value: i32) -> bool {
    (WIN_BOUND..MATE_BOUND).contains(&value.abs())
}

/// A value that failed high, drawn towards beta. Pruning leaves the surplus in doubt, the more so the shallower the
/// search, and the table and the correction history would take it for a fact.
#[inline]
pub fn softened(value: i32, beta: i32, depth: i32) -> i32 {
    if is_decisive(value) || is_decisive(beta) { value } else { (value * depth + beta) / (depth + 1) }
}

/// For the side to move: 100 `cp` is about a crossed pawn; `mate` counts moves, and is negative when mated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "{ cp: number; mate?: undefined } | { mate: number; cp?: undefined }")
)]
pub enum Score {
    /// Centipawns: 100 is about one crossed pawn. A win by the repetition rules is near 10,000.
    Cp(i32),
    /// Moves until mate: positive for giving it, negative for receiving it, 0 if already mated.
    Mate(i32),
}

impl Score {
    /// The inverse of [`Self::value`].
    pub(crate) fn from_value(value: i32) -> Self {
        match value {
            MATE_BOUND.. => Self::Mate((MATE - value + 1) / 2),
            _ if value <= -MATE_BOUND => Self::Mate(-(MATE + value) / 2),
            _ => Self::Cp(value),
        }
    }

    /// Whether it is a proven win or loss.
    pub(crate) fn is_decisive(self) -> bool {
        is_decisive(self.value())
    }

    /// One number that orders all scores: centipawns, with mates near 31,000 and nearer mates further out.
    pub fn value(self) -> i32 {
        match self {
            Self::Cp(value) => value,
            Self::Mate(moves @ 1..) => MATE - (2 * moves - 1),
            Self::Mate(moves) => -MATE - 2 * moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_softened_value_still_fails_high_and_a_proof_is_kept() {
        assert_eq!([1, 3, 9].map(|depth| softened(140, 40, depth)), [90, 115, 130]);
        assert_eq!([-41, 0, 41].map(|beta| softened(beta, beta, 2)), [-41, 0, 41]);
        assert_eq!(softened(MATE - 5, 40, 1), MATE - 5);
        assert_eq!(softened(-300, 5 - MATE, 1), -300);
    }
}
