//! Points of a 16 by 16 grid with the board in its middle, so that a step off the board needs no test.

use crate::board::{Color, Square};

pub(super) const UP: i8 = 16;
pub(super) const RIGHT: i8 = 1;

/// A point of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point(u8);

impl Point {
    pub const fn new(file: u8, rank: u8) -> Self {
        Self(16 * (rank + 3) + file + 3)
    }

    pub fn of(square: Square) -> Self {
        Self::new(square.file(), square.rank())
    }

    /// The board's points, in rising order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..90).map(|n| Self::new(n % 9, n / 9))
    }

    pub fn square(self) -> Square {
        Square::new(self.file() as u8, self.rank() as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn file(self) -> i8 {
        (self.0 & 15) as i8 - 3
    }

    pub fn rank(self) -> i8 {
        (self.0 >> 4) as i8 - 3
    }

    pub fn step(self, offset: i8) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }

    /// The point across the central file.
    pub fn mirrored(self) -> Self {
        Self((self.0 & 0xf0) + 14 - (self.0 & 15))
    }

    /// The point across the river, on the same file.
    pub fn flipped(self) -> Self {
        Self(self.0 ^ 0xf0)
    }

    /// The same point for Red, the flipped one for Black.
    pub fn seen_by(self, color: Color) -> Self {
        if color == Color::Red { self } else { self.flipped() }
    }

    /// Whether this point lies on `color`'s side of the river.
    pub fn is_home(self, color: Color) -> bool {
        self.seen_by(color).rank() < 5
    }

    pub fn is_in_palace(self, color: Color) -> bool {
        (3..6).contains(&self.file()) && (0..3).contains(&self.seen_by(color).rank())
    }

    /// Whether a pawn of `color` can ever stand on this point of the board.
    pub fn suits_pawn(self, color: Color) -> bool {
        !self.is_home(color) || (self.seen_by(color).rank() >= 3 && self.file() % 2 == 0)
    }
}
