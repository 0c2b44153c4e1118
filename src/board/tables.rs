//! Attack tables, computed by the compiler. Their sizes are powers of two, so that a masked index needs no
//! bounds check.

use super::{Bitboard, Color, Kind, Piece, Square};

/// A horse's destinations, by blocked legs (left, down, right, up) and point.
pub static HORSE_MOVES: [[Bitboard; 128]; 16] = templates(Kind::Horse);
/// An elephant's destinations, by blocked eyes (down left, up left, down right, up right) and point.
pub static ELEPHANT_MOVES: [[Bitboard; 128]; 16] = templates(Kind::Elephant);
/// A general's destinations, by point.
pub static KING_STEPS: [Bitboard; 128] = steps(Kind::King, &STRAIGHT);
/// An advisor's destinations, by point.
pub static ADVISOR_STEPS: [Bitboard; 128] = steps(Kind::Advisor, &DIAGONAL);
/// A pawn's destinations, by colour and point.
pub static PAWN_STEPS: [[Bitboard; 128]; 2] = [pawns(Color::Red, 1), pawns(Color::Black, -1)];
/// The points from which a pawn attacks a point, by the pawn's colour and that point.
pub static PAWN_SOURCES: [[Bitboard; 128]; 2] = [pawns(Color::Red, -1), pawns(Color::Black, 1)];

/// Whether [`LEAVING`] or [`ARRIVING`] on a point can attack a general, by its point and that one.
pub static BEARINGS: [[u8; 128]; 128] = bearings();
pub const LEAVING: u8 = 1;
pub const ARRIVING: u8 = 2;

const STRAIGHT: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
const DIAGONAL: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The leg of a horse's move.
#[inline]
pub fn horse_leg(from: Square, to: Square) -> Square {
    let step = to.index() as i32 - from.index() as i32;
    let leg = match step {
        17.. => 9,
        ..=-17 => -9,
        11 | -7 => 1,
        _ => -1,
    };
    Square::from_index((from.index() as i32 + leg) as usize)
}

/// The eye of an elephant's move.
#[inline]
pub fn elephant_eye(from: Square, to: Square) -> Square {
    Square::from_index((from.index() + to.index()) / 2)
}

/// The point at an offset, if one piece of this kind could stand both here and there.
const fn hop(kind: Kind, from: Square, files: i32, ranks: i32) -> u128 {
    let owner = if from.has_crossed(Color::Red) { Color::Black } else { Color::Red };
    let piece = Piece::new(owner, kind);
    match from.offset(files, ranks) {
        Some(to) if piece.can_stand_on(from) && piece.can_stand_on(to) => 1 << to.index(),
        _ => 0,
    }
}

const fn templates(kind: Kind) -> [[Bitboard; 128]; 16] {
    let mut table = [[Bitboard::EMPTY; 128]; 16];
    let mut entry = 0;
    while entry < Square::COUNT * 16 * 4 {
        let (from, blocked, way) = (Square::from_index(entry / 64), entry / 4 % 16, entry % 4);
        if blocked >> way & 1 == 0 {
            table[blocked][from.index()].0 |= if matches!(kind, Kind::Horse) {
                let (x, y) = STRAIGHT[way];
                hop(kind, from, 2 * x + y, 2 * y + x) | hop(kind, from, 2 * x - y, 2 * y - x)
            } else {
                hop(kind, from, 2 * DIAGONAL[way].0, 2 * DIAGONAL[way].1)
            };
        }
        entry += 1;
    }
    table
}

const fn steps(kind: Kind, ways: &[(i32, i32); 4]) -> [Bitboard; 128] {
    let mut table = [Bitboard::EMPTY; 128];
    let mut entry = 0;
    while entry < Square::COUNT * 4 {
        let (files, ranks) = ways[entry % 4];
        table[entry / 4].0 |= hop(kind, Square::from_index(entry / 4), files, ranks);
        entry += 1;
    }
    table
}

/// One step along the file, and one to each side across the river. Sideways steps are symmetric, so the
/// direction alone turns destinations into sources.
const fn pawns(color: Color, ranks: i32) -> [Bitboard; 128] {
    let mut table = [Bitboard::EMPTY; 128];
    let mut index = 0;
    while index < Square::COUNT {
        let from = Square::from_index(index);
        // A rook stands anywhere, so it stands in for "on the board".
        table[index].0 = hop(Kind::Rook, from, 0, ranks);
        if from.has_crossed(color) {
            table[index].0 |= hop(Kind::Rook, from, -1, 0) | hop(Kind::Rook, from, 1, 0);
        }
        index += 1;
    }
    table
}

/// Either way on the general's rank and file; leaving a horse's leg; arriving where a horse attacks.
const fn bearings() -> [[u8; 128]; 128] {
    let mut table = [[0; 128]; 128];
    let mut entry = 0;
    while entry < Square::COUNT * Square::COUNT {
        let (king, point) =
            (Square::from_index(entry / Square::COUNT), Square::from_index(entry % Square::COUNT));
        if king.in_palace(Color::Red) || king.in_palace(Color::Black) {
            table[king.index()][point.index()] =
                match king.file().abs_diff(point.file()) * king.rank().abs_diff(point.rank()) {
                    0 => LEAVING | ARRIVING,
                    1 => LEAVING,
                    2 => ARRIVING,
                    _ => 0,
                };
        }
        entry += 1;
    }
    table
}
