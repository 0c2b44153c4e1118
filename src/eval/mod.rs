//! What a position is worth: five classical terms with tuned weights, or the network.

mod classical;
mod evaluator;
mod king_safety;
pub mod network;
mod scale;
pub mod weights;

pub use classical::{FULL_PHASE, Terms, classical, features, phase, terms};
pub use evaluator::Evaluator;
pub use scale::{FULL_SCALE, scale};
pub use weights::Term;
