//! One node's moves, ranked so that the best that is left can be taken quickly.

use crate::board::{Move, MoveList};

/// The score of a move that has been handed out, which no other is below.
pub const TAKEN: i32 = i32::MIN >> INDEX_BITS;
const INDEX_BITS: u32 = 7;
const LAST_INDEX: usize = MoveList::CAPACITY - 1;

/// The moves come first, to follow their picker's state in memory.
#[repr(C)]
pub struct Candidates {
    pub moves: MoveList,
    /// Each move's score above its inverted index, so that the largest rank names the first of the best moves.
    /// A scan reads up to three ranks past the last move.
    ranks: [i32; MoveList::CAPACITY + 4],
}

impl Default for Candidates {
    fn default() -> Self {
        Self { moves: MoveList::new(), ranks: [i32::MIN; MoveList::CAPACITY + 4] }
    }
}

impl Candidates {
    /// Scores the moves from `first` on.
    #[inline(always)]
    pub fn score_from(&mut self, first: usize, score: impl Fn(Move) -> i32) {
        let end = self.moves[..].len();
        for index in first..end {
            self.set_score(index, score(self.moves[index]));
        }
        self.ranks[end..end + 4].fill(i32::MIN);
    }

    /// Scores a move, which puts it back if it was taken.
    #[inline(always)]
    pub fn set_score(&mut self, index: usize, score: i32) {
        self.ranks[index] = score << INDEX_BITS | (LAST_INDEX - index) as i32;
    }

    /// Adds `bonus` to the score of each of `moves`.
    #[inline]
    pub fn raise(&mut self, moves: &[Move], bonus: i32) {
        for raised in moves {
            if let Some(index) = self.moves.iter().position(|mv| mv == raised) {
                self.ranks[index] += bonus << INDEX_BITS;
            }
        }
    }

    /// Takes the best of the first `count` moves if its score is above `floor`. The scan has no branch and
    /// runs on vectors, which beats sorting when most nodes need only a few moves. Up to three moves past
    /// `count` may be among those taken.
    #[inline(always)]
    pub fn take_best(&mut self, count: usize, floor: i32) -> Option<(usize, Move)> {
        let scanned = &self.ranks[..(count.min(MoveList::CAPACITY) + 3) & !3];
        let best = scanned.iter().fold(i32::MIN, |best, &rank| best.max(rank));
        (best >> INDEX_BITS > floor).then(|| {
            let index = !best as usize & LAST_INDEX;
            self.ranks[index] = i32::MIN;
            (index, self.moves[index])
        })
    }
}
