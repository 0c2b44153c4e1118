//! Searches that test each later move with a window of no width before they value it.

use super::alpha_beta::fail_soft;
use super::tree::{INFINITY, Node, Tree};
use crate::board::Move;

/// A value above `bar` is a lower bound of `mv`'s value; any other is an upper bound.
fn test(tree: &mut Tree, mv: Move, depth: u32, bar: i32) -> i32 {
    -tree.after(mv, depth, |tree, depth| fail_soft(tree, depth, -bar - 1, -bar))
}

/// Minimal window search, as Fishburn gave it: the first move gets a full window, and a later move
/// that passes its test is valued by plain alpha-beta.
pub fn minimal_window(tree: &mut Tree, depth: u32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value,
        Node::Inner(moves) => moves,
    };
    let mut best = -tree.after(moves[0], depth, minimal_window);
    for &mv in &moves[1..] {
        let bound = test(tree, mv, depth, best);
        if bound > best {
            best = -tree.after(mv, depth, |tree, depth| fail_soft(tree, depth, -INFINITY, -bound + 1));
        }
    }
    best
}

/// NegaScout: minimal windows at every node, second searches included. A test that passes with at
/// most one ply below it has seen every leaf, so its value stands.
pub fn negascout(tree: &mut Tree, depth: u32, alpha: i32, beta: i32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value,
        Node::Inner(moves) => moves,
    };
    let mut best = -INFINITY;
    for (index, mv) in moves.into_iter().enumerate() {
        let bar = alpha.max(best);
        let ceiling = if index == 0 { beta } else { bar + 1 };
        let value = tree.after(mv, depth, |tree, depth| {
            let value = -negascout(tree, depth, -ceiling, -bar);
            let settled = value < ceiling || value >= beta || depth <= tree.exact_depth();
            if settled { value } else { -negascout(tree, depth, -beta, -value + 1) }
        });
        best = best.max(value);
        if best >= beta {
            break;
        }
    }
    best
}

/// Tolerance search: a later move must beat the best by more than `margin` to be valued at all.
///
/// The result is within `margin` of the true value, clamped to the window, at any depth. The tests
/// are exact, so a move passed over is at most `margin` better; a move that is valued brings only
/// its own error, which by induction is at most `margin`.
pub fn tolerant(tree: &mut Tree, depth: u32, mut alpha: i32, beta: i32, margin: i32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value.clamp(alpha, beta),
        Node::Inner(moves) => moves,
    };
    for (index, mv) in moves.into_iter().enumerate() {
        if index > 0 {
            let bound = test(tree, mv, depth, alpha + margin);
            if bound <= alpha + margin {
                continue;
            }
            alpha = bound.min(beta);
        }
        if alpha < beta {
            alpha = -tree.after(mv, depth, |tree, depth| tolerant(tree, depth, -beta, -alpha, margin));
        }
        if alpha >= beta {
            break;
        }
    }
    alpha
}
