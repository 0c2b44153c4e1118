//! A node's static value: the evaluation, made lazily, faded as the move limit nears, and corrected by what searches
//! have found.

use std::ops::Range;

use super::{Searcher, score::NO_EVAL, tt::TtEntry};

/// Trials count a refinement as this many sixteenths of a node, or they would always favour wider windows.
#[cfg(feature = "trials")]
const REFINEMENT_COST: u64 = 13;

/// A quiet move hands over the turn, which costs about this much.
pub const TEMPO: i32 = 20;

#[derive(Clone, Copy)]
pub struct StaticValue {
    /// The evaluation as the table stores it; [`NO_EVAL`] if it was only estimated.
    pub raw: i32,
    pub eval: i32,
    /// The part of `eval` that comes from the correction history.
    pub correction: i32,
}

impl StaticValue {
    pub const NONE: Self = Self { raw: NO_EVAL, eval: NO_EVAL, correction: 0 };
}

impl Searcher {
    /// Outside `window` an estimate will do.
    #[inline(always)]
    pub(super) fn static_value(&mut self, tt_entry: Option<TtEntry>, window: Range<i32>) -> StaticValue {
        let (idle, structure) = (self.frame().counter.plies().min(120) as i32, self.frame().structure);
        let correction =
            self.corrections.of(structure, self.position.side()) * self.params().correction_weight / 16;
        let value = |raw: i32| StaticValue { raw, eval: raw * (256 - idle) / 256 + correction, correction };
        if let Some(entry) = tt_entry.filter(|entry| entry.eval != NO_EVAL) {
            return value(entry.eval);
        }
        let plain = self.estimate();
        let estimate = value(plain + self.frame().refinement);
        if !self.evaluator.can_refine() {
            estimate
        } else if window.contains(&estimate.eval) {
            let refined = self.refine();
            self.frame().refinement = refined - plain;
            value(refined)
        } else {
            StaticValue { raw: NO_EVAL, ..estimate }
        }
    }

    /// Most relations outlast a move, so a new node inherits part of their worth.
    #[inline(always)]
    pub(super) fn guess_refinement(&mut self) {
        let (theirs, own) = (self.frame_at(-1).refinement, self.frame_at(-2).refinement);
        self.frame().refinement =
            (own * self.params().carry_grandparent - theirs * self.params().carry_parent) / 16;
    }

    #[inline(never)]
    fn estimate(&mut self) -> i32 {
        self.evaluator.estimate(&self.position, self.ply) + self.skill.misjudgement(self.position.key())
    }

    #[inline(never)]
    fn refine(&mut self) -> i32 {
        #[cfg(feature = "trials")]
        {
            self.nodes += u64::from(self.position.key() % 16 < REFINEMENT_COST);
        }
        self.evaluator.refine(&self.position) + self.skill.misjudgement(self.position.key())
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::{eval::network::Network, rules::Game, search::score::INFINITE};

    #[test]
    fn only_a_refined_value_is_offered_to_the_table() {
        let network = Rc::new(Network::from_bytes(include_bytes!("../../assets/network.bin")).unwrap());
        let game = Game::new(Some("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w")).unwrap();
        let whole = network.evaluate(&network.accumulate(game.position()), game.position());
        let mut searcher = Searcher::default();
        searcher.enter(&game, Some(network));

        let (far, near) =
            (searcher.static_value(None, 5000..5001), searcher.static_value(None, -INFINITE..INFINITE));
        assert_eq!((far.raw, near.raw, near.eval), (NO_EVAL, whole, whole));
        assert_ne!(far.eval, whole);
    }
}
