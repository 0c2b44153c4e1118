//! Zobrist keys. Stored data may hold them, so they never change.

use super::{Piece, Square};

/// The key of Black being to move.
pub const BLACK_TO_MOVE: u64 = mix(0);

/// The key of a piece on a point. Two multiplications cost less than the cache that a table would take.
#[inline]
pub fn key(piece: Piece, square: Square) -> u64 {
    mix((piece.index() * Square::COUNT + square.index() + 1) as u64)
}

/// The `n`th output of SplitMix64.
const fn mix(n: u64) -> u64 {
    let mut z = (n + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
