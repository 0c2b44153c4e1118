//! The game tree that every textbook search walks, and the count of what it visits.

use crate::board::{Kind, Move, Position};
use crate::eval;

/// Above every value.
pub const INFINITY: i32 = 32_000;
/// The value of a win on the spot; each ply of delay takes one off.
pub const MATE: i32 = 30_000;
/// Extensions granted along one line. Without a cap, a run of checks would never end.
const MAX_EXTENSIONS: u32 = 2;

/// Which moves are searched one ply deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    /// None.
    Off,
    /// A check.
    Check,
    /// A check that has one legal answer.
    OneReply,
    /// A capture of the piece that has just captured.
    Recapture,
}

/// A position, the line that led to it from the root, and counts of the nodes visited so far.
pub struct Tree {
    pub position: Position,
    pub nodes: u64,
    pub leaves: u64,
    extension: Extension,
    extended: u32,
    line: Vec<Move>,
}

impl Tree {
    pub fn new(root: &Position, extension: Extension) -> Self {
        Self { position: root.clone(), nodes: 0, leaves: 0, extension, extended: 0, line: Vec::new() }
    }

    /// Plies from the root.
    pub fn ply(&self) -> usize {
        self.line.len()
    }

    /// The greatest depth at which all of a node's children are sure to be leaves.
    pub fn exact_depth(&self) -> u32 {
        u32::from(self.extension == Extension::Off)
    }

    /// Counts this node, and gives its moves or, at a leaf, its value for the side to move.
    ///
    /// Every search gets the same order: captures, the most valuable victim first, then the rest.
    pub fn visit(&mut self, depth: u32) -> Node {
        self.nodes += 1;
        let mut moves = if depth == 0 { Vec::new() } else { self.position.legal_moves().to_vec() };
        if moves.is_empty() {
            self.leaves += 1;
            return Node::Leaf(if depth == 0 {
                eval::classical(&self.position)
            } else {
                self.ply() as i32 - MATE
            });
        }
        moves.sort_by_key(|mv| {
            mv.captured().map_or((0, 0), |victim| (-rank(victim.kind()), rank(mv.piece().kind())))
        });
        Node::Inner(moves)
    }

    /// Plays `mv`, runs `search` with the depth that remains, and takes the move back.
    pub fn after<T>(&mut self, mv: Move, depth: u32, search: impl FnOnce(&mut Self, u32) -> T) -> T {
        let undo = self.position.make(mv);
        let extra = u32::from(self.extended < MAX_EXTENSIONS && self.extends(mv));
        self.line.push(mv);
        self.extended += extra;
        let result = search(self, depth - 1 + extra);
        self.extended -= extra;
        self.line.pop();
        self.position.unmake(mv, undo);
        result
    }

    /// Whether `mv`, just made, earns the extension.
    fn extends(&self, mv: Move) -> bool {
        match self.extension {
            Extension::Off => false,
            Extension::Check => self.position.in_check(),
            Extension::OneReply => self.position.in_check() && self.position.legal_moves().len() == 1,
            Extension::Recapture => {
                self.line.last().is_some_and(|last| last.captured().is_some() && last.to() == mv.to())
            }
        }
    }
}

pub enum Node {
    Leaf(i32),
    Inner(Vec<Move>),
}

/// Orders the kinds by worth.
fn rank(kind: Kind) -> i32 {
    match kind {
        Kind::Pawn => 1,
        Kind::Advisor | Kind::Elephant => 2,
        Kind::Horse | Kind::Cannon => 3,
        Kind::Rook => 4,
        Kind::King => 5,
    }
}
