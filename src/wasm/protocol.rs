//! What the package's `chuhe` program runs.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::engine::seeded_engine;
use super::table_workshop::Workshop;
use super::{now_ms, to_js};
use crate::board::{self, MAX_PERFT_DEPTH, Position, START_FEN};
use crate::book::Loader;
use crate::error::{Error, Result};
use crate::protocol::{Host, Session, Status};

/// Hands each line of output to a JavaScript function.
struct Printer(Function);

impl Host for Printer {
    fn now_ms(&self) -> f64 {
        now_ms()
    }

    fn send(&mut self, line: &str) {
        let _ = self.0.call1(&JsValue::UNDEFINED, &line.into());
    }
}

/// UCCI and UCI, with an engine of their own.
#[wasm_bindgen]
pub struct Protocol(Session<Printer>, Workshop);

#[wasm_bindgen]
impl Protocol {
    #[wasm_bindgen(constructor)]
    pub fn new(print: Function) -> Result<Protocol> {
        Ok(Self(Session::new(seeded_engine(None)?, Printer(print)), Workshop::default()))
    }

    pub fn load_network(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.engine_mut().load_network(bytes)
    }

    pub fn load_book(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.engine_mut().book_mut().masters = Loader::load(bytes)?;
        Ok(())
    }

    pub fn receive(&mut self, line: &str) {
        self.0.receive(line);
    }

    pub fn end_input(&mut self) {
        self.0.end_input();
    }

    /// Works for about a millisecond.
    #[wasm_bindgen(unchecked_return_type = "\"busy\" | \"idle\" | \"quit\"")]
    pub fn resume(&mut self) -> String {
        let status = self.0.resume();
        let engine = self.0.engine_mut();
        let making_tables = (status == Status::Idle || engine.awaits_table()) && self.1.step(engine);
        match status {
            Status::Busy => "busy",
            Status::Idle if making_tables => "busy",
            Status::Idle => "idle",
            Status::Quit => "quit",
        }
        .into()
    }
}

/// Each legal move with the number of sequences of `depth` plies that begin with it.
#[wasm_bindgen(unchecked_return_type = "[string, number][]")]
pub fn divide(depth: f64, fen: Option<String>) -> Result<JsValue> {
    let depth = depth as u32;
    if depth > MAX_PERFT_DEPTH {
        return Err(Error::new("bad-argument", format!("the depth is at most {MAX_PERFT_DEPTH}")));
    }
    let position = Position::from_fen(fen.as_deref().unwrap_or(START_FEN))?;
    let counts = board::divide(&position, depth).map(|(mv, count)| (mv.to_string(), count as f64));
    Ok(to_js(&counts.collect::<Vec<_>>()))
}
