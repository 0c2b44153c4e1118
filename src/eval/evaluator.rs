//! The evaluation along a line of play, as the search needs it.

use std::rc::Rc;

use super::{
    classical,
    network::{Accumulator, Network, relations::Survey},
    scale::discounted,
};
use crate::board::{Move, Position};

/// The static value is never further from zero than this, which keeps it apart from proven results.
const LIMIT: i32 = 6000;

/// Evaluates with the network if it has one, and classically otherwise.
///
/// The network's accumulator is kept for each ply and brought up to date only when a value is asked for, since
/// many nodes are left without one.
#[derive(Default)]
pub struct Evaluator {
    network: Option<Rc<Network>>,
    accumulators: Vec<Accumulator>,
    /// The move that led to each ply.
    moves: Vec<Move>,
    /// The accumulators are current up to this ply.
    current: usize,
    /// The ply of the last estimate, and the network's output for it.
    estimated: (usize, i32),
    survey: Survey,
}

impl Evaluator {
    /// Starts from `position` as ply 0, for lines of fewer than `plies` plies.
    pub fn reset(&mut self, position: &Position, network: Option<Rc<Network>>, plies: usize) {
        self.moves.resize(plies, Move::NONE);
        self.current = 0;
        if let Some(network) = &network {
            self.accumulators.resize(plies, Accumulator::EMPTY);
            self.accumulators[0] = network.accumulate(position);
        }
        self.network = network;
    }

    /// Notes the move played from `ply`, replacing any line that went on from there.
    #[inline]
    pub fn play(&mut self, ply: usize, mv: Move) {
        self.moves[ply + 1] = mv;
        self.current = self.current.min(ply);
    }

    /// The value in centipawns, for the side to move, of `position`, which stands at `ply`. It leaves out the
    /// relations, which take most of the time.
    #[inline(always)]
    pub fn estimate(&mut self, position: &Position, ply: usize) -> i32 {
        let Some(network) = &self.network else { return classical(position).clamp(-LIMIT, LIMIT) };
        while self.current < ply {
            self.current += 1;
            let (before, after) = self.accumulators.split_at_mut(self.current);
            network.update(&before[self.current - 1], &mut after[0], self.moves[self.current]);
        }
        self.estimated = (ply, network.estimate(&self.accumulators[ply], position));
        finished(self.estimated.1, position)
    }

    /// Whether an estimate may differ from the value.
    #[inline]
    pub fn can_refine(&self) -> bool {
        self.network.as_ref().is_some_and(|network| network.relations.is_some())
    }

    /// The value of the position that was estimated last, if [`Self::can_refine`].
    #[inline(always)]
    pub fn refine(&mut self, position: &Position) -> i32 {
        let (ply, estimate) = self.estimated;
        let refinement = self
            .network
            .as_ref()
            .map_or(0, |network| network.refinement(&self.accumulators[ply], position, &mut self.survey));
        finished(estimate + refinement, position)
    }
}

/// The static value for an output of the network.
#[inline(always)]
fn finished(output: i32, position: &Position) -> i32 {
    discounted(output, position).clamp(-LIMIT, LIMIT)
}
