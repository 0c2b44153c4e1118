//! The efficiently updated network.
//!
//! Each side sums one row of weights for every piece, as that side sees the board. Both sums are clamped
//! and squared, and one of several output rows, chosen by the force left, turns them into centipawns.

mod file;
pub mod vector;

use super::{FULL_PHASE, phase, scale::discounted};
use crate::board::{Color, Move, PLACEMENTS, Piece, Position, Square, placement};

/// The number of sums for each side.
pub const WIDTH: usize = 128;
/// The number of inputs: every piece on every point it can reach.
pub const INPUTS: usize = PLACEMENTS;
/// The number of output rows.
pub const BUCKETS: usize = 4;
/// The stored value of 1.0 in a sum.
pub const INPUT_SCALE: i32 = 255;
/// The stored value of 1.0 in an output weight.
pub const OUTPUT_SCALE: i32 = 64;
/// The largest stored output weight: times [`INPUT_SCALE`] it must fit 16 bits.
pub const OUTPUT_LIMIT: i16 = 127;
/// The centipawns of an output of 1.0.
pub const CENTIPAWNS: i32 = 256;

/// One row of weights or sums, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);
}

/// The sums of Red's view and of Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator([Row; 2]);

impl Accumulator {
    pub(super) const EMPTY: Self = Self([Row::ZERO; 2]);
}

/// The weights of one output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// For the view of the side to move, then for the other.
    pub rows: [Row; 2],
    /// In centipawns.
    pub bias: i16,
}

/// A quantised network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// [`INPUTS`] rows.
    pub inputs: Vec<Row>,
    pub bias: Row,
    /// [`BUCKETS`] outputs.
    pub outputs: Vec<Output>,
}

/// The input of a piece in `viewer`'s view, in which the viewer is always Red.
#[inline]
pub fn input(viewer: Color, piece: Piece, square: Square) -> usize {
    match viewer {
        Color::Red => placement(piece, square),
        Color::Black => placement(piece.flipped(), square.flipped()),
    }
}

/// The output that judges a position.
#[inline]
pub fn bucket(position: &Position) -> usize {
    phase(position) as usize * BUCKETS / (FULL_PHASE as usize + 1)
}

impl Network {
    /// The sums of a position, from nothing.
    pub fn accumulate(&self, position: &Position) -> Accumulator {
        Accumulator(Color::ALL.map(|viewer| {
            position.setup().placed().fold(self.bias, |before, (square, piece)| {
                let mut after = Row::ZERO;
                vector::shift(&before, &mut after, self.row(viewer, piece, square), [&Row::ZERO]);
                after
            })
        }))
    }

    /// The sums after a move, from those before it.
    #[inline]
    pub fn update(&self, before: &Accumulator, after: &mut Accumulator, mv: Move) {
        if mv == Move::NONE {
            return after.clone_from(before);
        }
        let ([red, black], [new_red, new_black]) = (&before.0, &mut after.0);
        self.update_view(Color::Red, red, new_red, mv);
        self.update_view(Color::Black, black, new_black, mv);
    }

    #[inline(always)]
    fn update_view(&self, viewer: Color, before: &Row, after: &mut Row, mv: Move) {
        let (arrives, leaves) =
            (self.row(viewer, mv.piece(), mv.to()), self.row(viewer, mv.piece(), mv.from()));
        match mv.captured() {
            None => vector::shift(before, after, arrives, [leaves]),
            Some(victim) => {
                vector::shift(before, after, arrives, [leaves, self.row(viewer, victim, mv.to())])
            }
        }
    }

    /// The network's own answer, in centipawns for the side to move.
    #[inline]
    pub fn output(&self, sums: &Accumulator, position: &Position) -> i32 {
        let (side, output) = (position.side(), &self.outputs[bucket(position)]);
        let half = |viewer: Color, weights| vector::activate(&sums.0[viewer.index()], weights) / INPUT_SCALE;
        let total = half(side, &output.rows[0]) + half(!side, &output.rows[1]);
        total * (CENTIPAWNS / OUTPUT_SCALE) / INPUT_SCALE + i32::from(output.bias)
    }

    /// [`Self::output`], discounted for material that seldom wins.
    #[inline]
    pub fn evaluate(&self, sums: &Accumulator, position: &Position) -> i32 {
        discounted(self.output(sums, position), position)
    }

    #[inline]
    fn row(&self, viewer: Color, piece: Piece, square: Square) -> &Row {
        &self.inputs[..INPUTS][input(viewer, piece, square)]
    }
}
