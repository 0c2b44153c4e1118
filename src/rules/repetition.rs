//! The verdict on a repeated position: perpetual check, perpetual chase, or a draw.

use super::chase::{self, PieceSet};
use super::outcome::{Outcome, Reason};
use crate::board::{Color, Move, Position};

/// The verdict on a repetition. The colour is the side that loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    Draw,
    PerpetualCheck(Color),
    PerpetualChase(Color),
}

impl Repetition {
    /// The side that loses, if one does.
    pub fn loser(self) -> Option<Color> {
        match self {
            Self::Draw => None,
            Self::PerpetualCheck(color) | Self::PerpetualChase(color) => Some(color),
        }
    }

    /// The verdict's name in an outcome.
    pub fn reason(self) -> Reason {
        match self {
            Self::Draw => Reason::Repetition,
            Self::PerpetualCheck(_) => Reason::PerpetualCheck,
            Self::PerpetualChase(_) => Reason::PerpetualChase,
        }
    }

    /// How a game ends by this verdict.
    pub fn outcome(self) -> Outcome {
        self.loser().map_or(Outcome::draw(self.reason()), |loser| Outcome::loss(loser, self.reason()))
    }
}

/// Judges the moves of `span`, which lead from `position` back to `position`. Does not allocate.
///
/// Checking on every move is worse than chasing one piece on every move, which is worse than anything
/// else. The worse side loses, and equal sides draw.
pub fn judge_repetition(position: &Position, span: &[Move]) -> Repetition {
    let mut position = position.clone();
    let (always, ever) = checks(&mut position, span);
    if always.contains(&true) {
        return sole_offender(always).map_or(Repetition::Draw, Repetition::PerpetualCheck);
    }
    // A check is never a chase, so a side that checked once cannot have chased on every move.
    let mut victims = ever.map(|checked| if checked { PieceSet::NONE } else { PieceSet::ALL });
    for &mv in span {
        if victims == [PieceSet::NONE; 2] {
            break;
        }
        let victims = &mut victims[position.side().index()];
        if *victims != PieceSet::NONE {
            *victims = chase::chased(&mut position, mv, *victims);
        }
        position.make(mv);
    }
    sole_offender(victims.map(|set| set != PieceSet::NONE))
        .map_or(Repetition::Draw, Repetition::PerpetualChase)
}

/// Plays the span, and says for each side whether it checks on every move, and whether on any.
fn checks(position: &mut Position, span: &[Move]) -> ([bool; 2], [bool; 2]) {
    let (mut always, mut ever) = ([true; 2], [false; 2]);
    for &mv in span {
        let mover = position.side().index();
        position.make(mv);
        let check = position.in_check();
        always[mover] &= check;
        ever[mover] |= check;
    }
    (always, ever)
}

fn sole_offender(offends: [bool; 2]) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| offends[color.index()] && !offends[(!color).index()])
}
