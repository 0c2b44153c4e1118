//! Counting legal move paths, to test and time the generator.

use super::{
    Bitboard, Move, Position, Square,
    lines::Ray,
    movegen::{ALL, Sink},
};

/// The deepest count that the commands accept. One this deep ends only in the barest positions.
pub const MAX_PERFT_DEPTH: u32 = 32;

/// The number of legal move sequences of `depth` plies. Repetition and the move limit play no part.
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 { 1 } else { paths(&mut position.clone(), depth) }
}

/// Each legal move, with the number of sequences of `depth` plies (at least one) that begin with it.
pub fn divide(position: &Position, depth: u32) -> impl Iterator<Item = (Move, u64)> {
    position.legal_moves().into_iter().map(move |mv| {
        let mut next = position.clone();
        next.make(mv);
        (mv, perft(&next, depth.saturating_sub(1)))
    })
}

fn paths(position: &mut Position, depth: u32) -> u64 {
    if depth == 1 {
        return count_moves(position).into();
    }
    let mut total = 0;
    for &mv in &position.legal_moves() {
        let undo = position.make(mv);
        total += paths(position, depth - 1);
        position.unmake(mv, undo);
    }
    total
}

fn count_moves(position: &Position) -> u32 {
    let pins = position.pins(position.side());
    if position.in_check() || !pins.screens.is_empty() {
        return position.legal_moves().len() as u32;
    }
    let mut counter =
        Counter { doubtful: pins.shields | Bitboard::of(position.king(position.side())), count: 0 };
    position.generate::<ALL>(&mut counter);
    counter.count
}

/// Counts whole sets of moves at once, and tests only those of the general and of pinned pieces.
struct Counter {
    doubtful: Bitboard,
    count: u32,
}

impl Counter {
    #[inline(never)]
    fn test_each(&mut self, position: &Position, from: Square, targets: Bitboard) {
        self.count += targets.filter(|&to| position.is_legal(position.move_between(from, to))).count() as u32;
    }
}

impl Sink for Counter {
    #[inline(always)]
    fn points(&mut self, position: &Position, from: Square, targets: Bitboard) {
        if self.doubtful.contains(from) {
            self.test_each(position, from, targets);
        } else {
            self.count += targets.count();
        }
    }

    #[inline(always)]
    fn places(&mut self, position: &Position, from: Square, ray: Ray, places: u32) {
        if self.doubtful.contains(from) {
            self.test_each(position, from, ray.points_at(places));
        } else {
            self.count += places.count_ones();
        }
    }
}
