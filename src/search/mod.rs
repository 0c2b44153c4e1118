//! The search: principal variation search over one position with its game history.
//!
//! It is written as futures that pause about once a millisecond. Whoever polls them passes in the time and
//! the wish to stop through [`Signals`], so the search itself needs no clock and no thread.

mod candidates;
mod descent;
mod frailty;
mod history;
mod knobs;
mod learning;
mod moves_loop;
mod node;
mod picker;
mod quiescence;
mod report;
mod root;
mod score;
mod searcher;
mod signals;
mod table;
#[cfg(not(target_arch = "wasm32"))]
pub mod textbook;
mod time;

pub use frailty::Frailty;
#[cfg(feature = "trials")]
pub use knobs::Knobs;
pub use report::{Line, Report};
pub use root::Request;
pub use score::Score;
pub use searcher::{MAX_DEPTH, Searcher};
pub use signals::Signals;
pub use time::{Budget, Clock};
