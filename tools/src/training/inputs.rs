//! A position as the network's inputs, and how each input relates to the others.

use std::sync::LazyLock;

use chuhe::board::{Color, Piece, Position, Square};
use chuhe::eval::network::relations::{self, GROUPS, Group, Relations, Survey};
use chuhe::eval::network::{self, INPUTS};

/// Each piece on each point that it can reach, in the order of the inputs.
fn placements() -> impl Iterator<Item = (Piece, Square)> {
    let points = |piece: Piece| Square::all().filter(move |&square| piece.can_stand_on(square));
    (0..14).map(Piece::from_index).flat_map(move |piece| points(piece).map(move |square| (piece, square)))
}

/// A piece on a point shares a row with that piece anywhere, on the same rank, and on the same file.
pub static PLACEMENT_SHARING: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let shares = |(piece, square): (Piece, Square)| {
        [0, 1 + square.rank(), 11 + square.file()].map(|row| 20 * piece.index() + usize::from(row)).to_vec()
    };
    placements().map(shares).collect()
});

/// A relation shares a row with those that differ only in its last digit, and one with those that differ only in its
/// second.
pub static RELATION_SHARING: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let (mut sharing, mut first) = (Vec::new(), 0);
    for group @ Group { sizes: [firsts, seconds, thirds], .. } in GROUPS {
        for [a, b, c] in (group.first..group.end()).map(|input| group.digits(input)) {
            sharing.push([b, seconds + c].map(|row| first + a * (seconds + thirds) + row).to_vec());
        }
        first += firsts * (seconds + thirds);
    }
    sharing
});

/// Each input in the two perspectives, as it stands and with left and right exchanged.
static VIEWS: LazyLock<Vec<[[u16; 2]; 2]>> = LazyLock::new(|| {
    let views = |(piece, square): (Piece, Square)| {
        [square, square.mirrored()]
            .map(|square| Color::ALL.map(|side| network::input(side, piece, square) as u16))
    };
    placements().map(views).collect()
});

/// The row that an input selects in the perspective of the side to move (0) or of the other (1).
#[inline(always)]
pub fn row_of(input: u16, mirrored: bool, perspective: usize) -> usize {
    VIEWS[usize::from(input)][usize::from(mirrored)][perspective].into()
}

/// The relations of the side to move, then of the other. A mirror does not change them.
#[derive(Clone, Copy)]
pub struct RelationInputs([Relations; 2]);

impl RelationInputs {
    /// As they would be with `side` to move.
    pub fn new(position: &Position, side: Color) -> Self {
        let by_color = *Survey::default().take(position);
        Self([side, !side].map(|color| by_color[color.index()]))
    }

    #[inline(always)]
    pub fn rows(&self, side: usize) -> impl Iterator<Item = usize> {
        self.0[side].inputs().iter().map(|&input| input.into())
    }
}

/// How often each input is present in one perspective, on average.
pub struct Frequencies {
    pub inputs: Vec<f32>,
    pub relations: Vec<f32>,
}

impl Frequencies {
    pub fn of<'a>(positions: impl ExactSizeIterator<Item = (&'a Inputs, &'a RelationInputs)>) -> Self {
        let (total, mut counts) = (positions.len() as f32, [vec![0_u32; INPUTS], vec![0; relations::INPUTS]]);
        for (index, (inputs, relations)) in positions.enumerate() {
            inputs.rows(index % 2 == 1, index / 2 % 2).for_each(|row| counts[0][row] += 1);
            relations.rows(index % 2).for_each(|row| counts[1][row] += 1);
        }
        let [inputs, relations] =
            counts.map(|counts| counts.iter().map(|&count| count as f32 / total).collect());
        Self { inputs, relations }
    }
}

/// A position's pieces as inputs, and the output that judges it.
#[derive(Clone, Copy)]
pub struct Inputs {
    inputs: [u16; 32],
    count: u8,
    bucket: u8,
}

impl Inputs {
    /// The position as it would be with `side` to move.
    pub fn new(position: &Position, side: Color) -> Self {
        let mut inputs = [0; 32];
        let pieces = position.occupied().filter_map(|square| Some((position.piece_at(square)?, square)));
        for (input, (piece, square)) in inputs.iter_mut().zip(pieces) {
            *input = network::input(side, piece, square) as u16;
        }
        Self { inputs, count: position.piece_count() as u8, bucket: network::bucket(position) as u8 }
    }

    pub fn bucket(&self) -> usize {
        self.bucket.into()
    }

    /// Each input's [`row_of`].
    #[inline(always)]
    pub fn rows(&self, mirrored: bool, perspective: usize) -> impl Iterator<Item = usize> {
        self.inputs[..self.count.into()].iter().map(move |&input| row_of(input, mirrored, perspective))
    }
}
