//! Predicts the next move of a master game, so that a likely one takes few bits.
//!
//! The piece is chosen first and then its destination, so only one piece's moves are generated. Each
//! option's weight grows exponentially with the sum of a few learned scores. Writer and reader both
//! start from nothing and learn from each move as it goes by, so no table is shipped. All arithmetic
//! is in integers, and options go in the order of their points, whatever the generator's order.

use super::range::Coder;
use crate::board::{Bitboard, Move, Position, Square};

const TABLE: usize = 1 << 16;
/// The rise in score that doubles a weight.
const OCTAVE: i32 = 64;
/// The scores that have weights of their own: sixteen octaves, centred on zero.
const SPAN: i32 = 16 * OCTAVE;
/// How far the score of each of an option's features changes in one lesson.
const STEPS: [i16; FEATURES] = [4, 10, 8, 2];
const FEATURES: usize = 4;
/// A rook or cannon has at most this many moves, and a side has fewer pieces.
const MOST_OPTIONS: usize = 17;

/// The two moves that led to a position, the later one first.
pub type Recent = [Option<Move>; 2];

/// The table slots of an option's scores.
type Slots = [u16; FEATURES];

pub struct Predictor {
    scores: Box<[i16; TABLE]>,
    weights: [u32; SPAN as usize],
    random: u32,
}

impl Predictor {
    pub fn new() -> Self {
        let weight = |score: usize| ((OCTAVE + score as i32 % OCTAVE) << (score as i32 / OCTAVE)) as u32 / 8;
        let scores = vec![0; TABLE].try_into().expect("the length is right");
        Self { scores, weights: std::array::from_fn(weight), random: 1 }
    }

    /// Codes a pseudo-legal move, which the writer gives as `truth`. `None` means that the piece read has none.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        position: &Position,
        recent: Recent,
        truth: Option<Move>,
    ) -> Option<Move> {
        let code_at = |point| position.piece_at(point).map_or(0, |piece| piece.index() + 1);
        let [last_target, own_last_target] = recent.map(|mv| mv.map(Move::to));
        let contexts = recent.map(|mv| mv.map_or(0, |mv| (mv.piece().index() + 1) << 7 | mv.to().index()));
        let side = position.side();

        let recapturers = match recent[0] {
            Some(last) if last.is_capture() => position.attackers(last.to(), side),
            _ => Bitboard::EMPTY,
        };
        let origin_rows = rows(side.index(), contexts);
        let from = self.choose(coder, position.army(side), truth.map(Move::from), |from| {
            let traits = usize::from(!recapturers.is_empty() && recapturers.contains(from)) << 1
                | usize::from(own_last_target == Some(from));
            // Pieces that often stand on one point get columns of their own.
            slots(origin_rows, (from.index() + 19 * code_at(from)) % 128, code_at(from) << 2 | traits)
        })?;

        let target_rows = rows(code_at(from) << 7 | from.index(), contexts);
        let to = self.choose(coder, position.destinations(from), truth.map(Move::to), |to| {
            let traits = (code_at(from) << 4 | code_at(to)) << 1 | usize::from(last_target == Some(to));
            slots(target_rows, to.index(), traits)
        })?;
        Some(Move::new(from, to, position.piece_at(from)?, position.piece_at(to)))
    }

    /// Codes one of `options`, and learns from it.
    #[inline]
    fn choose(
        &mut self,
        coder: &mut impl Coder,
        options: Bitboard,
        truth: Option<Square>,
        slots_of: impl Fn(Square) -> Slots,
    ) -> Option<Square> {
        let mut points = [Square::from_index(0); MOST_OPTIONS];
        let (mut weights, mut count, mut total) = ([0; MOST_OPTIONS], 0, 0);
        // A word at a time, since WebAssembly has no 128-bit shifts.
        for (base, mut word) in [(0, options.0 as u64), (64, (options.0 >> 64) as u64)] {
            while word != 0 {
                points[count] = Square::from_index(base + word.trailing_zeros() as usize);
                (count, word) = (count + 1, word & (word - 1));
            }
        }
        for (&point, weight) in points[..count].iter().zip(&mut weights) {
            let [a, b, c, d] = slots_of(point);
            let score = |slot: u16| i32::from(self.scores[usize::from(slot)]);
            let sum = score(a) + score(b) + score(c) + score(d);
            *weight = self.weights[(sum + SPAN / 2).clamp(0, SPAN - 1) as usize];
            total += *weight;
        }
        if count == 0 {
            return None;
        }
        let place = truth.map_or(0, |truth| options.take_while(|&point| point != truth).count());
        let chosen = points[coder.code(count, |place| weights[place], total, place)];
        let guessed = points[self.guess(&weights, total)];
        if guessed != chosen {
            // Raising the choice and lowering a guess is, on average, a step of gradient descent.
            self.nudge(slots_of(chosen), 1);
            self.nudge(slots_of(guessed), -1);
        }
        Some(chosen)
    }

    /// A place drawn in proportion to the weights.
    fn guess(&mut self, weights: &[u32], total: u32) -> usize {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let target = ((u64::from(self.random) * u64::from(total)) >> 32) as u32;
        let mut sum = 0;
        let reaches = |&weight: &u32| {
            sum += weight;
            sum > target
        };
        weights.iter().position(reaches).expect("the target is below the total")
    }

    fn nudge(&mut self, slots: Slots, sign: i16) {
        for (slot, step) in slots.into_iter().zip(STEPS) {
            let score = &mut self.scores[usize::from(slot)];
            *score = score.saturating_add(sign * step);
        }
    }
}

/// Where the scores for a choice begin: on its own, and after each of the recent moves. Keeping the
/// options of one choice side by side spares the cache.
#[inline]
fn rows(choice: usize, [reply_to, sequel_to]: [usize; 2]) -> [u16; 3] {
    let keys = [choice, choice | reply_to << 11 | 1 << 22, choice | sequel_to << 11 | 2 << 22];
    keys.map(|key| ((key as u32).wrapping_mul(0x9E37_79B1) >> 16) as u16)
}

/// An option's column in each of the rows, and the slot of its general traits.
#[inline]
fn slots(rows: [u16; 3], column: usize, traits: usize) -> Slots {
    let slot = |row: usize| rows[row].wrapping_add(column as u16);
    [slot(0), slot(1), slot(2), traits as u16]
}
