//! The search past the horizon: captures, one round of checks, and answers to checks, until the position is quiet.

use super::{
    Searcher,
    score::{NO_EVAL, WIN_BOUND, softened},
    static_value::StaticValue,
    tt::{Bound, TtEntry},
};
use crate::board::Move;

/// From this many plies past the horizon only recaptures are tried. That bounds the work between pauses.
const RECAPTURES_ONLY: u32 = 6;

impl Searcher {
    /// The fail-soft value of the present position, `beyond` plies past the horizon.
    pub(super) fn quiesce(&mut self, mut alpha: i32, beta: i32, beyond: u32) -> i32 {
        let is_pv = beta - alpha > 1;
        self.frame().pv.clear();
        self.seldepth = self.seldepth.max(self.ply);
        if let Some(value) = self.verdict() {
            return value;
        }
        let tt_entry = self.probe(0);
        if let Some(entry) = tt_entry
            && !is_pv
            && entry.bound.settles(entry.value, beta)
            && self.trusts_tt()
        {
            return entry.value;
        }

        let (in_check, tt_move) = (self.frame().in_check, tt_entry.map_or(Move::NONE, |entry| entry.mv));
        let was_pv = tt_entry.is_some_and(|entry| entry.was_pv);
        let mut result = TtEntry {
            mv: Move::NONE,
            value: self.mated(),
            eval: NO_EVAL,
            depth: 0,
            bound: Bound::Upper,
            was_pv,
        };
        if !in_check {
            let window = alpha - self.params().lazy_qsearch_below..beta + self.params().lazy_qsearch_above;
            let StaticValue { raw, eval, .. } = self.static_value(tt_entry, window);
            result.eval = raw;
            result.value = tt_entry.map_or(eval, |entry| entry.refine(eval));
            if result.value >= beta {
                if tt_entry.is_none() {
                    self.store(TtEntry { bound: Bound::Lower, ..result });
                }
                return softened(result.value, beta, 1);
            }
            alpha = alpha.max(result.value);
        }

        let (stand_pat, last_square) = (result.value, self.frame_at(-1).mv.to());
        if in_check {
            let context = self.context_at(0);
            self.frame().picker.start(tt_move, Move::NONE, context, true);
        } else {
            let with_checks = beyond == 0 && stand_pat + self.params().qsearch_checks > alpha;
            self.frame().picker.start_forcing(tt_move, with_checks);
        }
        let mut tried = 0;
        while let Some(mv) = self.pick() {
            let recapture = mv.to() == last_square;
            let unwanted = match in_check {
                true => result.value > -WIN_BOUND && !mv.is_capture(),
                false => (beyond >= RECAPTURES_ONLY && !recapture) || self.skill.overlooks(mv),
            };
            if unwanted || !self.position.is_safe(mv, in_check) {
                continue;
            }
            let gives_check = self.position.gives_check(mv);
            let optimistic = stand_pat + mv.victim().exchange_value() + self.params().delta_margin;
            if !in_check && !gives_check && !recapture {
                if optimistic <= alpha {
                    result.value = result.value.max(optimistic);
                    continue;
                }
                if tried >= self.params().qsearch_moves {
                    continue;
                }
            }
            tried += 1;

            let undo = self.make_move(mv, gives_check);
            let value = -self.quiesce(-beta, -alpha, beyond + 1);
            self.unmake_move(mv, undo);
            if self.halted {
                return 0;
            }
            result.value = result.value.max(value);
            if value > alpha {
                (alpha, result.mv) = (value, mv);
                if is_pv {
                    self.extend_pv(mv);
                }
                if value >= beta {
                    (result.value, result.bound) = (softened(value, beta, 1), Bound::Lower);
                    break;
                }
            }
        }
        self.store(result);
        result.value
    }
}
