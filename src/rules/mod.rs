//! The referee: a game with its history, how it ends under WXF rules, and why a move is illegal.

mod chase;
mod counter;
mod game;
mod handicap;
mod illegal;
mod outcome;
mod repetition;
mod risk;

pub use chase::chased_by;
pub use counter::{DEFAULT_MOVE_LIMIT, MoveCounter};
pub use game::Game;
pub use handicap::Handicap;
pub use illegal::{Fault, Illegal, check_move, legal_move};
pub use outcome::{GameResult, Outcome, Reason, insufficient_material};
pub use repetition::{Repetition, judge_repetition};
pub use risk::RepetitionRisk;
