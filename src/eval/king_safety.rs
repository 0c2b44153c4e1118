//! The classical evaluation's king safety term.

use super::weights::*;
use crate::board::{Bitboard, Color, Kind, Piece, Position, Square, bits};

/// A cannon this close to the general can be met by it, and is counted apart.
const NEAR: u8 = 3;

/// Counts the dangers to `color`'s general.
#[inline(always)]
pub fn features(position: &Position, color: Color, add: &mut impl FnMut(usize, i32)) {
    let king = position.king(color).seen_by(color);
    add(KING_PLACE + 2 * usize::from(king.rank()) + usize::from(king.file() == 4), 1);
    lines(position, color, add);
    wings(position, color, add);
    missing_guards(position, color, add);
}

#[inline(always)]
fn lines(position: &Position, color: Color, add: &mut impl FnMut(usize, i32)) {
    let [rank, file] = position.rays(position.king(color));
    for (ray, weight, pieces) in [
        (rank, RANK_CANNON, rank.line.cannons(!color)),
        (rank, RANK_ROOK, rank.line.rooks(!color)),
        (file, FILE_ROOK, file.line.rooks(!color)),
    ] {
        for place in bits(pieces) {
            add(weight + ray.count_between(place).min(3), 1);
        }
    }
    for place in bits(file.line.cannons(!color)) {
        let (screens, near) = (file.count_between(place).min(3), place.abs_diff(file.place) < NEAR);
        add(FILE_CANNON + 4 * usize::from(near) + screens, 1);
        if screens == 0 && !near {
            let enemies = |kind| position.count(Piece::new(!color, kind)) as i32;
            add(HOLLOW_SUPPORT, enemies(Kind::Rook) + enemies(Kind::Horse));
        }
        let centre = position.piece_at(Square::new(4, 1).seen_by(color));
        add(SMOTHERED_HORSE, i32::from(screens == 2 && centre == Some(Piece::new(color, Kind::Horse))));
    }
}

#[inline(always)]
fn wings(position: &Position, color: Color, add: &mut impl FnMut(usize, i32)) {
    let fighters = |side| {
        let of = |kind| position.pieces(Piece::new(side, kind));
        of(Kind::Rook) | of(Kind::Horse) | of(Kind::Cannon)
    };
    let home = Bitboard::half(color);
    let attackers = (fighters(!color) | position.pieces(Piece::new(!color, Kind::Pawn))) & home;
    for wing in [const { Bitboard::files(0, 3) }, const { Bitboard::files(5, 8) }] {
        let defended = !(fighters(color) & home & wing).is_empty();
        add(WING_ATTACK + 5 * usize::from(defended) + (attackers & wing).count().min(4) as usize, 1);
    }
}

#[inline(always)]
fn missing_guards(position: &Position, color: Color, add: &mut impl FnMut(usize, i32)) {
    for (row, guard) in [(0, Kind::Advisor), (2, Kind::Elephant)] {
        let left = position.count(Piece::new(color, guard)) as usize;
        if left == 2 {
            continue;
        }
        let enemies = |kind| position.count(Piece::new(!color, kind));
        let crossed = (position.pieces(Piece::new(!color, Kind::Pawn)) & Bitboard::half(color)).count();
        let rooks = enemies(Kind::Rook);
        let force = [enemies(Kind::Horse), rooks, enemies(Kind::Cannon), crossed, rooks / 2];
        for (column, count) in force.into_iter().enumerate() {
            add(MISSING_GUARDS + 5 * (row + 1 - left) + column, count as i32);
        }
    }
}
