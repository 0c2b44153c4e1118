//! What the search learns as it goes: which moves tend to work.

use crate::board::{Move, PLACEMENTS};

/// No counter grows beyond this.
pub const LIMIT: i32 = 16_384;
/// The step of a continuation counter.
const COARSE: i32 = LIMIT / 128;

/// The piece-to indices of the moves one and two plies ago, which select the continuation histories.
#[derive(Clone, Copy)]
pub struct Context(pub [usize; 2]);

impl Context {
    /// Stands for a null move, or a move before the root.
    pub const NO_MOVE: usize = PLACEMENTS;
    /// Selects no continuation history.
    pub const NONE: Self = Self([Self::NO_MOVE; 2]);
}

/// Counters that outlive a search, since the next position is much like this one.
pub struct History {
    /// By colour, origin and destination.
    quiet: Box<[[i16; 128]; 256]>,
    /// By an earlier move's piece-to index and this one's. This is the largest table, so it counts in coarse steps, to
    /// take half the cache.
    continuation: Box<[[i8; PLACEMENTS]; PLACEMENTS + 1]>,
    /// By piece-to index and the victim's kind.
    capture: Box<[[i16; 8]; PLACEMENTS]>,
}

/// A table built on the heap, since it is too large for the stack.
pub fn zeroed<T: Copy + Default, const COLUMNS: usize, const ROWS: usize>() -> Box<[[T; COLUMNS]; ROWS]> {
    vec![[T::default(); COLUMNS]; ROWS].try_into().unwrap_or_else(|_| unreachable!())
}

/// Moves a counter by `bonus`, less so as it nears its limit.
#[inline]
pub fn apply_gravity(counter: &mut i16, bonus: i32) {
    *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
}

#[inline]
fn origin(mv: Move) -> usize {
    mv.piece().color().index() << 7 | mv.from().index()
}

impl Default for History {
    fn default() -> Self {
        Self { quiet: zeroed(), continuation: zeroed(), capture: zeroed() }
    }
}

impl History {
    #[inline]
    pub fn quiet(&self, mv: Move, Context(earlier): Context) -> i32 {
        let piece_to = mv.piece_to();
        let after = |row: usize| i32::from(self.continuation[row.min(Context::NO_MOVE)][piece_to]);
        i32::from(self.quiet[origin(mv)][mv.to().index()]) + COARSE * (after(earlier[0]) + after(earlier[1]))
    }

    #[inline]
    pub fn capture(&self, mv: Move) -> i32 {
        self.capture[mv.piece_to()][mv.victim().code() >> 1].into()
    }

    /// Raises a move's standing, or with a negative bonus lowers it.
    #[inline]
    pub fn reward(&mut self, mv: Move, Context(earlier): Context, bonus: i32) {
        if mv.is_capture() {
            return apply_gravity(&mut self.capture[mv.piece_to()][mv.victim().code() >> 1], bonus);
        }
        self.reward_alone(mv, bonus);
        for row in earlier.into_iter().filter(|&row| row != Context::NO_MOVE) {
            let counter = &mut self.continuation[row][mv.piece_to()];
            let mut fine = i16::from(*counter) * COARSE as i16;
            apply_gravity(&mut fine, bonus);
            *counter = (i32::from(fine) + COARSE / 2).div_euclid(COARSE).min(i8::MAX.into()) as i8;
        }
    }

    /// Raises a quiet move's standing whatever came before it.
    #[inline]
    pub fn reward_alone(&mut self, mv: Move, bonus: i32) {
        apply_gravity(&mut self.quiet[origin(mv)][mv.to().index()], bonus);
    }
}
