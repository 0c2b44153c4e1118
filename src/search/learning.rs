//! What a node teaches the histories and the table.

use super::{
    Searcher,
    node::{Call, Node},
    score::is_decisive,
    tt::{Bound, TtEntry},
};
use crate::board::Move;

/// The most that one cutoff and one change of the static value add to a history.
const LARGEST_BONUS: i32 = 2200;
const LARGEST_EVAL_BONUS: i32 = 800;
/// A value this far below the static one is a surprise.
const SURPRISE: i32 = 50;

impl Searcher {
    /// Updates the histories and the table with a node's result.
    #[inline(always)]
    pub(super) fn learn(&mut self, node: &Node, value: i32, mv: Move) {
        let Call { depth, beta, excluded, .. } = node.call;
        let bonus = (self.params().bonus_per_ply * (7 * depth - 3) / 7).min(LARGEST_BONUS);
        let bound = match mv {
            Move::NONE => Bound::Upper,
            _ if value >= beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let previous = self.frame_at(-1).mv;
        if bound == Bound::Lower {
            self.reward_cutoff(mv, bonus);
        } else if bound == Bound::Upper && is_quiet(previous) {
            let (params, surprised) = (self.params(), !node.in_check && value < node.eval - SURPRISE);
            let share = if node.call.cut { params.prior_bonus_cut } else { params.prior_bonus }
                + i32::from(surprised) * params.prior_bonus_surprise;
            let context = self.context_at(-1);
            self.history.reward(previous, context, bonus * share / 16);
        }
        if excluded != Move::NONE {
            return;
        }
        if !node.in_check && !mv.is_capture() && !is_decisive(value) && bound.settles(value, node.eval) {
            let (structure, error) = (self.frame().structure, (value - node.eval) * depth);
            self.corrections.learn(structure, self.position.side(), self.params().correction * error);
        }
        self.store(TtEntry { mv, value, eval: node.raw_eval, depth, bound, was_pv: node.was_pv });
    }

    /// Rewards the best move of an iteration, which is often good a few plies later too.
    pub(super) fn reward_root_move(&mut self, mv: Move) {
        if is_quiet(mv) {
            self.history.reward_alone(mv, LARGEST_BONUS);
        }
    }

    /// Rewards the quiet move that led here by what it gained in static value, which orders moves that have
    /// yet to cut anything off.
    #[inline(always)]
    pub(super) fn update_eval_history(&mut self, node: &Node) {
        let previous = self.frame_at(-1).mv;
        if is_quiet(previous)
            && node.call.excluded == Move::NONE
            && let Some(gain) = node.gain
        {
            let bonus = gain * self.params().eval_history;
            self.history.reward_alone(previous, bonus.clamp(-LARGEST_EVAL_BONUS, LARGEST_EVAL_BONUS));
        }
    }

    #[inline]
    fn reward_cutoff(&mut self, mv: Move, bonus: i32) {
        let (context, malus) = (self.context_at(0), bonus * self.params().malus / 16);
        self.frame().cutoffs += 1;
        if !mv.is_capture() {
            self.frame().killer = mv;
        }
        let keeps_captures = self.params().capture_history != 0;
        if keeps_captures || !mv.is_capture() {
            self.history.reward(mv, context, bonus);
        }
        for &failure in &self.frames[self.ply].failures {
            let blamed = if failure.is_capture() { keeps_captures } else { !mv.is_capture() };
            if blamed {
                self.history.reward(failure, context, -malus);
            }
        }
    }
}

#[inline(always)]
fn is_quiet(mv: Move) -> bool {
    mv != Move::NONE && !mv.is_capture()
}
