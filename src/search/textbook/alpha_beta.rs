//! Alpha-beta: searches that skip the moves which cannot change the value.

use super::tree::{INFINITY, Node, Tree};

/// Half the width of the first aspiration window.
const ASPIRATION: i32 = 30;

/// Branch and bound. A node knows only its parent's best value, so every cut-off is shallow.
pub fn shallow(tree: &mut Tree, depth: u32, bound: i32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value,
        Node::Inner(moves) => moves,
    };
    let mut best = -INFINITY;
    for mv in moves {
        best = best.max(-tree.after(mv, depth, |tree, depth| shallow(tree, depth, -best)));
        if best >= bound {
            break;
        }
    }
    best
}

/// Alpha-beta with deep cut-offs: both bounds pass down the tree. The result never leaves the window.
pub fn fail_hard(tree: &mut Tree, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value.clamp(alpha, beta),
        Node::Inner(moves) => moves,
    };
    for mv in moves {
        alpha = alpha.max(-tree.after(mv, depth, |tree, depth| fail_hard(tree, depth, -beta, -alpha)));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Fail-soft alpha-beta. A result outside the window is a bound, tighter than the window's edge.
pub fn fail_soft(tree: &mut Tree, depth: u32, alpha: i32, beta: i32) -> i32 {
    let moves = match tree.visit(depth) {
        Node::Leaf(value) => return value,
        Node::Inner(moves) => moves,
    };
    let mut best = -INFINITY;
    for mv in moves {
        best =
            best.max(-tree.after(mv, depth, |tree, depth| fail_soft(tree, depth, -beta, -alpha.max(best))));
        if best >= beta {
            break;
        }
    }
    best
}

/// Aspiration: a narrow window around the value two plies shallower, opened on the side that fails.
pub fn aspiration(tree: &mut Tree, depth: u32) -> i32 {
    let guess = fail_soft(tree, depth.saturating_sub(2), -INFINITY, INFINITY);
    let (alpha, beta) = (guess - ASPIRATION, guess + ASPIRATION);
    match fail_soft(tree, depth, alpha, beta) {
        bound if bound <= alpha => fail_soft(tree, depth, -INFINITY, bound + 1),
        bound if bound >= beta => fail_soft(tree, depth, bound - 1, INFINITY),
        value => value,
    }
}
