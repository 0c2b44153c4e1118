//! The state of a search: the line being played, and what the rules say about it.

use std::{collections::VecDeque, rc::Rc};

use super::{
    Signals, Skill, Thread,
    correction::{Corrections, Structure},
    history::{Context, History},
    move_loop::Candidate,
    params::Params,
    picker::Picker,
    score::{MATE, NO_EVAL, RULE_WIN},
    tt::{TranspositionTable, TtEntry},
};
use crate::{
    board::{Move, MoveList, Position, Undo},
    eval::{Evaluator, network::Network},
    rules::{Game, MoveCounter, Referee, Rules, Scrutiny, insufficient_material},
    tablebase::{Exact, Tablebases},
};

/// The deepest iteration.
pub const MAX_DEPTH: u32 = 100;
/// The longest line.
pub(super) const MAX_PLY: usize = 120;
/// Frames past [`MAX_PLY`] stay blank, and stand for the plies before the root when an index wraps.
const FRAMES: usize = 128;

/// One ply of the line being searched. What every node touches comes first, to share cache lines.
#[repr(C, align(64))]
pub(super) struct Frame {
    /// The move being searched from here; [`Move::NONE`] for a null move.
    pub mv: Move,
    pub piece_to: usize,
    pub in_check: bool,
    /// The corrected static value.
    pub eval: i32,
    /// What the relations add to the estimate: known once that is refined, and until then a guess.
    pub refinement: i32,
    /// The plies by which `mv` is being reduced.
    pub reduction: i32,
    pub killer: Move,
    /// How often nodes at this ply have cut off since their grandparent was entered.
    pub cutoffs: i32,
    pub double_extensions: i32,
    pub counter: MoveCounter,
    pub structure: Structure,
    /// Plies since a capture or a null move: how far back a repetition may lie.
    reversible: usize,
    /// The best line from here, last move first.
    pub pv: Vec<Move>,
    pub picker: Picker,
    /// The moves that were searched here and were not best.
    pub failures: MoveList,
    /// The moves that wait for another thread's result.
    pub deferred: VecDeque<Candidate>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            mv: Move::NONE,
            piece_to: Context::NO_MOVE,
            in_check: false,
            eval: NO_EVAL,
            refinement: 0,
            reduction: 0,
            killer: Move::NONE,
            cutoffs: 0,
            double_extensions: 0,
            counter: MoveCounter::default(),
            structure: Structure::default(),
            reversible: 0,
            picker: Picker::default(),
            failures: MoveList::new(),
            deferred: VecDeque::new(),
            pv: Vec::with_capacity(MAX_PLY),
        }
    }
}

/// Everything that a search reads and writes. The table and histories carry over to the next search.
pub struct Searcher {
    #[cfg(feature = "trials")]
    pub(crate) params: Params,
    pub(super) position: Position,
    pub(super) tt: TranspositionTable,
    pub(super) history: History,
    pub(super) corrections: Corrections,
    pub(super) evaluator: Evaluator,
    pub(super) frames: Box<[Frame; FRAMES]>,
    pub(super) ply: usize,
    /// The key of every earlier position in the game and the line, and the move played from each. They have
    /// room for the longest line, whose first ply is at `root`.
    keys: Vec<u64>,
    path: Vec<Move>,
    root: usize,
    rules: Rules,
    referee: Referee,
    pub(super) tablebases: Tablebases,
    pub(super) skill: Skill,
    pub(super) signals: Rc<Signals>,
    pub(super) thread: Thread,
    /// Whether another thread has been heard from in this search.
    pub(super) has_company: bool,
    pub(super) root_depth: i32,
    pub(super) seldepth: usize,
    pub(super) nodes: u64,
    /// The search ends at this many nodes; 0 once it has been stopped.
    pub(super) node_limit: u64,
    /// The subtree being searched is abandoned at this many nodes.
    pub(super) node_cap: u64,
    pub(super) next_pause: u64,
    pub(super) deadline_ms: f64,
    /// Values are meaningless while this is set, and every node returns at once.
    pub(super) halted: bool,
}

impl Default for Searcher {
    fn default() -> Self {
        let frames: Vec<_> = std::iter::repeat_with(Frame::default).take(FRAMES).collect();
        Self {
            #[cfg(feature = "trials")]
            params: Params::TUNED,
            position: Position::start(),
            tt: TranspositionTable::default(),
            history: History::default(),
            corrections: Corrections::default(),
            evaluator: Evaluator::default(),
            frames: frames.try_into().unwrap_or_else(|_| unreachable!()),
            ply: 0,
            keys: Vec::new(),
            path: Vec::new(),
            root: 0,
            rules: Rules::default(),
            referee: Referee::default(),
            tablebases: Tablebases::default(),
            skill: Skill::default(),
            signals: Rc::default(),
            thread: Thread::ALONE,
            has_company: false,
            root_depth: 0,
            seldepth: 0,
            nodes: 0,
            node_limit: 0,
            node_cap: 0,
            next_pause: 0,
            deadline_ms: 0.0,
            halted: false,
        }
    }
}

impl Searcher {
    /// Forgets everything that earlier searches learned.
    pub fn forget(&mut self) {
        self.tt.clear();
        (self.history, self.corrections) = Default::default();
    }

    /// [Forgets](Self::forget), and builds a table of this size, so that the next search need not.
    pub fn reset(&mut self, hash_mb: usize) {
        self.forget();
        self.tt.resize(hash_mb);
    }

    pub fn hash_mb(&self) -> usize {
        self.tt.megabytes()
    }

    #[inline(always)]
    pub(super) fn params(&self) -> &Params {
        #[cfg(feature = "trials")]
        return &self.params;
        #[cfg(not(feature = "trials"))]
        &Params::TUNED
    }

    /// Makes the game's present position the root.
    pub(super) fn enter(&mut self, game: &Game, network: Option<Rc<Network>>) {
        self.position = game.position().clone();
        self.evaluator.reset(&self.position, network, FRAMES);
        self.root = game.moves().len();
        self.path = [game.moves(), &[Move::NONE; FRAMES]].concat();
        self.keys = [&game.keys()[..self.root], &[0; FRAMES]].concat();
        (self.rules, self.referee) = (game.rules(), game.referee());
        self.ply = 0;
        for frame in self.frames.iter_mut() {
            (frame.killer, frame.cutoffs, frame.double_extensions) = (Move::NONE, 0, 0);
        }
        let root = &mut self.frames[0];
        root.in_check = self.position.in_check();
        root.structure = Structure::of(&self.position);
        (root.counter, root.refinement) = (game.counter(), 0);
        root.reversible = self.root.min(self.position.quiet_plies() as usize);
    }

    #[inline]
    pub(super) fn frame(&mut self) -> &mut Frame {
        self.frame_at(0)
    }

    /// The frame so many plies on, or with a negative number back.
    #[inline]
    pub(super) fn frame_at(&mut self, offset: isize) -> &mut Frame {
        &mut self.frames[self.ply.wrapping_add_signed(offset) % FRAMES]
    }

    /// The continuation context of a move played so many plies from here.
    #[inline]
    pub(super) fn context_at(&mut self, offset: isize) -> Context {
        if self.params().continuation_history == 0 {
            return Context::NONE;
        }
        Context([self.frame_at(offset - 1).piece_to, self.frame_at(offset - 2).piece_to])
    }

    /// The next move from this ply's picker.
    #[inline(always)]
    pub(super) fn pick(&mut self) -> Option<Move> {
        Some(self.pick_or_none()).filter(|&mv| mv != Move::NONE)
    }

    /// WebAssembly would return an `Option` through memory.
    #[inline(never)]
    fn pick_or_none(&mut self) -> Move {
        let check_bonus = self.params().check_order;
        self.frames[self.ply % FRAMES].picker.next(&self.position, &self.history, check_bonus)
    }

    /// Plays a legal move. Each one played counts as a node.
    #[inline]
    pub(super) fn make_move(&mut self, mv: Move, gives_check: bool) -> Undo {
        let rules = self.rules.repetition;
        let counter = self.frame().counter.after(rules, mv.piece().color(), mv.is_capture(), gives_check);
        let reversible = if mv.is_capture() { 0 } else { self.frame().reversible + 1 };
        let structure = self.frame().structure.after(mv);
        self.advance(mv, mv.piece_to());
        let frame = self.frame();
        (frame.in_check, frame.counter, frame.reversible) = (gives_check, counter, reversible);
        frame.structure = structure;
        self.position.make(mv)
    }

    #[inline(always)]
    pub(super) fn unmake_move(&mut self, mv: Move, undo: Undo) {
        self.position.unmake(mv, undo);
        self.ply -= 1;
    }

    /// Gives the opponent a free move.
    #[inline]
    pub(super) fn make_null_move(&mut self) {
        let Frame { counter, structure, .. } = *self.frame();
        self.advance(Move::NONE, Context::NO_MOVE);
        let frame = self.frame();
        (frame.in_check, frame.counter, frame.reversible) = (false, counter, 0);
        frame.structure = structure;
        self.position.null_move();
    }

    #[inline]
    pub(super) fn unmake_null_move(&mut self) {
        self.position.null_move();
        self.ply -= 1;
    }

    #[inline(always)]
    fn advance(&mut self, mv: Move, piece_to: usize) {
        self.nodes += 1;
        self.keys[self.root + self.ply] = self.position.key();
        self.path[self.root + self.ply] = mv;
        self.evaluator.play(self.ply, mv);
        let frame = self.frame();
        (frame.mv, frame.piece_to) = (mv, piece_to);
        self.ply += 1;
        self.guess_refinement();
    }

    /// Makes `mv` and the best line after it the best line from here.
    pub(super) fn extend_pv(&mut self, mv: Move) {
        let (here, after) = self.frames.split_at_mut(self.ply + 1);
        here[self.ply].pv.clone_from(&after[0].pv);
        here[self.ply].pv.push(mv);
    }

    /// The value of having no legal move here.
    #[inline]
    pub(super) fn mated(&self) -> i32 {
        self.ply as i32 - MATE
    }

    /// The value of a node that needs no search: the search is out of nodes, or the rules end the game.
    #[inline(always)]
    pub(super) fn verdict(&mut self) -> Option<i32> {
        if self.nodes >= self.node_cap {
            self.halted = true;
            return Some(0);
        }
        let (counter, reversible) = (self.frame().counter, self.frame().reversible);
        if reversible >= 4
            && let Some(value) = self.repetition(reversible)
        {
            return Some(value);
        }
        let drawn = counter.has_reached(self.rules.move_limit)
            || (reversible == 0 && insufficient_material(&self.position))
            || self.ply >= MAX_PLY;
        if drawn {
            return Some(if self.position.has_legal_move() { 0 } else { self.mated() });
        }
        (self.position.piece_count() <= self.tablebases.most_pieces())
            .then(|| self.look_up(counter))
            .flatten()
    }

    #[inline(never)]
    fn look_up(&self, counter: MoveCounter) -> Option<i32> {
        let plies_left =
            if self.rules.move_limit == 0 { u32::MAX } else { self.rules.move_limit - counter.plies() };
        Some(match self.tablebases.probe_within(&self.position, plies_left)? {
            Exact::Win(plies) => -self.mated() - i32::from(plies),
            Exact::Draw => 0,
            Exact::Loss(plies) => self.mated() + i32::from(plies),
        })
    }

    /// Judges a position that stands for the third time, or for the second within the tree: whoever
    /// could steer into that could do it again. What the root's move or the reply would end gets the referee's own
    /// verdict, and anything deeper a cheap one.
    #[inline(never)]
    fn repetition(&mut self, reversible: usize) -> Option<i32> {
        let (now, key) = (self.root + self.ply, self.position.key());
        let mut earlier =
            (2..=reversible / 2).map(|laps| 2 * laps).filter(|&back| self.keys[now - back] == key);
        let last = earlier.next()?;
        let first = earlier.next().or((last < self.ply).then_some(last))?;
        let win = RULE_WIN - self.ply as i32;
        let third_time = if first == last { now + last } else { now };
        let scrutiny = if self.ply <= 2 { Scrutiny::Full } else { Scrutiny::Glance };
        let span = &self.path[now - first..now];
        Some(match self.referee.judge(&self.position, span, third_time, scrutiny).winner() {
            None => 0,
            Some(winner) if winner == self.position.side() => win,
            Some(_) => -win,
        })
    }

    /// Whether the move limit is far enough away for stored values, which ignore it, to hold.
    #[inline]
    pub(super) fn trusts_tt(&mut self) -> bool {
        self.rules.move_limit == 0 || self.frame().counter.plies() + 10 < self.rules.move_limit
    }

    /// The key under which the table holds `position`.
    #[inline]
    pub(super) fn tt_key(&self, position: &Position) -> u64 {
        position.key() ^ self.skill.salt
    }

    #[inline(always)]
    pub(super) fn probe(&self, depth: i32) -> Option<TtEntry> {
        self.tt.probe(self.tt_key(&self.position), &self.position, depth, self.ply)
    }

    #[inline]
    pub(super) fn store(&mut self, entry: TtEntry) {
        self.tt.store(self.tt_key(&self.position), entry, self.ply);
    }
}
