//! The searches of the textbooks, each as small as it can be, for comparison with one another.
//!
//! All search the same tree to a fixed depth, with the classical evaluation at the leaves and no
//! quiescence, hashing or repetition rule. The engine uses none of them.

mod alpha_beta;
mod analogies;
mod minimax;
mod scout;
mod tree;

use analogies::Analogies;
pub use tree::Extension;
use tree::{INFINITY, Tree};

use crate::board::Position;

/// A way to search the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Minimax,
    BreadthFirst,
    Negamax,
    ShallowAlphaBeta,
    AlphaBeta,
    FailSoft,
    Aspiration,
    MinimalWindow,
    NegaScout,
    Analogies,
    /// The method of analogies, believing clear refutations without a search.
    TrustedAnalogies,
    /// Tolerance search with this margin.
    Tolerance(u16),
}

/// What a search found, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measurement {
    /// For the side to move.
    pub value: i32,
    /// Visits, so a node that is searched twice counts twice.
    pub nodes: u64,
    pub leaves: u64,
}

impl Method {
    /// The methods that always find minimax's value.
    pub const EXACT: [Self; 10] = [
        Self::Minimax,
        Self::BreadthFirst,
        Self::Negamax,
        Self::ShallowAlphaBeta,
        Self::AlphaBeta,
        Self::FailSoft,
        Self::Aspiration,
        Self::MinimalWindow,
        Self::NegaScout,
        Self::Analogies,
    ];

    /// Searches `root` to `depth` plies, and deeper where `extension` says so.
    pub fn run(self, root: &Position, depth: u32, extension: Extension) -> Measurement {
        let tree = &mut Tree::new(root, extension);
        let value = match self {
            Self::Minimax => minimax::depth_first(tree, depth),
            Self::BreadthFirst => minimax::breadth_first(tree, depth),
            Self::Negamax => minimax::negamax(tree, depth),
            Self::ShallowAlphaBeta => alpha_beta::shallow(tree, depth, INFINITY),
            Self::AlphaBeta => alpha_beta::fail_hard(tree, depth, -INFINITY, INFINITY),
            Self::FailSoft => alpha_beta::fail_soft(tree, depth, -INFINITY, INFINITY),
            Self::Aspiration => alpha_beta::aspiration(tree, depth),
            Self::MinimalWindow => scout::minimal_window(tree, depth),
            Self::NegaScout => scout::negascout(tree, depth, -INFINITY, INFINITY),
            Self::Analogies => Analogies::search(tree, depth, false),
            Self::TrustedAnalogies => Analogies::search(tree, depth, true),
            Self::Tolerance(margin) => scout::tolerant(tree, depth, -INFINITY, INFINITY, margin.into()),
        };
        Measurement { value, nodes: tree.nodes, leaves: tree.leaves }
    }
}

/// The leaves of Knuth and Moore's minimal tree: the fewest that prove the value of a uniform tree
/// of this `width` and `depth`.
pub fn minimal_leaves(width: f64, depth: u32) -> f64 {
    width.powi(depth.div_ceil(2) as i32) + width.powi((depth / 2) as i32) - 1.0
}

/// All the nodes of that tree.
pub fn minimal_nodes(width: f64, depth: u32) -> f64 {
    (0..=depth).map(|level| minimal_leaves(width, level)).sum()
}
