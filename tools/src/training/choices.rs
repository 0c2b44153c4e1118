//! What a player chose among quiet moves.
//!
//! A game has one result but dozens of choices, and each says that one position is better than some twenty
//! others. Only moves that leave nothing to be won by a capture are compared, since those are the positions
//! in which the search trusts the evaluation.

use chuhe::board::{Move, MoveList, Position};
use chuhe::eval::network::input;

use super::inputs::{Inputs, RelationInputs};

/// A position and its calm moves, as the opponent sees them, since it is the opponent's turn afterwards.
pub struct Choice {
    pub before: Inputs,
    /// The move played is first.
    pub moves: Box<[CalmMove]>,
}

pub struct CalmMove {
    /// The input that it takes away, and the one it adds.
    pub change: [u16; 2],
    /// Those of the position after it.
    pub relations: RelationInputs,
}

impl Choice {
    /// `None` unless `played` is calm and has a calm rival.
    pub fn new(position: &Position, played: Move) -> Option<Self> {
        if position.in_check() {
            return None;
        }
        let mut scratch = position.clone();
        let first = CalmMove::new(&mut scratch, played)?;
        let legal = position.legal_moves();
        let rivals =
            legal.iter().filter(|&&mv| mv != played).filter_map(|&mv| CalmMove::new(&mut scratch, mv));
        let moves: Box<[_]> = [first].into_iter().chain(rivals).collect();
        (moves.len() > 1).then(|| Self { before: Inputs::new(position, !position.side()), moves })
    }
}

impl CalmMove {
    /// `None` if the legal move captures, checks or leaves a piece to be won.
    fn new(position: &mut Position, mv: Move) -> Option<Self> {
        if mv.is_capture() || position.gives_check(mv) {
            return None;
        }
        let undo = position.make(mv);
        let calm = (!has_winning_capture(position)).then(|| Self {
            change: [mv.from(), mv.to()].map(|square| input(position.side(), mv.piece(), square) as u16),
            relations: RelationInputs::new(position, position.side()),
        });
        position.unmake(mv, undo);
        calm
    }
}

/// Whether the side to move gains more than a pawn at home by some exchange.
pub fn has_winning_capture(position: &Position) -> bool {
    let mut captures = MoveList::new();
    position.captures(&mut captures);
    captures.iter().any(|&mv| position.see(mv, LEAST_GAIN) && position.is_legal(mv))
}

/// Smaller gains are on offer in most positions, and good players leave them.
const LEAST_GAIN: i32 = 101;
