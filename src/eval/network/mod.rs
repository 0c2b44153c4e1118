//! The efficiently updated network.
//!
//! Each side's perspective has an accumulator: the sum of one row of weights for every piece, as that side sees
//! the board. Both pass through a squared clipped ReLU, and one of several output buckets, chosen by the force
//! left, turns them into centipawns.
//!
//! The last few neurons of each perspective also hear of the [`relations`] between the pieces. One move changes many
//! of those, so their short rows are summed afresh for each position. That takes most of the time, and the other
//! neurons are trained to give an estimate without them.

mod area;
mod file;
mod forces;
mod packing;
pub mod relations;
mod sight;
pub mod vector;

use self::relations::Survey;
use super::{FULL_PHASE, phase, scale::discounted};
use crate::board::{Color, Move, PLACEMENTS, Piece, Position, Square, placement};

/// The neurons of each perspective.
pub const WIDTH: usize = PLAIN + RELATED;
/// Those of them that hear only where the pieces stand.
pub const PLAIN: usize = 128;
/// The rest, which hear of relations too.
pub const RELATED: usize = 16;
/// The number of inputs: every piece on every point it can reach.
pub const INPUTS: usize = PLACEMENTS;
/// The number of output buckets.
pub const BUCKETS: usize = 4;
/// The stored value of 1.0 in the accumulator.
pub const INPUT_SCALE: i32 = 255;
/// The accumulator's worth of 1 in a relation's weight, which has only 8 bits.
pub const RELATION_STEP: i16 = 4;
/// The stored value of 1.0 in an output weight.
pub const OUTPUT_SCALE: i32 = 64;
/// The largest stored output weight: times [`INPUT_SCALE`] it must fit 16 bits.
pub const OUTPUT_LIMIT: i16 = 127;
/// The centipawns of an output of 1.0.
pub const CENTIPAWNS: i32 = 256;

/// One row of weights, or one perspective of the accumulator, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn plain(&self) -> &[i16; PLAIN] {
        self.0.first_chunk().expect("a row begins with them")
    }

    #[inline(always)]
    fn related(&self) -> &[i16; RELATED] {
        self.0.last_chunk().expect("a row ends with them")
    }
}

/// The weights of one of a side's relations, or their sum: for that side's perspective, then for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct RelationRow(pub [i8; 2 * RELATED]);

impl RelationRow {
    pub const ZERO: Self = Self([0; 2 * RELATED]);
}

/// A row for each relation.
pub type RelationRows = [RelationRow; relations::INPUTS];

/// The rows of all relations, from the weights of each.
pub fn relation_rows(row: impl FnMut(usize) -> RelationRow) -> Box<RelationRows> {
    (0..relations::INPUTS).map(row).collect::<Vec<_>>().try_into().unwrap_or_else(|_| unreachable!())
}

/// The first layer's values from Red's perspective and from Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accumulator([Row; 2]);

impl Accumulator {
    pub(super) const EMPTY: Self = Self([Row::ZERO; 2]);
}

/// The weights of one output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// For the perspective of the side to move, then for the other.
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
    /// A network of format version 1 has none.
    pub relations: Option<Box<RelationRows>>,
    /// [`BUCKETS`] outputs.
    pub outputs: Vec<Output>,
}

/// The input of a piece from one side's perspective, in which that side is always Red.
#[inline]
pub fn input(perspective: Color, piece: Piece, square: Square) -> usize {
    match perspective {
        Color::Red => placement(piece, square),
        Color::Black => placement(piece.flipped(), square.flipped()),
    }
}

/// The output bucket that judges a position.
#[inline]
pub fn bucket(position: &Position) -> usize {
    phase(position) as usize * BUCKETS / (FULL_PHASE as usize + 1)
}

/// The worth of the two perspectives' dot products.
#[inline(always)]
fn centipawns([own, other]: [i32; 2]) -> i32 {
    (own / INPUT_SCALE + other / INPUT_SCALE) * (CENTIPAWNS / OUTPUT_SCALE) / INPUT_SCALE
}

impl Network {
    /// The accumulator of a position, from nothing.
    pub fn accumulate(&self, position: &Position) -> Accumulator {
        Accumulator(Color::ALL.map(|perspective| {
            position.setup().placed().fold(self.bias, |before, (square, piece)| {
                let mut after = Row::ZERO;
                vector::add_sub(&before, &mut after, self.row(perspective, piece, square), [&Row::ZERO]);
                after
            })
        }))
    }

    /// The accumulator after a move, from the one before it.
    #[inline]
    pub fn update(&self, before: &Accumulator, after: &mut Accumulator, mv: Move) {
        if mv == Move::NONE {
            return after.clone_from(before);
        }
        let ([red, black], [new_red, new_black]) = (&before.0, &mut after.0);
        self.update_perspective(Color::Red, red, new_red, mv);
        self.update_perspective(Color::Black, black, new_black, mv);
    }

    #[inline(always)]
    fn update_perspective(&self, perspective: Color, before: &Row, after: &mut Row, mv: Move) {
        let (arrives, leaves) =
            (self.row(perspective, mv.piece(), mv.to()), self.row(perspective, mv.piece(), mv.from()));
        match mv.captured() {
            None => vector::add_sub(before, after, arrives, [leaves]),
            Some(victim) => {
                vector::add_sub(before, after, arrives, [leaves, self.row(perspective, victim, mv.to())])
            }
        }
    }

    /// The network's own answer, in centipawns for the side to move.
    pub fn output(&self, accumulator: &Accumulator, position: &Position) -> i32 {
        self.estimate(accumulator, position) + self.refinement(accumulator, position, &mut Survey::default())
    }

    /// The part of the [`output`](Self::output) that needs no relations.
    #[inline]
    pub fn estimate(&self, accumulator: &Accumulator, position: &Position) -> i32 {
        let (side, output) = (position.side(), &self.outputs[bucket(position)]);
        let half = |perspective: Color, weights: &Row| {
            vector::screlu_dot(accumulator.0[perspective.index()].plain(), weights.plain())
        };
        centipawns([half(side, &output.rows[0]), half(!side, &output.rows[1])]) + i32::from(output.bias)
    }

    /// The rest of it.
    #[inline(never)]
    pub fn refinement(&self, accumulator: &Accumulator, position: &Position, survey: &mut Survey) -> i32 {
        let Some(rows) = &self.relations else { return 0 };
        let relations = survey.take(position);
        let sums =
            [vector::sum_rows(rows, relations[0].inputs()), vector::sum_rows(rows, relations[1].inputs())];
        let (side, output) = (position.side(), &self.outputs[bucket(position)]);
        let half = |perspective: Color, weights: &Row| {
            let (own, other) = (&sums[perspective.index()].0, &sums[(!perspective).index()].0);
            let mut related = *accumulator.0[perspective.index()].related();
            for (lane, sum) in related.iter_mut().enumerate() {
                *sum = sum
                    .wrapping_add(RELATION_STEP * (i16::from(own[lane]) + i16::from(other[RELATED + lane])));
            }
            vector::screlu_dot(&related, weights.related())
        };
        centipawns([half(side, &output.rows[0]), half(!side, &output.rows[1])])
    }

    /// [`Self::output`], discounted for material that seldom wins.
    pub fn evaluate(&self, accumulator: &Accumulator, position: &Position) -> i32 {
        discounted(self.output(accumulator, position), position)
    }

    #[inline]
    fn row(&self, perspective: Color, piece: Piece, square: Square) -> &Row {
        &self.inputs[..INPUTS][input(perspective, piece, square)]
    }
}
