//! The log beside each shard of a trial: a line for each game, with its outcome and the values that were dealt.

use anyhow::{Context, Result, bail};

use super::samples::{expectation, red_result};
use super::shard::PlayedGame;

/// A parameter's name, with Red's value and Black's. The parameter `network` counts the networks from 1.
pub type Dealt<'a> = (&'a str, [i32; 2]);

/// One game's evidence on two values of a parameter.
pub struct Comparison<'a> {
    pub param: &'a str,
    pub higher: i32,
    pub lower: i32,
    /// By how much the side with the higher value did better than its opening promised, in points.
    pub gain: f64,
}

/// By how much Red did better than the opening promised, then `PARAM:RED:BLACK` for each parameter dealt. Both
/// sides' first scores judge the opening, so that neither is charged for mere optimism.
pub fn log_line(game: &PlayedGame, dealt: &[Dealt]) -> String {
    let promised = expectation(game.red_scores().flatten().take(2).sum::<f32>() / 2.0);
    let params: String =
        dealt.iter().map(|(param, [red, black])| format!(" {param}:{red}:{black}")).collect();
    format!("{:.3}{params}\n", red_result(game) - promised)
}

pub fn read_log(log: &str) -> Result<Vec<Comparison<'_>>> {
    let mut comparisons = Vec::new();
    for line in log.lines() {
        let mut words = line.split(' ');
        let red_gain: f64 = words.next().unwrap_or_default().parse().context("a log of trials is damaged")?;
        for word in words {
            let [param, red, black] = word.split(':').collect::<Vec<_>>()[..] else {
                bail!("{word:?} is no trial")
            };
            let (red, black): (i32, i32) = (red.parse()?, black.parse()?);
            let gain = if red > black { red_gain } else { -red_gain };
            comparisons.push(Comparison { param, higher: red.max(black), lower: red.min(black), gain });
        }
    }
    Ok(comparisons)
}
