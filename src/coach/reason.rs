//! Why a move was wrong, from the line that refutes it and the line that was better.

use super::material::{NOTABLE, after, exchange, gain, prize, settled, won_outright};
use super::pattern::Pattern;
use super::tactic::Tactic;
use crate::board::{Move, Piece, Position};
use crate::engine::{Line, Score};
use crate::eval::{Term, terms};

/// The least change in a term, in centipawns, that is worth naming.
const LEAST_CHANGE: i32 = 25;

/// A fact about a move that explains what it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent's reply `by` has this tactic.
    Allows { by: Move, tactic: Tactic },
    /// The better move `by` had this tactic.
    Misses { by: Move, tactic: Tactic },
    /// The move takes a piece, and `by` takes back a better one.
    BadTrade { by: Move, given: Piece, taken: Piece },
    /// The move loses by perpetual check, or else by perpetual chase.
    Perpetual { check: bool },
    /// Once both lines are played out, this term differs most: the mover's own is lower, or else the
    /// opponent's is higher.
    Term { term: Term, own: bool },
}

impl Reason {
    /// Why `played` is worse than the `better` line. `refutation` is the best play after it, scored for
    /// the opponent. `None` when the lines show no cause.
    pub fn find(position: &Position, played: Move, better: &Line, refutation: &Line) -> Option<Self> {
        let next = after(position, &[played]);
        let mate = |from, line: &Line| {
            let tactic = Tactic::mate(from, &line.pv).filter(|_| matches!(line.score, Score::Mate(1..)))?;
            Some((*line.pv.first()?, tactic))
        };
        if let Some((by, tactic)) = mate(&next, refutation) {
            return Some(Self::Allows { by, tactic });
        }
        if let Some((by, tactic)) = mate(position, better) {
            return Some(Self::Misses { by, tactic });
        }
        let actual = settled(position, &[&[played], refutation.pv.as_slice()].concat());
        let ideal = settled(position, &better.pv);
        let lost = better.score.value() + refutation.score.value();
        by_material(position, &actual, &ideal).or_else(|| by_term(position, &actual, &ideal, lost))
    }

    /// The move that the reason is about.
    pub fn key_move(self) -> Option<Move> {
        match self {
            Self::Allows { by, .. } | Self::Misses { by, .. } | Self::BadTrade { by, .. } => Some(by),
            Self::Perpetual { .. } | Self::Term { .. } => None,
        }
    }

    /// The tactic that the move allowed or missed.
    pub fn tactic(self) -> Option<Tactic> {
        match self {
            Self::Allows { tactic, .. } | Self::Misses { tactic, .. } => Some(tactic),
            _ => None,
        }
    }

    /// The pattern of the mate that the move allowed or missed.
    pub fn pattern(self) -> Option<Pattern> {
        match self.tactic()? {
            Tactic::Mate { pattern, .. } => pattern,
            _ => None,
        }
    }

    /// A stable name, such as `allows-fork`, `misses-mate` or `king-safety`.
    pub fn kind(self) -> String {
        match self {
            Self::Allows { tactic, .. } => ["allows-", tactic.name()].concat(),
            Self::Misses { tactic, .. } => ["misses-", tactic.name()].concat(),
            Self::BadTrade { .. } => "bad-trade".into(),
            Self::Perpetual { check } => if check { "perpetual-check" } else { "perpetual-chase" }.into(),
            Self::Term { term, .. } => {
                ["material", "placement", "mobility", "coordination", "king-safety"][term as usize].into()
            }
        }
    }
}

/// Material explains a move only if the better line really ends with more of it.
fn by_material(position: &Position, actual: &[Move], ideal: &[Move]) -> Option<Reason> {
    let (got, could) = (gain(actual, position.side()), gain(ideal, position.side()));
    if could - got < NOTABLE {
        return None;
    }
    let allowed = (got <= -NOTABLE).then(|| allowed(position, actual)).flatten();
    let missed = Tactic::winning(position, ideal).map(|tactic| Reason::Misses { by: ideal[0], tactic });
    if -got >= could { allowed.or(missed) } else { missed.or(allowed) }
}

fn allowed(position: &Position, actual: &[Move]) -> Option<Reason> {
    let [played, by, ..] = *actual else { return None };
    if let Some(taken) = played.captured().filter(|_| by.to() == played.to())
        && prize(by) > prize(played)
        && exchange(position, played) <= -NOTABLE
    {
        return Some(Reason::BadTrade { by, given: played.piece(), taken });
    }
    let tactic = match Tactic::winning(&after(position, &[played]), &actual[1..])? {
        // What the move itself took is part of the price.
        Tactic::Combination { .. } => Tactic::Combination { victim: won_outright(actual, !position.side()) },
        named => named,
    };
    Some(Reason::Allows { by, tactic })
}

/// The term that accounts for at least a third of the `lost` centipawns, if one does.
fn by_term(position: &Position, actual: &[Move], ideal: &[Move], lost: i32) -> Option<Reason> {
    let plies = actual.len().min(ideal.len());
    let [got, could] = [actual, ideal].map(|line| terms(&after(position, line)));
    let side = position.side();
    let changes = Term::ALL.map(|term| {
        (term, could.get(term, side) - got.get(term, side), got.get(term, !side) - could.get(term, !side))
    });
    let has_less = gain(actual, side) < gain(ideal, side);
    let (term, own, theirs) = changes
        .into_iter()
        .filter(|&(term, ..)| term != Term::Material || has_less)
        .max_by_key(|&(_, own, theirs)| own + theirs)?;
    (plies > 1 && own + theirs >= LEAST_CHANGE.max(lost / 3))
        .then_some(Reason::Term { term, own: own >= theirs })
}
