//! A node's loop over its moves: which to skip, and which to extend or reduce.

use super::{
    Searcher,
    descent::Descent,
    history::Context,
    node::{Call, Node},
    params::PLY,
    score::{INFINITE, WIN_BOUND, is_decisive, softened},
    tt::Bound,
};
use crate::board::Move;

const MAX_DOUBLE_EXTENSIONS: i32 = 6;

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
pub(super) struct Candidate {
    mv: Move,
    /// Its place among the legal moves, from 1.
    number: i32,
    gives_check: bool,
    history: i32,
}

impl Searcher {
    /// The ordinary late move reduction, in parts of a ply.
    #[inline]
    pub(super) fn late_reduction(&self, depth: i32, number: i32) -> i32 {
        let lateness = LOGARITHMS[depth as usize & 127] * LOGARITHMS[number as usize & 127];
        self.params().lmr_base + lateness * self.params().lmr_growth / 64
    }

    #[inline(always)]
    pub(super) async fn search_moves<D: Descent>(&mut self, node: Node) -> i32 {
        let Call { depth, mut alpha, beta, excluded, .. } = node.call;
        let singular = match self.test_singular::<D>(node).await {
            Ok(extension) => extension,
            Err(cutoff) => return cutoff,
        };
        let (context, killer) = (self.context_at(0), self.frame().killer);
        self.frame().picker.start(node.tt_move, killer, context, node.in_check);
        let (mut best, mut best_move, mut number) = (-INFINITE, Move::NONE, 0);
        self.frame().failures.clear();
        if D::IS_DEEP {
            self.frame().deferred.clear();
        }

        while let Some(candidate) = self.next_candidate::<D>(&node, context, &mut number, best, alpha) {
            let mv = candidate.mv;
            let extension =
                if mv == node.tt_move && singular != 0 { singular } else { self.extension(candidate) };
            self.frame().double_extensions = self.frame_at(-1).double_extensions + i32::from(extension > 1);

            let undo = self.make_move(mv, candidate.gives_check);
            let value = self.search_child::<D>(node, candidate, depth - 1 + extension, alpha, best).await;
            self.unmake_move(mv, undo);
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
                best = softened(value, beta, depth);
                break;
            }
        }

        if number == 0 {
            return if excluded == Move::NONE { self.mated() } else { alpha };
        }
        self.learn(&node, best, best_move);
        best
    }

    /// The next legal move that is not pruned. `number` counts the legal moves so far.
    #[inline(always)]
    fn next_candidate<D: Descent>(
        &mut self,
        node: &Node,
        context: Context,
        number: &mut i32,
        best: i32,
        alpha: i32,
    ) -> Option<Candidate> {
        while let Some(mv) = self.pick() {
            if mv == node.call.excluded || (node.in_check && !self.position.is_legal(mv)) {
                continue;
            }
            *number += 1;
            let history =
                if mv.is_capture() { self.history.capture(mv) } else { self.history.quiet(mv, context) };
            let candidate =
                Candidate { mv, number: *number, gives_check: self.position.gives_check(mv), history };
            if best > -WIN_BOUND && self.prunes(node, candidate, alpha) {
                continue;
            }
            // Out of check nearly every move is legal, so that test waits until the move is wanted.
            if !node.in_check && !self.position.is_safe(mv, false) {
                *number -= 1;
            } else if D::IS_DEEP && *number > 1 && !node.call.cut && self.leaves_to_another(mv) {
                self.frame().deferred.push_back(candidate);
            } else {
                return Some(candidate);
            }
        }
        if D::IS_DEEP { self.frame().deferred.pop_front() } else { None }
    }

    /// Searches the other moves shallowly against the stored value. If none comes near, the table's move is
    /// singular and earns an extension; if they too reach beta, the error is the value to cut off with.
    #[inline(always)]
    async fn test_singular<D: Descent>(&mut self, node: Node) -> Result<i32, i32> {
        let Call { depth, beta, cut, .. } = node.call;
        let Some(entry) = node.tt_entry.filter(|entry| {
            depth >= self.params().singular_depth
                && entry.mv != Move::NONE
                && entry.depth >= depth - 3
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !is_decisive(entry.value)
                && self.may_extend()
        }) else {
            return Ok(0);
        };
        let singular_beta = entry.value - depth * self.params().singular_margin / 16;
        let call = Call {
            depth: (depth - 1) / 2,
            alpha: singular_beta - 1,
            beta: singular_beta,
            cut,
            excluded: entry.mv,
        };
        let value = D::descend(self, call).await;
        if self.halted || (value >= singular_beta && value >= beta && !node.is_pv && !is_decisive(value)) {
            Err(value)
        } else if value < singular_beta {
            let may_double = !node.is_pv && self.frame_at(-1).double_extensions < MAX_DOUBLE_EXTENSIONS;
            Ok(1 + i32::from(may_double && value < singular_beta - self.params().double_margin))
        } else if entry.value >= beta || cut {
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

    /// The plies added for a check.
    #[inline(always)]
    fn extension(&self, Candidate { mv, gives_check, .. }: Candidate) -> i32 {
        i32::from(gives_check && self.may_extend() && self.position.see(mv, 0))
            * self.params().check_extension
    }

    /// Whether a move is too unpromising to search at this depth.
    #[inline(always)]
    fn prunes(&mut self, node: &Node, candidate: Candidate, alpha: i32) -> bool {
        let (Candidate { mv, number, gives_check, history }, depth) = (candidate, node.call.depth);
        if self.skill.overlooks(mv) && !node.in_check {
            return true;
        }
        if node.in_check {
            return false;
        }
        let params = *self.params();
        // Skipping the rest of the quiet moves would skip the checks among them.
        let may_skip = alpha < params.decided;
        let late = (params.lmp_base + params.lmp_curve * depth * depth / 4) >> i32::from(!node.improving);
        self.frame().picker.skip_quiets |= number >= late && may_skip;
        if gives_check {
            return false;
        }
        if mv.is_capture() {
            return alpha.abs() < params.decided
                && !self.position.see(mv, -params.see_capture_margin * depth);
        }
        let reduced = (depth - (self.late_reduction(depth, number) - history / 8) / PLY).max(0);
        let margin = params.futility_base
            + params.futility_margin * reduced
            + params.futility_history * history / 4096;
        if reduced < params.futility_depth && node.eval + margin <= alpha {
            self.frame().picker.skip_quiets |= may_skip || depth <= 2;
            return true;
        }
        if history < -params.history_pruning * depth {
            self.frame().picker.skip_quiets |= may_skip && mv != self.frame().killer;
            return true;
        }
        !self.position.see(mv, -params.see_quiet_margin * reduced * reduced)
    }

    /// The value of the move just played: a reduced scout first, and more only if it surprises.
    #[inline(always)]
    async fn search_child<D: Descent>(
        &mut self,
        node: Node,
        candidate: Candidate,
        mut depth: i32,
        alpha: i32,
        best: i32,
    ) -> i32 {
        let mut value = INFINITE;
        if node.call.depth >= self.params().lmr_depth && candidate.number > 1 + i32::from(node.is_pv) {
            let reduced = (depth - self.reduction(&node, candidate) / PLY).min(depth).max(1);
            self.frame_at(-1).reduction = depth - reduced;
            value = -D::descend(self, Call::scout(reduced, alpha, true)).await;
            if value > alpha && reduced < depth {
                depth += i32::from(value > best + 40 + 2 * depth) - i32::from(value < best + 8);
                if reduced < depth {
                    value = -D::descend(self, Call::scout(depth, alpha, !node.call.cut)).await;
                }
            }
        } else if !node.is_pv || candidate.number > 1 {
            value = -D::descend(self, Call::scout(depth, alpha, !node.call.cut)).await;
        }
        if node.is_pv && value > alpha {
            value = -D::descend(self, Call::full(depth, alpha, node.call.beta)).await;
        }
        value
    }

    /// The reduction of the move just played, in parts of a ply.
    #[inline(always)]
    fn reduction(&mut self, node: &Node, Candidate { mv, number, gives_check, history }: Candidate) -> i32 {
        let when = |condition: bool, parts: i32| if condition { parts } else { 0 };
        let (cutoffs, killer, params) = (self.frame().cutoffs, self.frame_at(-1).killer, self.params());
        self.late_reduction(node.call.depth, number) - history * params.lmr_history / PLY
            + when(node.call.cut, params.lmr_cut)
            + when(!node.improving && !node.in_check, params.lmr_worsening)
            + when(node.tt_move.is_capture() && !mv.is_capture(), params.lmr_tactical)
            + when(cutoffs > 2, params.lmr_cutoffs)
            - when(node.was_pv, params.lmr_pv)
            - when(gives_check, params.lmr_check)
            - when(node.in_check, params.lmr_evasion)
            - when(mv.is_capture(), params.lmr_capture)
            - when(mv == killer, params.lmr_killer)
            - node.complexity * params.lmr_correction
    }
}
