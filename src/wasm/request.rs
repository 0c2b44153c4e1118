//! A search's position and limits, as JavaScript gives them. Its numbers are floats, and the casts saturate.

use serde::Deserialize;

use crate::board::Move;
use crate::engine::{Clock, Engine, Limits, Options};
use crate::error::Result;
use crate::rules::{DEFAULT_MOVE_LIMIT, Game};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PositionValue {
    fen: Option<String>,
    moves: Option<Vec<String>>,
    move_limit: Option<f64>,
}

impl PositionValue {
    pub fn give_to(&self, engine: &mut Engine) -> Result<()> {
        let moves: Vec<&str> = self.moves.iter().flatten().map(String::as_str).collect();
        engine.set_position(self.fen.as_deref(), &moves)?;
        let move_limit = self.move_limit.map_or(DEFAULT_MOVE_LIMIT, |plies| plies as u32);
        engine.set_options(Options { move_limit, ..engine.options().clone() });
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LimitsValue {
    depth: Option<f64>,
    nodes: Option<f64>,
    movetime: Option<f64>,
    clock: Option<ClockValue>,
    level: Option<f64>,
    infinite: Option<bool>,
    multipv: Option<f64>,
    only_moves: Option<Vec<String>>,
    banned_moves: Option<Vec<String>>,
    draw_offered: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ClockValue {
    time: f64,
    increment: Option<f64>,
    moves_to_go: Option<f64>,
}

impl LimitsValue {
    /// The limits, with their moves read in `game`.
    pub fn read(self, game: &Game) -> Result<Limits> {
        let moves = |texts: Option<Vec<String>>| -> Result<Vec<Move>> {
            texts.iter().flatten().map(|text| game.parse_move(text)).collect()
        };
        Ok(Limits {
            depth: self.depth.map(|depth| depth as u32),
            nodes: self.nodes.map(|nodes| nodes as u64),
            movetime: self.movetime,
            clock: self.clock.map(|clock| Clock {
                time: clock.time,
                increment: clock.increment.unwrap_or_default(),
                moves_to_go: clock.moves_to_go.map(|moves| moves as u32),
            }),
            level: self.level.map(|level| level as u8),
            infinite: self.infinite.unwrap_or_default(),
            multipv: self.multipv.unwrap_or_default() as usize,
            only_moves: moves(self.only_moves)?,
            banned_moves: moves(self.banned_moves)?,
            draw_offered: self.draw_offered.unwrap_or_default(),
        })
    }
}
