//! A node's static value: the evaluation, made lazily, faded as the move limit nears, and corrected by what searches
//! have found.

use std::ops::Range;

use super::{Searcher, history::Structure, score::NO_EVAL, tt::TtEntry};

/// Trials count a refinement as this many sixteenths of a node, or they would always favour wider windows.
#[cfg(feature = "trials")]
const REFINEMENT_COST: u64 = 11;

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
    pub(super) fn static_value(
        &mut self,
        tt_entry: Option<TtEntry>,
        structure: Structure,
        window: Range<i32>,
    ) -> StaticValue {
        let idle = self.frame().counter.plies().min(120) as i32;
        let correction = self.history.correction(structure) * self.params().correction_weight / 16;
        let value = |raw: i32| StaticValue { raw, eval: raw * (256 - idle) / 256 + correction, correction };
        if let Some(entry) = tt_entry.filter(|entry| entry.eval != NO_EVAL) {
            return value(entry.eval);
        }
        let estimate = value(self.estimate());
        if !self.evaluator.can_refine() {
            estimate
        } else if window.contains(&estimate.eval) {
            value(self.refine())
        } else {
            StaticValue { raw: NO_EVAL, ..estimate }
        }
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
