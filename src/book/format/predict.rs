//! Predicts the next move of a master game, so that a likely one takes few bits.
//!
//! A move is the bits of its piece's identity, then those of its destination. Each bit's chance is the mean
//! of two that are learned in different contexts. Writer and reader both start from nothing and learn from
//! each move as it goes by, so no table is shipped. Ranking the legal moves instead would make the file
//! smaller, and take twice as long to read.

use super::range::{CERTAIN, Coder};
use crate::board::{Move, PLACEMENTS, Position, Square, placement};

/// The arrivals of the two moves that led to a position, the later one first.
pub type Recent = [usize; 2];

const ID_BITS: u32 = 4;
const POINT_BITS: u32 = 7;
/// A destination's second context tells this many kinds of last move apart.
const REPLIES: usize = 8;
/// A chance moves by at least one part in two to this power at each lesson.
const SLOWEST: u16 = 5;

/// The chance that a bit is 0, in parts of [`CERTAIN`], above four bits that count its first lessons.
#[derive(Clone, Copy)]
struct Chance(u16);

impl Chance {
    const EVEN: Self = Self((CERTAIN as u16 / 2) << 4);

    fn get(self) -> u32 {
        u32::from(self.0 >> 4)
    }

    /// Moves towards what happened: far at first, then less. It never reaches 0 or [`CERTAIN`].
    fn learn(&mut self, bit: bool) {
        let (chance, lessons) = (self.0 >> 4, self.0 & 15);
        let pace = ((lessons + 2).ilog2() as u16 + u16::from(lessons == 15)).min(SLOWEST);
        let chance =
            if bit { chance - (chance >> pace) } else { chance + ((CERTAIN as u16 - chance) >> pace) };
        self.0 = chance << 4 | (lessons + 1).min(15);
    }
}

pub struct Predictor {
    /// By the opponent's last move, and by the mover's own.
    pieces: [Vec<[Chance; 1 << ID_BITS]>; 2],
    /// By the piece and its point, and by those with the opponent's last move.
    targets: [Vec<[Chance; 1 << POINT_BITS]>; 2],
}

impl Predictor {
    pub fn new() -> Self {
        Self {
            pieces: [PLACEMENTS; 2].map(|rows| vec![[Chance::EVEN; _]; rows]),
            targets: [PLACEMENTS, PLACEMENTS * REPLIES].map(|rows| vec![[Chance::EVEN; _]; rows]),
        }
    }

    /// Codes a pseudo-legal move, which the writer gives as `truth`. `None` means that what was read is no move.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        position: &Position,
        [last, own_last]: Recent,
        truth: Option<Move>,
    ) -> Option<Move> {
        let [by_last, by_own_last] = &mut self.pieces;
        let id = truth.map_or(0, |mv| position.id_at(mv.from()));
        let id = symbol(coder, [&mut by_last[last], &mut by_own_last[own_last]], id);
        let from = position.square_of(position.side().index() << ID_BITS | id)?;

        let origin = placement(position.piece_at(from)?, from);
        let [by_origin, by_reply] = &mut self.targets;
        let rows = [&mut by_origin[origin], &mut by_reply[origin * REPLIES + last * REPLIES / PLACEMENTS]];
        let to = symbol(coder, rows, truth.map_or(0, |mv| mv.to().index()));
        position.find_move(from, (to < Square::COUNT).then(|| Square::from_index(to))?)
    }
}

/// Codes the low bits of `truth`, from the highest, as a path down two trees of chances.
#[inline]
fn symbol<const N: usize>(
    coder: &mut impl Coder,
    [first, second]: [&mut [Chance; N]; 2],
    truth: usize,
) -> usize {
    let mut node = 1;
    for place in (0..N.ilog2()).rev() {
        let (first, second) = (&mut first[node % N], &mut second[node % N]);
        // A context that has hardly been seen knows nothing yet.
        let chance = if second.0 & 15 < 4 { first.get() } else { (first.get() + second.get()) / 2 };
        let bit = coder.bit(chance, truth >> place & 1 == 1);
        first.learn(bit);
        second.learn(bit);
        node = 2 * node + usize::from(bit);
    }
    node - N
}
