//! A node's static value: the evaluation, made lazily, faded as the move limit nears, and corrected by what searches
//! have found.

use std::ops::Range;

use super::{Searcher, score::NO_EVAL, tt::TtEntry};

/// Trials count a refinement as this many sixteenths of a node, or they would always favour wider windows.
#[cfg(feature = "trials")]
const REFINEMENT_COST: u64 = 13;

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

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::{eval::network::Network, rules::Game, search::score::INFINITE};

    fn shipped() -> Rc<Network> {
        Rc::new(Network::from_bytes(include_bytes!("../../assets/network.bin")).unwrap())
    }

    #[test]
    fn an_estimate_is_the_nearer_for_what_it_inherits() {
        let (mut rng, network) = (Xoshiro256PlusPlus::seed_from_u64(1), shipped());
        let (mut searcher, mut errors) = (Searcher::default(), [0, 0]);
        for _ in 0..40 {
            searcher.enter(&Game::new(None).unwrap(), Some(Rc::clone(&network)));
            for _ in 0..40 {
                let (plain, inherited) = (searcher.estimate(), searcher.frame().refinement);
                let refined = searcher.static_value(None, -INFINITE..INFINITE).raw;
                errors =
                    [errors[0] + (refined - plain).abs(), errors[1] + (refined - plain - inherited).abs()];
                let Some(&mv) = searcher.position.legal_moves().choose(&mut rng) else { break };
                searcher.make_move(mv, searcher.position.gives_check(mv));
            }
        }
        assert!(errors[1] < errors[0], "{errors:?}");
    }

    #[test]
    fn only_a_refined_value_is_offered_to_the_table() {
        let network = shipped();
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
