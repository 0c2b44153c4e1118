//! The board as a player sees it: files 1 to 9 from the player's right, and pieces from front to rear.

use crate::board::{Color, Kind, Piece, Position, Square};

/// The number that `color` gives to the file of `square`.
pub(super) fn file_number(square: Square, color: Color) -> u8 {
    if color == Color::Red { 9 - square.file() } else { square.file() + 1 }
}

/// How many ranks `square` lies ahead of `color`'s back rank.
pub(super) fn advance(square: Square, color: Color) -> u8 {
    square.seen_by(color).rank()
}

/// The point with that file number and advance, if it is on the board.
pub(super) fn point(file_number: i32, advance: i32, color: Color) -> Option<Square> {
    let (file, rank) =
        if color == Color::Red { (9 - file_number, advance) } else { (file_number - 1, 9 - advance) };
    Square::at(file, rank)
}

/// Whether the number after "forward" or "back" counts steps. Otherwise it names the destination file.
pub(super) fn counts_steps(kind: Kind) -> bool {
    !matches!(kind, Kind::Advisor | Kind::Elephant | Kind::Horse)
}

/// Where a piece stands among the like pieces of its side.
pub(super) struct Standing {
    /// Like pieces on its file, itself included.
    pub(super) on_file: u8,
    /// Its place on the file, 1 at the front.
    pub(super) place: u8,
    /// Like pieces that share a file with another, on all files.
    pub(super) stacked: u8,
    /// Its place among those, counted from the right-hand file and from the front.
    pub(super) ordinal: u8,
}

impl Standing {
    pub(super) fn of(position: &Position, piece: Piece, square: Square) -> Self {
        let color = piece.color();
        let mut counts = [0u8; 10];
        let mut place = 1;
        for other in position.squares(piece) {
            counts[usize::from(file_number(other, color))] += 1;
            place +=
                u8::from(other.file() == square.file() && advance(other, color) > advance(square, color));
        }
        let file = usize::from(file_number(square, color));
        let stacked = |counts: &[u8]| counts.iter().filter(|&&count| count > 1).sum::<u8>();
        Self {
            on_file: counts[file],
            place,
            stacked: stacked(&counts),
            ordinal: stacked(&counts[..file]) + place,
        }
    }
}
