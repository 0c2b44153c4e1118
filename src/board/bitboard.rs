//! Sets of points.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Color, Kind, Piece, Square};

/// A set of points: bit `n` stands for the point with index `n`. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u128);

/// WebAssembly shifts 128 bits through a library call, so single bits come from a table.
static SINGLE: [u128; 128] = {
    let mut bits = [0; 128];
    let mut index = 0;
    while index < Square::COUNT {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Square::COUNT) - 1);

    /// The set of one point.
    #[inline]
    pub const fn of(square: Square) -> Self {
        Self(SINGLE[square.index()])
    }

    /// The points on `color`'s side of the river.
    #[inline]
    pub const fn half(color: Color) -> Self {
        const RED: u128 = (1 << 45) - 1;
        match color {
            Color::Red => Self(RED),
            Color::Black => Self(RED << 45),
        }
    }

    /// The points on the files from `first` to `last`.
    pub const fn files(first: u8, last: u8) -> Self {
        let (rank, mut set) = ((2 << last) - (1 << first), 0);
        while set >> 81 == 0 {
            set = set << 9 | rank;
        }
        Self(set)
    }

    /// The points of `color`'s palace.
    #[inline]
    pub const fn palace(color: Color) -> Self {
        const RED: u128 = Bitboard::files(3, 5).0 & ((1 << 27) - 1);
        match color {
            Color::Red => Self(RED),
            Color::Black => Self(RED << 63),
        }
    }

    /// The points that `color`'s elephants can reach.
    #[inline]
    pub const fn elephant_points(color: Color) -> Self {
        const RED: u128 = Bitboard::open_to(Piece::new(Color::Red, Kind::Elephant)).0;
        match color {
            Color::Red => Self(RED),
            Color::Black => Self(RED << 45),
        }
    }

    const fn open_to(piece: Piece) -> Self {
        let (mut set, mut index) = (0, 0);
        while index < Square::COUNT {
            set |= (piece.can_stand_on(Square::from_index(index)) as u128) << index;
            index += 1;
        }
        Self(set)
    }

    /// Every point moved one file towards `a`.
    #[inline]
    pub const fn left(self) -> Self {
        Self((self.0 & const { Self::files(1, 8).0 }) >> 1)
    }

    /// Every point moved one file towards `i`.
    #[inline]
    pub const fn right(self) -> Self {
        Self((self.0 & const { Self::files(0, 7).0 }) << 1)
    }

    /// Every point moved one rank away from `color`'s back rank.
    #[inline]
    pub const fn forward(self, color: Color) -> Self {
        match color {
            Color::Red => Self(self.0 << 9 & Self::ALL.0),
            Color::Black => Self(self.0 >> 9),
        }
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of points.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros() as usize);
        *self ^= Self::of(square);
        Some(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl $Op for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(self.0.$op(other.0))
            }
        }

        impl $Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

/// The places of the set bits of a small mask, from the lowest.
#[inline]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let place = mask.trailing_zeros() as u8;
            mask &= mask - 1;
            place
        })
    })
}
