//! What a search has found, as JavaScript is given it.

use serde::Serialize;

use crate::board::Move;
use crate::engine::{Line, Report, Score};
use crate::rules::Game;

#[derive(Serialize)]
pub struct Progress {
    pub done: bool,
    pub report: ReportValue,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportValue {
    r#move: Option<String>,
    score: ScoreValue,
    pv: Vec<String>,
    lines: Vec<LineValue>,
    depth: u32,
    seldepth: u32,
    nodes: f64,
    time: f64,
    accepts_draw: bool,
    resigns: bool,
}

#[derive(Clone, Serialize)]
struct LineValue {
    score: ScoreValue,
    pv: Vec<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreValue {
    Cp(i32),
    Mate(i32),
}

const LOST: ScoreValue = ScoreValue::Mate(0);
const WON_BY_RULE: ScoreValue = ScoreValue::Cp(10_000);

impl From<Report> for ReportValue {
    fn from(report: Report) -> Self {
        let lines: Vec<LineValue> = report.lines.iter().map(LineValue::from).collect();
        let best = lines.first().cloned().unwrap_or(LineValue { score: LOST, pv: Vec::new() });
        Self {
            r#move: report.best.as_ref().map(Move::to_string),
            score: best.score,
            pv: best.pv,
            lines,
            depth: report.depth,
            seldepth: report.seldepth,
            nodes: report.nodes as f64,
            time: report.time_ms.round(),
            accepts_draw: report.accepts_draw,
            resigns: report.resigns,
        }
    }
}

impl From<&Line> for LineValue {
    fn from(line: &Line) -> Self {
        let score = match line.score {
            Score::Cp(value) => ScoreValue::Cp(value),
            Score::Mate(moves) => ScoreValue::Mate(moves),
        };
        Self { score, pv: line.pv.iter().map(Move::to_string).collect() }
    }
}

/// The score of a game that is over, for the side to move.
pub fn final_score(game: &Game) -> Option<ScoreValue> {
    let outcome = game.outcome();
    outcome.is_over().then(|| match outcome.winner() {
        None => ScoreValue::Cp(0),
        Some(winner) if winner == game.position().side() => WON_BY_RULE,
        Some(_) => LOST,
    })
}
