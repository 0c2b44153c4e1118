//! Correction history: where the evaluation tends to err, by the parts of a position.

use super::history::{LIMIT, apply_gravity, zeroed};
use crate::board::{Color, Kind, Move, Piece, Position, Square, zobrist};

/// A counter's steps in one centipawn.
const GRAIN: i32 = 256;
const SLOTS: usize = 8192;

/// Four keys of 16 bits: of the pawns, of the guards with their generals, and of each side's other pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Structure(u64);

/// By piece code, the bits of the key that it belongs to.
static PARTS: [u64; 16] = {
    let (mut parts, mut index) = ([0; 16], 0);
    while index < 14 {
        let piece = Piece::from_index(index);
        let part = match piece.kind() {
            Kind::Pawn => 0,
            Kind::King | Kind::Advisor | Kind::Elephant => 1,
            _ => 2 + piece.color().index(),
        };
        parts[piece.code()] = 0xFFFF << (16 * part);
        index += 1;
    }
    parts
};

impl Structure {
    pub fn of(position: &Position) -> Self {
        position.setup().placed().fold(Self(0), |structure, (square, piece)| structure.toggled(piece, square))
    }

    #[inline(always)]
    pub fn after(self, mv: Move) -> Self {
        let moved = self.toggled(mv.piece(), mv.from()).toggled(mv.piece(), mv.to());
        mv.captured().map_or(moved, |victim| moved.toggled(victim, mv.to()))
    }

    #[inline(always)]
    fn toggled(self, piece: Piece, square: Square) -> Self {
        Self(self.0 ^ zobrist::key(piece, square) & PARTS[piece.code()])
    }

    #[inline(always)]
    fn slot(self, part: usize, side: Color) -> usize {
        ((self.0 >> (16 * part)) as usize ^ side.index()) % SLOTS
    }
}

/// A table of counters for each key of a [`Structure`].
pub struct Corrections(Box<[[i16; SLOTS]; 4]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(zeroed())
    }
}

impl Corrections {
    /// The centipawns by which searches of like positions, with `side` to move, have exceeded their static value.
    #[inline(always)]
    pub fn of(&self, structure: Structure, side: Color) -> i32 {
        let counter = |part: usize| i32::from(self.0[part][structure.slot(part, side)]);
        (counter(0) + counter(1) + counter(2) + counter(3)) / GRAIN
    }

    /// Learns that a search exceeded the corrected static value, by an `error` that is weighted for its depth.
    #[inline]
    pub fn learn(&mut self, structure: Structure, side: Color, error: i32) {
        let bonus = error.clamp(-LIMIT / 4, LIMIT / 4);
        for (part, table) in self.0.iter_mut().enumerate() {
            apply_gravity(&mut table[structure.slot(part, side)], bonus);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;

    #[test]
    fn a_structure_follows_the_moves() {
        let (mut rng, mut position) = (Xoshiro256PlusPlus::seed_from_u64(1), Position::start());
        let mut structure = Structure::of(&position);
        for _ in 0..300 {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position.make(mv);
            structure = structure.after(mv);
            assert_eq!(structure, Structure::of(&position));
        }
        assert!(position.piece_count() < 28, "too few captures were tried");
    }
}
