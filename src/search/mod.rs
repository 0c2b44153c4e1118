//! The search: principal variation search over one position with its game history.
//!
//! It is written as futures that pause about once a millisecond. Whoever polls them passes in the time and
//! any request to stop through [`Signals`], so the search itself needs no clock and no thread.

mod candidates;
mod correction;
mod descent;
mod history;
mod learning;
mod move_loop;
mod node;
mod params;
mod picker;
mod quiescence;
mod report;
mod root;
mod score;
mod searcher;
mod sharing;
mod signals;
mod skill;
mod static_value;
#[cfg(not(target_arch = "wasm32"))]
pub mod textbook;
mod time;
mod tt;

#[cfg(feature = "trials")]
pub use params::Params;
pub use report::{Line, Report};
pub use root::Request;
pub use score::Score;
pub use searcher::{MAX_DEPTH, Searcher};
pub use sharing::{SharedEntry, Thread};
pub use signals::Signals;
pub use skill::Skill;
pub use time::{Budget, Clock};
