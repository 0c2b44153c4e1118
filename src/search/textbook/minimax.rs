//! The searches that visit every node.

use super::tree::{Node, Tree};
use crate::board::Move;

/// Depth-first minimax: the root player takes the greatest value, the opponent the least.
pub fn depth_first(tree: &mut Tree, depth: u32) -> i32 {
    let maximising = tree.ply().is_multiple_of(2);
    match tree.visit(depth) {
        Node::Leaf(value) if maximising => value,
        Node::Leaf(value) => -value,
        Node::Inner(moves) => {
            let values = moves.into_iter().map(|mv| tree.after(mv, depth, depth_first));
            if maximising { values.max() } else { values.min() }.expect("an inner node has a move")
        }
    }
}

/// Negamax: each value is for the side to move, so both players maximise.
pub fn negamax(tree: &mut Tree, depth: u32) -> i32 {
    match tree.visit(depth) {
        Node::Leaf(value) => value,
        Node::Inner(moves) => moves
            .into_iter()
            .map(|mv| -tree.after(mv, depth, negamax))
            .max()
            .expect("an inner node has a move"),
    }
}

/// A node of the breadth-first search, which keeps whole levels in memory.
struct Stored {
    /// The parent's index in the level above, and the move from it.
    origin: Option<(u32, Move)>,
    /// For the root player.
    value: Option<i32>,
}

/// Breadth-first minimax: grows the tree a level at a time, then backs the values up level by level.
pub fn breadth_first(tree: &mut Tree, depth: u32) -> i32 {
    let mut levels = vec![vec![Stored { origin: None, value: None }]];
    loop {
        let next = expand_last(tree, depth, &mut levels);
        if next.is_empty() {
            break;
        }
        levels.push(next);
    }
    for ply in (1..levels.len()).rev() {
        let prefer = if ply % 2 == 1 { i32::max } else { i32::min };
        for child in levels.pop().into_iter().flatten() {
            let ((parent, _), value) =
                child.origin.zip(child.value).expect("the level below has been backed up");
            let best = &mut levels[ply - 1][parent as usize].value;
            *best = Some(best.map_or(value, |best| prefer(best, value)));
        }
    }
    levels[0][0].value.expect("the root has been backed up")
}

/// Gives the deepest level's leaves their values, and returns the children of its other nodes.
fn expand_last(tree: &mut Tree, depth: u32, levels: &mut [Vec<Stored>]) -> Vec<Stored> {
    let ply = levels.len() - 1;
    let mut next = Vec::new();
    for index in 0..levels[ply].len() {
        match visit_along(tree, depth, &line_to(levels, index)) {
            Node::Leaf(value) => {
                levels[ply][index].value = Some(if ply.is_multiple_of(2) { value } else { -value })
            }
            Node::Inner(moves) => {
                next.extend(
                    moves.into_iter().map(|mv| Stored { origin: Some((index as u32, mv)), value: None }),
                );
            }
        }
    }
    next
}

/// The moves from a node of the deepest level back to the root.
fn line_to(levels: &[Vec<Stored>], mut index: usize) -> Vec<Move> {
    let step = |level: &Vec<Stored>| {
        let (parent, mv) = level[index].origin?;
        index = parent as usize;
        Some(mv)
    };
    levels.iter().rev().map_while(step).collect()
}

fn visit_along(tree: &mut Tree, depth: u32, reversed_line: &[Move]) -> Node {
    match reversed_line.split_last() {
        Some((&mv, rest)) => tree.after(mv, depth, |tree, depth| visit_along(tree, depth, rest)),
        None => tree.visit(depth),
    }
}
