//! Move ordering: the table's move, good captures, the killer, quiet moves by history and
//! whether they check, bad captures.
//! Each stage is generated only when the one before it has failed to cut the search off.

use super::history::{Context, History};
use crate::board::{Move, MoveList, Position};

/// The rank of a move that has been handed out.
const TAKEN: i32 = i32::MIN;
/// Added to a capture's score when its exchange loses, which puts it after most quiet moves.
const BAD_CAPTURE: i32 = -(1 << 20);
/// Ranks below this belong to bad captures, or to moves already taken.
const BAD_RANKS: i32 = (BAD_CAPTURE / 2) << 7;
/// Added to the score of a capture that answers a check.
const EVADING_CAPTURE: i32 = 1 << 17;

/// One ply's moves. It lives in the searcher, so that a node pays nothing to set it up.
pub struct Candidates {
    moves: MoveList,
    /// Those of the quiet moves that give check.
    checks: MoveList,
    /// Each move's score above seven bits of its index, so that the largest rank names the best move.
    ranks: [i32; MoveList::CAPACITY + 4],
}

impl Default for Candidates {
    fn default() -> Self {
        Self { moves: MoveList::new(), checks: MoveList::new(), ranks: [TAKEN; MoveList::CAPACITY + 4] }
    }
}

impl Candidates {
    /// Ranks the moves from `first` on.
    #[inline(always)]
    fn rank_from(&mut self, first: usize, score: impl Fn(Move) -> i32) {
        let end = self.moves.len();
        for (index, (rank, &mv)) in (first..).zip(self.ranks[first..end].iter_mut().zip(&self.moves[first..]))
        {
            *rank = score(mv) << 7 | (127 - index as i32);
        }
        self.ranks[end..end + 4].fill(TAKEN);
    }

    #[inline]
    fn raise_checks(&mut self, bonus: i32) {
        for check in &self.checks {
            if let Some(index) = self.moves.iter().position(|mv| mv == check) {
                self.ranks[index] += bonus << 7;
            }
        }
    }

    /// Takes the best of the first `count` moves if its rank is above `floor`. The scan has no branch and
    /// runs on vectors, which beats sorting when most nodes need only a few moves.
    #[inline(always)]
    fn take_best(&mut self, count: usize, floor: i32) -> Option<(usize, Move)> {
        let best = self.ranks[..count.next_multiple_of(4)].iter().fold(TAKEN, |best, &rank| best.max(rank));
        (best > floor).then(|| {
            let index = (!best & 127) as usize;
            self.ranks[index] = TAKEN;
            (index, self.moves[index])
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hinted,
    Generate,
    GoodCaptures,
    GenerateQuiets,
    Rest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    All,
    Captures,
    CapturesAndChecks,
}

/// Hands out one node's pseudo-legal moves, each once, the likeliest first.
pub struct Picker {
    stage: Stage,
    hint: Move,
    killer: Move,
    context: Context,
    in_check: bool,
    /// Quiet moves are not wanted, or no longer.
    pub skip_quiets: bool,
    wanted: Wanted,
    /// What a quiet check counts for, as history.
    pub check_bonus: i32,
    captures: usize,
}

impl Picker {
    /// All moves. `hint` must be pseudo-legal or no move; `killer` may be anything.
    #[inline]
    pub fn all(hint: Move, killer: Move, context: Context, in_check: bool) -> Self {
        Self {
            stage: Stage::Hinted,
            hint,
            killer,
            context,
            in_check,
            skip_quiets: false,
            wanted: Wanted::All,
            check_bonus: 0,
            captures: 0,
        }
    }

    /// Only `hint` if it captures, the captures that lose nothing, and perhaps the quiet checks.
    #[inline]
    pub fn forcing(hint: Move, with_checks: bool) -> Self {
        let hint = if hint.is_capture() { hint } else { Move::NONE };
        let wanted = if with_checks { Wanted::CapturesAndChecks } else { Wanted::Captures };
        Self { wanted, ..Self::all(hint, Move::NONE, Context::NONE, false) }
    }

    /// The next move.
    #[inline]
    pub fn next(&mut self, position: &Position, history: &History, list: &mut Candidates) -> Option<Move> {
        if self.stage == Stage::Hinted {
            self.stage = Stage::Generate;
            if self.hint != Move::NONE {
                return Some(self.hint);
            }
        }
        if self.stage == Stage::Generate {
            self.generate(position, history, list);
        }
        if self.stage == Stage::GoodCaptures {
            let capture = self.good_capture(position, history, list);
            if capture.is_some() || self.wanted == Wanted::Captures {
                return capture;
            }
            self.stage = Stage::GenerateQuiets;
            if self.killer_fits(position) {
                return Some(self.killer);
            }
        }
        if self.stage == Stage::GenerateQuiets {
            self.generate_quiets(position, history, list);
        }
        self.rest(list)
    }

    #[inline(never)]
    fn generate(&mut self, position: &Position, history: &History, list: &mut Candidates) {
        list.moves.clear();
        if self.in_check {
            position.evasions(&mut list.moves);
            list.rank_from(0, |mv| match mv.is_capture() {
                true => EVADING_CAPTURE + capture_score(mv, history),
                false => history.quiet(mv, self.context),
            });
            (self.stage, self.killer) = (Stage::Rest, Move::NONE);
        } else {
            position.captures(&mut list.moves);
            list.rank_from(0, |mv| capture_score(mv, history));
            self.stage = Stage::GoodCaptures;
        }
        self.captures = list.moves.len();
    }

    #[inline]
    fn good_capture(
        &mut self,
        position: &Position,
        history: &History,
        list: &mut Candidates,
    ) -> Option<Move> {
        loop {
            let (index, mv) = list.take_best(self.captures, BAD_RANKS)?;
            if mv == self.hint {
                continue;
            }
            let least_gain = if self.wanted == Wanted::All { -20 - history.capture(mv) / 128 } else { 0 };
            if position.see(mv, least_gain) {
                return Some(mv);
            }
            list.ranks[index] = (BAD_CAPTURE + capture_score(mv, history)) << 7 | (127 - index as i32);
        }
    }

    #[inline]
    fn killer_fits(&self, position: &Position) -> bool {
        let killer = self.killer;
        !self.skip_quiets
            && killer != Move::NONE
            && killer != self.hint
            && position.find_move(killer.from(), killer.to()) == Some(killer)
    }

    #[inline(never)]
    fn generate_quiets(&mut self, position: &Position, history: &History, list: &mut Candidates) {
        self.stage = Stage::Rest;
        if self.wanted == Wanted::CapturesAndChecks {
            list.moves.clear();
            position.quiet_checks(&mut list.moves);
            list.rank_from(0, |mv| history.quiet(mv, self.context));
        } else if !self.skip_quiets {
            position.quiets(&mut list.moves);
            list.rank_from(self.captures, |mv| history.quiet(mv, self.context));
            list.checks.clear();
            position.quiet_checks(&mut list.checks);
            list.raise_checks(self.check_bonus);
        }
    }

    #[inline]
    fn rest(&mut self, list: &mut Candidates) -> Option<Move> {
        loop {
            let count = if self.skip_quiets { self.captures } else { list.moves.len() };
            let (_, mv) = list.take_best(count, TAKEN)?;
            if mv != self.hint && mv != self.killer && (mv.is_capture() || !self.skip_quiets) {
                return Some(mv);
            }
        }
    }
}

/// The most valuable victim first, with history to break near ties.
#[inline]
fn capture_score(mv: Move, history: &History) -> i32 {
    32 * mv.victim().exchange_value() + history.capture(mv)
}
