//! The 90 points of the board.

use std::fmt;

use super::Color;

/// A point, numbered `9 * rank + file` from Red's left corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

/// Each point's file and rank: one load is cheaper than a division by nine.
static COORDINATES: [[u8; 2]; 128] = {
    let mut coordinates = [[0; 2]; 128];
    let mut index = 0;
    while index < 90 {
        coordinates[index as usize] = [index % 9, index / 9];
        index += 1;
    }
    coordinates
};

impl Square {
    pub const COUNT: usize = 90;

    /// The point on `file` (0 to 8) and `rank` (0 to 9).
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 9 && rank < 10);
        Self(rank * 9 + file)
    }

    /// The point at these coordinates, if they are on the board.
    pub const fn at(file: i32, rank: i32) -> Option<Self> {
        if file >= 0 && file < 9 && rank >= 0 && rank < 10 {
            Some(Self::new(file as u8, rank as u8))
        } else {
            None
        }
    }

    /// The inverse of [`Square::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Reads a name such as `e2` or `E2`.
    pub fn parse(text: &str) -> Option<Self> {
        let &[file, rank] = text.as_bytes() else { return None };
        Self::at(i32::from(file.to_ascii_lowercase()) - i32::from(b'a'), i32::from(rank) - i32::from(b'0'))
    }

    /// Every point, in index order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// A number below 90. The mask lets it index a table of 128 without a bounds check.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 127) as usize
    }

    #[inline]
    pub const fn file(self) -> u8 {
        COORDINATES[self.index()][0]
    }

    #[inline]
    pub const fn rank(self) -> u8 {
        COORDINATES[self.index()][1]
    }

    /// The point so many files right and ranks up, as Red sees it.
    pub const fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        Self::at(self.file() as i32 + files, self.rank() as i32 + ranks)
    }

    /// Left and right exchanged.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self::new(8 - self.file(), self.rank())
    }

    /// Reflected in the river.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self::new(self.file(), 9 - self.rank())
    }

    /// The point with ranks counted from `color`'s back rank.
    #[inline]
    pub const fn seen_by(self, color: Color) -> Self {
        match color {
            Color::Red => self,
            Color::Black => self.flipped(),
        }
    }

    /// Whether this lies across the river for `color`.
    #[inline]
    pub const fn has_crossed(self, color: Color) -> bool {
        (self.0 >= 45) == matches!(color, Color::Red)
    }

    /// Whether this lies in `color`'s palace.
    pub const fn in_palace(self, color: Color) -> bool {
        self.file() >= 3 && self.file() <= 5 && self.seen_by(color).rank() <= 2
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), char::from(b'0' + self.rank()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
