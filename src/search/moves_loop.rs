//! A node's loop over its moves: which to skip, which to extend or reduce, and what to learn from the result.

use super::{
    Searcher,
    node::{Call, Node},
    picker::Picker,
    score::{INFINITE, WIN_BOUND, is_decisive},
    table::{Bound, Record},
};
use crate::board::Move;

/// Futility: a quiet move gains at most this much, plus so much per ply.
const FUTILITY_MARGIN: [i32; 2] = [110, 90];
/// Exchange pruning: what a capture may lose per ply, and a quiet move per ply squared.
const CAPTURE_LOSS: i32 = 110;
const QUIET_LOSS: i32 = 22;
/// History pruning: a quiet move is skipped with a history below minus this much per ply.
const HOPELESS_HISTORY: i32 = 6000;
const SINGULAR_DEPTH: i32 = 6;
/// A singular move that is this far ahead of the rest is extended twice.
const DOUBLE_MARGIN: i32 = 18;
const MAX_DOUBLE_EXTENSIONS: i32 = 6;
/// Reductions are counted in these parts of a ply.
const PLY: i32 = 1024;

/// `32 ln n`, from the series of the logarithm, in whole numbers so that every platform agrees.
static LOGARITHMS: [i32; 128] = {
    let (mut logarithms, mut n, mut sum) = ([0; 128], 2, 0);
    while n < 128 {
        sum += (1 << 21) / (2 * n as i32 - 1);
        logarithms[n] = sum >> 15;
        n += 1;
    }
    logarithms
};

/// A legal move, with what ordering knows of it.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    /// Its place among the legal moves, from 1.
    number: i32,
    gives_check: bool,
    history: i32,
}

/// The ordinary late move reduction, in parts of a ply.
#[inline]
pub(super) fn late_reduction(depth: i32, number: i32) -> i32 {
    700 + LOGARITHMS[depth as usize & 127] * LOGARITHMS[number as usize & 127] * 7 / 16
}

impl Searcher {
    #[inline(always)]
    pub(super) async fn search_moves<const PAUSES: bool>(&mut self, node: &Node) -> i32 {
        let Call { depth, mut alpha, beta, excluded, .. } = node.call;
        let singular = match self.test_singular::<PAUSES>(node).await {
            Ok(extension) => extension,
            Err(cutoff) => return cutoff,
        };
        let context = self.context_at(0);
        let mut picker = Picker::all(node.hint, self.frame().killer, context, node.in_check);
        let (mut best, mut best_move, mut number) = (-INFINITE, Move::NONE, 0);
        self.frame().failures.clear();

        while let Some(mv) = self.pick(&mut picker) {
            if mv == excluded || (node.in_check && !self.position.is_legal(mv)) {
                continue;
            }
            number += 1;
            let history =
                if mv.is_capture() { self.history.capture(mv) } else { self.history.quiet(mv, context) };
            let candidate = Candidate { mv, number, gives_check: self.position.gives_check(mv), history };
            if best > -WIN_BOUND && self.skips(node, candidate, alpha, &mut picker) {
                continue;
            }
            // Out of check nearly every move is legal, so that test waits until the move is wanted.
            if !node.in_check && !self.position.is_safe(mv, false) {
                number -= 1;
                continue;
            }
            let extension =
                if mv == node.hint && singular != 0 { singular } else { self.extension(node, candidate) };
            self.frame().double_extensions = self.frame_at(-1).double_extensions + i32::from(extension > 1);

            let undo = self.play(mv, candidate.gives_check);
            let value =
                self.search_child::<PAUSES>(node, candidate, depth - 1 + extension, alpha, best).await;
            self.take_back(mv, undo);
            if self.halted {
                return 0;
            }

            best = best.max(value);
            if value <= alpha {
                self.frame().failures.push(mv);
                continue;
            }
            (alpha, best_move) = (value, mv);
            if node.is_pv {
                self.extend_pv(mv);
            }
            if value >= beta {
                break;
            }
        }

        if number == 0 {
            return if excluded == Move::NONE { self.mated() } else { alpha };
        }
        self.learn(node, best, best_move);
        best
    }

    /// Searches the other moves shallowly against the stored value. If none comes near, the table's move is
    /// singular and earns an extension; if they too reach beta, the error is the value to cut off with.
    #[inline(always)]
    async fn test_singular<const PAUSES: bool>(&mut self, node: &Node) -> Result<i32, i32> {
        let Call { depth, beta, cut, .. } = node.call;
        let Some(record) = node.known.filter(|record| {
            depth >= SINGULAR_DEPTH
                && record.mv != Move::NONE
                && record.depth >= depth - 3
                && matches!(record.bound, Bound::Lower | Bound::Exact)
                && !is_decisive(record.value)
                && self.may_extend()
        }) else {
            return Ok(0);
        };
        let bar = record.value - depth;
        let call = Call { depth: (depth - 1) / 2, alpha: bar - 1, beta: bar, cut, excluded: record.mv };
        let value = self.descend::<PAUSES>(call).await;
        if self.halted || (value >= bar && value >= beta && !node.is_pv && !is_decisive(value)) {
            Err(value)
        } else if value < bar {
            let may_double = !node.is_pv && self.frame_at(-1).double_extensions < MAX_DOUBLE_EXTENSIONS;
            Ok(1 + i32::from(may_double && value < bar - DOUBLE_MARGIN))
        } else if record.value >= beta || cut {
            Ok(-1 - i32::from(!node.is_pv))
        } else {
            Ok(0)
        }
    }

    /// Extensions stop at twice the iteration's depth, or checks would never end.
    #[inline]
    fn may_extend(&self) -> bool {
        (self.ply as i32) < 2 * self.root_depth
    }

    /// The one-reply, check and recapture extensions.
    #[inline(always)]
    fn extension(&mut self, node: &Node, Candidate { mv, number, gives_check, .. }: Candidate) -> i32 {
        let previous = self.frame_at(-1).mv;
        let forcing = if node.in_check {
            number == 1 && node.call.excluded == Move::NONE && self.is_only_reply(mv)
        } else if gives_check {
            node.is_pv && self.position.see(mv, 0)
        } else {
            node.is_pv && mv == node.hint && previous.is_capture() && previous.to() == mv.to()
        };
        i32::from(forcing && self.may_extend())
    }

    #[inline(never)]
    fn is_only_reply(&mut self, reply: Move) -> bool {
        // The next ply's list is free until a move is played.
        let evasions = &mut self.frames[self.ply + 1].failures;
        evasions.clear();
        self.position.evasions(evasions);
        !evasions.iter().any(|&mv| mv != reply && self.position.is_legal(mv))
    }

    /// Whether a move is too unpromising to search at this depth.
    #[inline(always)]
    fn skips(&self, node: &Node, candidate: Candidate, alpha: i32, picker: &mut Picker) -> bool {
        let (Candidate { mv, number, gives_check, history }, depth) = (candidate, node.call.depth);
        if self.frailty.overlooks(mv) && !node.in_check {
            return true;
        }
        // Once a mate is in hand, a shorter one most likely starts with a check, whatever it gives up.
        if node.in_check || (gives_check && alpha >= WIN_BOUND) {
            return false;
        }
        picker.skip_quiets |=
            number >= (10 + 2 * depth * depth) >> i32::from(!node.improving) && alpha < WIN_BOUND;
        if mv.is_capture() || gives_check {
            return !self.position.see(mv, -CAPTURE_LOSS * depth - history / 128);
        }
        let reduced = (depth - (late_reduction(depth, number) - history / 8) / PLY).max(0);
        if reduced < 8 && node.eval + FUTILITY_MARGIN[0] + FUTILITY_MARGIN[1] * reduced <= alpha {
            picker.skip_quiets |= alpha < WIN_BOUND || depth <= 2;
            return true;
        }
        if history < -HOPELESS_HISTORY * depth {
            picker.skip_quiets |= alpha < WIN_BOUND && mv != self.frames[self.ply].killer;
            return true;
        }
        !self.position.see(mv, -QUIET_LOSS * reduced * reduced)
    }

    /// The value of the move just played: a reduced scout first, and more only if it surprises.
    #[inline(always)]
    async fn search_child<const PAUSES: bool>(
        &mut self,
        node: &Node,
        candidate: Candidate,
        mut depth: i32,
        alpha: i32,
        best: i32,
    ) -> i32 {
        let mut value = INFINITE;
        if node.call.depth >= 2 && candidate.number > 1 + i32::from(node.is_pv) {
            let reduced = (depth - self.reduction(node, candidate) / PLY).min(depth).max(1);
            value = -self.descend::<PAUSES>(Call::scout(reduced, alpha, true)).await;
            if value > alpha && reduced < depth {
                depth += i32::from(value > best + 40 + 2 * depth) - i32::from(value < best + 8);
                if reduced < depth {
                    value = -self.descend::<PAUSES>(Call::scout(depth, alpha, !node.call.cut)).await;
                }
            }
        } else if !node.is_pv || candidate.number > 1 {
            value = -self.descend::<PAUSES>(Call::scout(depth, alpha, !node.call.cut)).await;
        }
        if node.is_pv && value > alpha {
            value = -self.descend::<PAUSES>(Call::full(depth, alpha, node.call.beta)).await;
        }
        value
    }

    /// The reduction of the move just played, in parts of a ply.
    #[inline(always)]
    fn reduction(&mut self, node: &Node, Candidate { mv, number, gives_check, history }: Candidate) -> i32 {
        let when = |condition: bool, parts: i32| if condition { parts } else { 0 };
        late_reduction(node.call.depth, number) - history / 10
            + when(node.call.cut, 1500)
            + when(!node.improving && !node.in_check, 600)
            + when(node.hint.is_capture() && !mv.is_capture(), 800)
            + when(self.frame().cutoffs > 2, 700)
            - when(node.was_pv, 1000)
            - when(gives_check, 1000)
            - when(mv.is_capture(), 1000)
            - when(mv == self.frame_at(-1).killer, 700)
    }

    /// Updates the histories and the table with a node's result.
    #[inline(always)]
    fn learn(&mut self, node: &Node, value: i32, mv: Move) {
        let Call { depth, beta, excluded, .. } = node.call;
        let bonus = (280 * depth - 120).min(2200);
        let bound = match mv {
            Move::NONE => Bound::Upper,
            _ if value >= beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let previous = self.frame_at(-1).mv;
        if bound == Bound::Lower {
            self.reward_cutoff(mv, bonus);
        } else if bound == Bound::Upper && node.call.cut && previous != Move::NONE && !previous.is_capture() {
            let context = self.context_at(-1);
            self.history.reward(previous, context, bonus / 2);
        }
        if excluded != Move::NONE {
            return;
        }
        if !node.in_check && !mv.is_capture() && !is_decisive(value) && bound.settles(value, node.eval) {
            self.history.correct(node.structure, value - node.eval, depth);
        }
        self.store(Record { mv, value, eval: node.raw_eval, depth, bound, was_pv: node.was_pv });
    }

    #[inline]
    fn reward_cutoff(&mut self, mv: Move, bonus: i32) {
        let context = self.context_at(0);
        self.frame().cutoffs += 1;
        if !mv.is_capture() {
            self.frame().killer = mv;
        }
        self.history.reward(mv, context, bonus);
        for &failure in &self.frames[self.ply].failures {
            if failure.is_capture() || !mv.is_capture() {
                self.history.reward(failure, context, -bonus);
            }
        }
    }
}
