//! The method of analogies: a refutation found in one position is reused in positions that differ
//! from it only on points which had no part in it.

use std::collections::HashMap;

use super::tree::{INFINITY, Node, Tree};
use crate::board::{Color, Move, Piece, Position, Square};
use crate::eval;

/// The least loss for which a refuted move is dismissed without a search: most of a minor piece.
const CLEAR_LOSS: i32 = 150;

/// The points that a refutation depends on, with what stands on them.
type Influence = Vec<(Square, Option<Piece>)>;

struct Refutation {
    reply: Move,
    influence: Influence,
    /// How far the refuted move's value fell below the static value before it, at the least.
    loss: i32,
}

/// Fail-soft alpha-beta that remembers how each move was last refuted.
pub struct Analogies {
    /// Whether a refutation that won material is believed without being searched again.
    trusting: bool,
    /// By the ply and the points of the refuted move.
    refutations: HashMap<(usize, usize, usize), Refutation>,
}

impl Analogies {
    /// An analogous refutation is searched first, which keeps the value exact. If `trusting`, a
    /// move that clearly lost material is not searched again at all, which does not.
    pub fn search(tree: &mut Tree, depth: u32, trusting: bool) -> i32 {
        Self { trusting, refutations: HashMap::new() }.node(tree, depth, -INFINITY, INFINITY, None).0
    }

    /// The value and the best move, trying `first` before the others.
    fn node(
        &mut self,
        tree: &mut Tree,
        depth: u32,
        alpha: i32,
        beta: i32,
        first: Option<Move>,
    ) -> (i32, Option<Move>) {
        let mut moves = match tree.visit(depth) {
            Node::Leaf(value) => return (value, None),
            Node::Inner(moves) => moves,
        };
        moves.sort_by_key(|&mv| Some(mv) != first);
        let standing = eval::classical(&tree.position);
        let mut best = (-INFINITY, None);
        for mv in moves {
            let window = (alpha.max(best.0), beta);
            let value = tree.after(mv, depth, |tree, depth| self.value_of(tree, mv, depth, window, standing));
            if value > best.0 {
                best = (value, Some(mv));
            }
            if best.0 >= beta {
                break;
            }
        }
        best
    }

    /// The value of `mv`, just made from a position whose static value was `standing`.
    fn value_of(
        &mut self,
        tree: &mut Tree,
        mv: Move,
        depth: u32,
        (alpha, beta): (i32, i32),
        standing: i32,
    ) -> i32 {
        let key = (tree.ply(), mv.from().index(), mv.to().index());
        let known = self.refutations.get(&key).filter(|known| known.carries_over(&tree.position, mv));
        if let Some(known) =
            known.filter(|known| self.trusting && known.is_clear() && standing - known.loss <= alpha)
        {
            return standing - known.loss;
        }
        let (value, reply) = self.node(tree, depth, -beta, -alpha, known.map(|known| known.reply));
        if let Some(reply) = reply.filter(|_| -value <= alpha) {
            let influence = influence(&tree.position, mv, reply);
            self.refutations.insert(key, Refutation { reply, influence, loss: standing + value });
        }
        -value
    }
}

impl Refutation {
    /// Whether `position`, reached by `mv`, is analogous to the one where this was found.
    fn carries_over(&self, position: &Position, mv: Move) -> bool {
        position.find_move(self.reply.from(), self.reply.to()) == Some(self.reply)
            && position.is_legal(self.reply)
            && influence(position, mv, self.reply) == self.influence
    }

    fn is_clear(&self) -> bool {
        self.reply.captured().is_some() && self.loss >= CLEAR_LOSS
    }
}

/// The points of both moves, and every piece that bears on where either move ends.
fn influence(position: &Position, mv: Move, reply: Move) -> Influence {
    let bearers = [mv.to(), reply.to()]
        .into_iter()
        .flat_map(|target| Color::ALL.into_iter().flat_map(move |color| position.attackers(target, color)));
    let points = [mv.from(), mv.to(), reply.from(), reply.to()].into_iter().chain(bearers);
    points.map(|point| (point, position.piece_at(point))).collect()
}
