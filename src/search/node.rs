//! One node of the principal variation search, up to its moves: the table, the static value, and the
//! pruning that needs no move loop.

use super::{
    Searcher,
    descent::Descent,
    score::{MATE, NO_EVAL, WIN_BOUND, softened},
    searcher::MAX_PLY,
    static_value::StaticValue,
    tt::TtEntry,
};
use crate::board::{Kind, Move, Piece};

/// A quiet move hands over the turn, which costs about this much.
const TEMPO: i32 = 20;

/// What a parent asks of a node. A window wider than one marks the principal variation.
#[derive(Clone, Copy)]
pub struct Call {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// The node is expected to fail high.
    pub cut: bool,
    /// The move left out of a test for a singular move.
    pub excluded: Move,
}

impl Call {
    /// A child's search with its parent's whole window.
    #[inline]
    pub fn full(depth: i32, parent_alpha: i32, parent_beta: i32) -> Self {
        Self { depth, alpha: -parent_beta, beta: -parent_alpha, cut: false, excluded: Move::NONE }
    }

    /// A child's search with a minimal window, to learn whether it raises its parent's alpha.
    #[inline]
    pub fn scout(depth: i32, parent_alpha: i32, cut: bool) -> Self {
        Self { cut, ..Self::full(depth, parent_alpha, parent_alpha + 1) }
    }
}

/// What is known of a node before its moves are searched. Async functions take it by value: a future that
/// points into itself cannot be kept in registers.
#[derive(Clone, Copy)]
pub struct Node {
    pub call: Call,
    pub is_pv: bool,
    /// It is on the principal variation, or once was.
    pub was_pv: bool,
    pub in_check: bool,
    pub tt_entry: Option<TtEntry>,
    pub tt_move: Move,
    pub raw_eval: i32,
    pub eval: i32,
    /// The size of the correction to the static value, which is large where the position is sharp.
    pub complexity: i32,
    /// What the move that led here gained in static value, if both values are known.
    pub gain: Option<i32>,
    /// The static value is better than it was two plies ago.
    pub improving: bool,
}

impl Searcher {
    /// The fail-soft value of the present position, below the root.
    #[inline(always)]
    pub(super) async fn node<D: Descent>(&mut self, mut call: Call) -> i32 {
        let is_pv = call.beta - call.alpha > 1;
        let reduction = std::mem::take(&mut self.frame_at(-1).reduction);
        self.frame().pv.clear();
        if let Some(value) = self.verdict() {
            return value;
        }
        call.depth = call.depth.min(MAX_PLY as i32);
        call.alpha = call.alpha.max(self.mated());
        call.beta = call.beta.min(MATE - self.ply as i32 - 1);
        if call.alpha >= call.beta {
            return call.alpha;
        }

        let tt_entry = if call.excluded == Move::NONE { self.probe(call.depth) } else { None };
        if let Some(entry) = tt_entry
            && entry.depth >= call.depth
            // A value inside the window would cut the principal variation short.
            && (!is_pv || (self.ply > 1 && !(call.alpha + 1..call.beta).contains(&entry.value)))
            && entry.bound.settles(entry.value, call.beta)
            && self.trusts_tt()
        {
            return entry.value;
        }

        let mut node = self.static_evaluation(call, is_pv, tt_entry);
        self.update_eval_history(&node);
        if reduction >= self.params().hindsight && node.gain.is_some_and(|gain| gain > TEMPO / 2) {
            node.call.depth += 1;
        }
        let may_prune = (-self.params().decided..WIN_BOUND).contains(&call.beta);
        if may_prune && !is_pv && !node.in_check && call.excluded == Move::NONE {
            if let Some(value) = self.reverse_futility(&node).or_else(|| self.razor(&node)) {
                return value;
            }
            if let Some(value) = self.null_move_pruning::<D>(node).await {
                return value;
            }
        }
        // With no move to try first, this node did not matter in the last iteration.
        if node.tt_move == Move::NONE
            && node.call.depth >= self.params().iir_depth
            && (is_pv || call.cut)
            && call.excluded == Move::NONE
        {
            node.call.depth -= 1;
        }
        self.search_moves::<D>(node).await
    }

    #[inline(always)]
    fn static_evaluation(&mut self, call: Call, is_pv: bool, tt_entry: Option<TtEntry>) -> Node {
        let in_check = self.frame().in_check;
        let StaticValue { raw: raw_eval, eval, correction } = if in_check {
            StaticValue::NONE
        } else if call.excluded != Move::NONE {
            StaticValue { eval: self.frame().eval, ..StaticValue::NONE }
        } else {
            let [below, above] =
                [self.params().lazy_below, self.params().lazy_above].map(|ply| ply * call.depth);
            self.static_value(tt_entry, call.alpha - below..call.beta + above)
        };
        self.frame().eval = eval;
        self.frame_at(1).killer = Move::NONE;
        self.frame_at(2).cutoffs = 0;
        let before = match self.frame_at(-2).eval {
            NO_EVAL => self.frame_at(-4).eval,
            eval => eval,
        };
        let previous = self.frame_at(-1).eval;
        Node {
            call,
            is_pv,
            was_pv: is_pv || tt_entry.is_some_and(|entry| entry.was_pv),
            in_check,
            tt_entry,
            tt_move: tt_entry.map_or(Move::NONE, |entry| entry.mv),
            raw_eval,
            eval,
            complexity: correction.abs(),
            gain: (previous != NO_EVAL && !in_check).then(|| TEMPO - eval - previous),
            improving: eval > before,
        }
    }

    /// Reverse futility: cuts off if the static value is far enough above beta.
    #[inline(always)]
    fn reverse_futility(&mut self, node: &Node) -> Option<i32> {
        let (Call { depth, beta, .. }, estimate, params) = (node.call, node.estimate(), *self.params());
        let margin = params.rfp_base
            + params.rfp_margin * (depth - i32::from(node.improving))
            + params.rfp_curve * depth * depth;
        let (surplus, last) = (estimate - margin - beta, self.frame_at(-1).mv);
        let holds = depth <= params.rfp_depth
            && !node.was_pv
            && surplus >= 0
            && (surplus >= params.rfp_threat
                || last == Move::NONE
                || !self.position.threatens_from(last.to()));
        holds.then(|| softened(estimate, beta, 1))
    }

    /// Razoring: fails low if the static value is far below alpha and quiescence does not raise it.
    #[inline(always)]
    fn razor(&mut self, node: &Node) -> Option<i32> {
        let (Call { depth, alpha, beta, .. }, estimate, params) = (node.call, node.estimate(), self.params());
        let hopeless = depth <= params.razor_depth
            && estimate + params.razor_margin * depth * (depth + 1) / 2 < alpha
            && alpha.max(-estimate) < params.decided;
        hopeless.then(|| self.quiesce(alpha, beta, 0)).filter(|&value| value <= alpha || self.halted)
    }

    /// Cuts off if even passing the turn holds beta. A side with only pawns and guards is often in
    /// zugzwang, and may not pass.
    #[inline(always)]
    async fn null_move_pruning<D: Descent>(&mut self, node: Node) -> Option<i32> {
        let (Call { depth, beta, .. }, side) = (node.call, self.position.side());
        let surplus = node.estimate() - beta;
        if depth < self.params().nmp_depth
            || surplus < self.params().nmp_margin
            || self.frame_at(-1).mv == Move::NONE
            || self.position.attacker_count(side) == self.position.count(Piece::new(side, Kind::Pawn))
        {
            return None;
        }
        let reduction =
            self.params().nmp_reduction + depth / 4 + (surplus / self.params().nmp_surplus.max(1)).min(3);
        self.make_null_move();
        let value = -D::descend(self, Call::scout(depth - reduction, beta - 1, false)).await;
        self.unmake_null_move();
        (self.halted || value >= beta).then_some(if value >= WIN_BOUND { beta } else { value })
    }
}

impl Node {
    /// The static value, or the table's value where that is known to be nearer the truth.
    #[inline(always)]
    fn estimate(&self) -> i32 {
        self.tt_entry.map_or(self.eval, |entry| entry.refine(self.eval))
    }
}
