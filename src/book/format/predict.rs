//! Predicts the next move of a master game, so that a likely one takes few bits.
//!
//! A move's weight grows exponentially with the sum of a few learned scores. Writer and reader both
//! start from nothing and learn from each move as it goes by, so no table is shipped. All arithmetic
//! is in integers, and nothing depends on the order in which the generator lists moves.

use super::range::Coder;
use crate::board::{Bitboard, Move, MoveList, Position};

const TABLE_BITS: u32 = 17;
/// The rise in score that doubles a move's weight.
const OCTAVE: i32 = 64;
/// The scores that have weights of their own: sixteen octaves, centred on zero.
const SPAN: i32 = 16 * OCTAVE;
/// How far the score of each of a move's features changes in one lesson.
const STEPS: [i16; 4] = [5, 12, 10, 2];

/// The two moves that led to a position, the later one first.
pub type Recent = [Option<Move>; 2];

pub struct Predictor {
    scores: Box<[i16; 1 << TABLE_BITS]>,
    weights: [u32; SPAN as usize],
    random: u32,
}

impl Predictor {
    pub fn new() -> Self {
        let weight = |score: usize| ((OCTAVE + score as i32 % OCTAVE) << (score as i32 / OCTAVE)) as u32 / 8;
        let scores = vec![0; 1 << TABLE_BITS].try_into().expect("the length is right");
        Self { scores, weights: std::array::from_fn(weight), random: 1 }
    }

    /// Codes one of `moves`, which is not empty. The writer gives its place as `truth`.
    pub fn code(&mut self, coder: &mut impl Coder, moves: &[Move], recent: Recent, truth: usize) -> Move {
        let (mut weights, mut total) = ([0; MoveList::CAPACITY], 0);
        for (&mv, weight) in moves.iter().zip(&mut weights) {
            let score: i32 = features(mv, recent).iter().map(|&slot| i32::from(self.scores[slot])).sum();
            *weight = self.weights[(score + SPAN / 2).clamp(0, SPAN - 1) as usize];
            total += *weight;
        }
        let played = moves[coder.code(moves.len(), |place| weights[place], total, truth)];
        let guessed = moves[self.guess(&weights, total)];
        // Raising the move played and lowering a guess is, on average, a step of gradient descent.
        for (mv, sign) in [(played, 1), (guessed, -1)] {
            for (slot, step) in features(mv, recent).into_iter().zip(STEPS) {
                self.scores[slot] = self.scores[slot].saturating_add(sign * step);
            }
        }
        played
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
}

/// The pseudo-legal moves that are `allowed`, by origin and then by destination.
pub fn menu(position: &Position, allowed: impl Fn(Move) -> bool) -> MoveList {
    let mut moves = MoveList::new();
    position.captures(&mut moves);
    position.quiets(&mut moves);
    let mut targets = [[0u64; 2]; 16];
    for mv in moves.iter().filter(|&&mv| allowed(mv)) {
        targets[position.id_at(mv.from()) % 16][mv.to().index() / 64] |= 1 << (mv.to().index() % 64);
    }
    moves.clear();
    for from in position.army(position.side()) {
        let piece = position.piece_at(from).expect("the army's points hold pieces");
        let [low, high] = targets[position.id_at(from) % 16];
        for to in Bitboard(u128::from(high) << 64 | u128::from(low)) {
            moves.push(Move::new(from, to, piece, position.piece_at(to)));
        }
    }
    moves
}

/// The table slots of the move itself, of the move as an answer to each recent move, and of its kind.
#[inline]
fn features(mv: Move, recent: Recent) -> [usize; 4] {
    let arrival = |mv: Move| (mv.piece().index() << 7 | mv.to().index()) as u32;
    let [reply_to, sequel_to] = recent.map(|earlier| earlier.map_or(0, arrival));
    let identity = arrival(mv) << 7 | mv.from().index() as u32;
    let victim = mv.captured().map_or(7, |victim| victim.kind().index());
    let recaptures = reply_to & 127 == mv.to().index() as u32;
    let moves_again = sequel_to & 127 == mv.from().index() as u32;
    let kind = (mv.piece().kind().index() << 5 | victim << 2) as u32
        | u32::from(recaptures) << 1
        | u32::from(moves_again);
    let keys =
        [identity, identity | reply_to << 18 | 1 << 29, identity | sequel_to << 18 | 2 << 29, kind | 3 << 29];
    keys.map(|key| (key.wrapping_mul(0x9E37_79B1) >> (32 - TABLE_BITS)) as usize)
}
