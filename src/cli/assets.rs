//! The assets that are built into the native program.

use crate::book::{Book, Learning, Loader};
use crate::engine::Engine;
use crate::error::{Error, Result};

pub const NETWORK: &[u8] = include_bytes!("../../assets/network.bin");
const BOOK: &[u8] = include_bytes!("../../assets/book.bin");

/// An engine with the built-in network and a seed of its own. It has no book: see [`book`].
pub fn engine() -> Engine {
    let mut engine = Engine::new(getrandom::u64().unwrap_or_default());
    if let Err(error) = engine.load_network(NETWORK) {
        warn(&error);
    }
    engine
}

/// The built-in book and what the user's games have added. A part that cannot be read is reported and left out.
pub fn book() -> Book {
    let mut learning = Learning::default();
    learning.learn_lines(or_warn(super::learning::load()).lines());
    Book { masters: or_warn(Loader::load(BOOK)), learning }
}

fn or_warn<T: Default>(result: Result<T>) -> T {
    result.inspect_err(warn).unwrap_or_default()
}

fn warn(error: &Error) {
    eprintln!("chuhe: {error}");
}
