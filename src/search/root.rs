//! The root: iterative deepening, aspiration windows and several best lines.

use std::rc::Rc;

use super::{
    Budget, Line, MAX_DEPTH, Report, Score, Searcher, Signals, Skill, Thread,
    descent::{Descent, Pausing},
    node::Call,
    params::PLY,
    score::{INFINITE, MATE, MATE_BOUND, NO_EVAL, is_decisive},
};
use crate::{board::Move, eval::network::Network, rules::Game, tablebase::Tablebases};

/// One search's task and limits.
#[derive(Clone)]
pub struct Request {
    pub game: Game,
    /// The legal moves to choose among.
    pub moves: Vec<Move>,
    /// The number of best lines wanted.
    pub lines: usize,
    pub depth: u32,
    pub nodes: u64,
    pub budget: Budget,
    /// Stop once more depth can change nothing: a mate is proven shortest, or on a clock the move is forced.
    pub thrifty: bool,
    pub skill: Skill,
    pub network: Option<Rc<Network>>,
    pub tablebases: Tablebases,
    pub hash_mb: usize,
    pub thread: Thread,
}

struct RootMove {
    mv: Move,
    /// Its value when it last led a line; minus infinity if it never has.
    value: i32,
    /// Last move first.
    pv: Vec<Move>,
    nodes: u64,
}

impl Searcher {
    /// Searches until a limit is reached or `signals` says stop, pausing about once a millisecond.
    pub async fn run(&mut self, request: &Request, signals: Rc<Signals>) -> Report {
        let mut moves = self.prepare(request, signals);
        let wanted = request.lines.min(moves.len());
        let (mut report, mut stable_for) = (Report::default(), 0);
        if moves.is_empty() {
            return report;
        }
        for depth in 1..=request.depth.clamp(1, MAX_DEPTH) {
            self.root_depth = depth as i32;
            let before = (moves[0].mv, moves[0].value);
            for line in 0..wanted {
                self.aspiration_search(&mut moves[line..]).await;
                if self.halted {
                    return self.interrupted(report, &moves[0]);
                }
                let place = moves[..line].partition_point(|root| root.value >= moves[line].value);
                moves[place..=line].rotate_right(1);
            }
            self.reward_root_move(moves[0].mv);
            report = self.progress(depth, moves[..wanted].iter().map(RootMove::line).collect());
            self.signals.news.replace(Some(report.clone()));
            self.node_limit = request.nodes;
            self.node_cap = request.nodes;
            self.yield_now().await;
            report.time_ms = self.signals.elapsed_ms.get();

            stable_for = if moves[0].mv == before.0 { stable_for + 1 } else { 0 };
            let effort = moves[0].nodes as f64 / self.nodes as f64;
            let spent =
                request.budget.is_spent(report.time_ms, effort, stable_for, before.1 - moves[0].value);
            if self.nodes >= self.node_limit
                || spent
                || (request.thrifty && self.is_settled(request, &moves[..wanted]))
            {
                break;
            }
        }
        report
    }

    fn prepare(&mut self, request: &Request, signals: Rc<Signals>) -> Vec<RootMove> {
        self.enter(&request.game, request.network.clone());
        self.tablebases = request.tablebases.clone();
        self.tt.resize(request.hash_mb);
        self.tt.begin_search();
        self.tt.outbox = (request.thread.count > 1).then(Vec::new);
        (self.thread, self.has_company) = (request.thread, false);
        (self.signals, self.skill, self.deadline_ms) = (signals, request.skill, request.budget.hard);
        (self.nodes, self.next_pause, self.seldepth, self.halted) = (0, 0, 0, false);
        (self.node_limit, self.node_cap) = (u64::MAX, u64::MAX);
        self.frame().eval =
            if self.frame().in_check { NO_EVAL } else { self.static_value(None, -INFINITE..INFINITE).eval };
        request.moves.iter().map(|&mv| RootMove { mv, value: -INFINITE, pv: vec![mv], nodes: 0 }).collect()
    }

    fn is_settled(&self, request: &Request, lines: &[RootMove]) -> bool {
        let proven = |root: &RootMove| {
            root.value.abs() >= MATE_BOUND && self.root_depth >= 3 * (MATE - root.value.abs()) + 8
        };
        let forced = request.moves.len() == 1 && request.budget.soft.is_finite() && self.root_depth >= 4;
        forced || lines.iter().all(proven)
    }

    fn progress(&self, depth: u32, lines: Vec<Line>) -> Report {
        Report {
            best: lines.first().map(|line| line.pv[0]),
            lines,
            depth,
            seldepth: self.seldepth as u32,
            nodes: self.nodes,
            time_ms: self.signals.elapsed_ms.get(),
            hashfull: self.tt.fullness(),
            ..Report::default()
        }
    }

    /// The last whole iteration, led by whatever the unfinished one has proved better. Several lines
    /// compare only at one depth, so they stay as they were.
    fn interrupted(&self, last: Report, best: &RootMove) -> Report {
        let lines = if last.lines.len() == 1 { vec![self.completed(best.line())] } else { last.lines };
        self.progress(last.depth, lines)
    }

    /// A line that failed high ends at its first move, so the table supplies the rest.
    fn completed(&self, mut line: Line) -> Line {
        let mut position = self.position.clone();
        for ply in 0..self.root_depth as usize {
            if ply == line.pv.len() {
                let tt_entry = self.tt.probe(self.tt_key(&position), &position, self.root_depth, ply);
                match tt_entry.map(|entry| entry.mv).filter(|&mv| mv != Move::NONE && position.is_legal(mv)) {
                    Some(mv) => line.pv.push(mv),
                    None => break,
                }
            }
            position.make(line.pv[ply]);
        }
        line
    }

    /// Brings the best of `moves` to the front, widening a window around its last value as needed.
    async fn aspiration_search(&mut self, moves: &mut [RootMove]) {
        let (guess, mut width, mut depth) = (moves[0].value, self.params().aspiration, self.root_depth);
        let narrow = depth >= self.params().aspiration_depth && !is_decisive(guess);
        width += guess.abs() / 32;
        let (mut alpha, mut beta) =
            if narrow { (guess - width, guess + width) } else { (-INFINITE, INFINITE) };
        loop {
            let value = self.search_root(moves, depth, alpha, beta).await;
            if self.halted || (alpha < value && value < beta) {
                return;
            }
            width = if is_decisive(value) { 2 * INFINITE } else { width + width / 2 };
            if value <= alpha {
                (alpha, beta, depth) =
                    ((value - width).max(-INFINITE), (alpha + beta) / 2 + 1, self.root_depth);
            } else {
                beta = (value + width).min(INFINITE);
                depth = (depth - i32::from(!is_decisive(value))).max(self.root_depth - 3).max(1);
            }
        }
    }

    /// One pass over the root moves. Each that raises alpha moves to the front.
    async fn search_root(&mut self, moves: &mut [RootMove], depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let mut best = -INFINITE;
        let (deferred, own): (Vec<_>, Vec<_>) = (moves.iter().map(|root| root.mv).zip(0..))
            .partition(|&(mv, number)| number > 0 && self.leaves_to_another(mv));
        for (mv, number) in own.into_iter().chain(deferred) {
            let nodes_before = self.nodes;
            let value = self.search_root_move(mv, number, depth, alpha, beta).await;
            let index = moves.iter().position(|root| root.mv == mv).unwrap_or_default();
            moves[index].nodes += self.nodes - nodes_before;
            if self.halted {
                break;
            }
            best = best.max(value);
            if value > alpha {
                alpha = value;
                self.extend_pv(mv);
                moves[index].value = value;
                moves[index].pv.clone_from(&self.frames[0].pv);
                moves[..=index].rotate_right(1);
            }
            if value >= beta {
                break;
            }
        }
        best
    }

    async fn search_root_move(&mut self, mv: Move, index: i32, depth: i32, alpha: i32, beta: i32) -> i32 {
        let gives_check = self.position.gives_check(mv);
        let undo = self.make_move(mv, gives_check);
        let mut value = INFINITE;
        if index > 2 && depth > 2 && !mv.is_capture() && !gives_check {
            let reduced = (depth - self.late_reduction(depth, index) / PLY).clamp(1, depth - 1);
            value = -Pausing::descend(self, Call::scout(reduced, alpha, true)).await;
        }
        if index > 0 && value > alpha {
            value = -Pausing::descend(self, Call::scout(depth - 1, alpha, true)).await;
        }
        if value > alpha {
            value = -Pausing::descend(self, Call::full(depth - 1, alpha, beta)).await;
        }
        self.unmake_move(mv, undo);
        value
    }
}

impl RootMove {
    fn line(&self) -> Line {
        Line { score: Score::from_value(self.value), pv: self.pv.iter().rev().copied().collect() }
    }
}
