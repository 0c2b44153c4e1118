//! How to start one engine and how long it may think, from `key=value` words.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::built_in::BuiltIn;

/// One side of a match. Times are milliseconds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Spec {
    pub name: String,
    pub command: Vec<String>,
    pub directory: Option<PathBuf>,
    pub ucci: bool,
    /// The number that the engine gives Red's back rank: 0, or 1 for Fairy-Stockfish under UCI.
    pub first_rank: u8,
    pub options: Vec<(String, String)>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub movetime: Option<u64>,
    /// Ends each `movetime` search with `stop`, for engines that have no such limit.
    pub stop: bool,
    /// Starting time and increment.
    pub clock: Option<(u64, u64)>,
    /// What its scores are multiplied by for adjudication, if they are not centipawns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<i32>,
}

impl Spec {
    /// Reads the settings in order, so that a later one overrides an earlier one.
    pub fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut spec = Self::default();
        let mut odds = 1.0;
        for word in words {
            match word.split_once('=').with_context(|| format!("expected key=value, not {word:?}"))? {
                ("odds", value) => odds = value.parse().with_context(|| format!("in {word:?}"))?,
                (key, value) => spec.set(key, value).with_context(|| format!("in {word:?}"))?,
            }
        }
        ensure!(odds > 0.0, "odds must be above zero");
        let scale = |ms: u64| (ms as f64 * odds).round() as u64;
        spec.movetime = spec.movetime.map(scale);
        spec.clock = spec.clock.map(|(time, increment)| (scale(time), scale(increment)));
        if spec.name.is_empty() {
            spec.name = spec.command.join(" ");
        }
        spec.check()?;
        Ok(spec)
    }

    /// The player that the command names, if it is not a program.
    pub fn built_in(&self) -> Option<BuiltIn> {
        BuiltIn::named(&self.command.join(" "))
    }

    /// The cores that the engine thinks on.
    pub fn threads(&self) -> usize {
        let option = self.options.iter().rfind(|(name, _)| name.eq_ignore_ascii_case("Threads"));
        option.and_then(|(_, value)| value.parse().ok()).unwrap_or(1)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, value) {
            ("name", _) => self.name = value.into(),
            ("cmd", _) => self.command = shlex::split(value).context("a quote is not closed")?,
            ("dir", _) => self.directory = Some(value.into()),
            ("protocol", "uci" | "ucci") => self.ucci = value == "ucci",
            ("protocol", _) => bail!("the protocol is uci or ucci"),
            ("ranks", "0-9" | "1-10") => self.first_rank = u8::from(value == "1-10"),
            ("ranks", _) => bail!("ranks are 0-9 or 1-10"),
            ("depth", _) => self.depth = Some(value.parse()?),
            ("nodes", _) => self.nodes = Some(value.parse()?),
            ("movetime", _) => self.movetime = Some(value.parse()?),
            ("scale", _) => self.scale = Some(value.parse()?),
            ("stop", _) => self.stop = value.parse()?,
            ("clock", _) => {
                let (time, increment) = value.split_once('+').unwrap_or((value, "0"));
                self.clock = Some((time.parse()?, increment.parse()?));
            }
            _ => {
                let name = key.strip_prefix("option.").context("unknown setting")?;
                self.options.push((name.into(), value.into()));
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let name = &self.name;
        ensure!(!self.command.is_empty(), "each engine needs cmd=COMMAND");
        let limited =
            self.depth.is_some() || self.nodes.is_some() || self.movetime.is_some() || self.clock.is_some();
        ensure!(
            limited || self.built_in().is_some(),
            "{name} needs a limit: depth, nodes, movetime or clock"
        );
        ensure!(self.scale.is_none_or(|scale| scale > 0), "{name} needs a scale above zero");
        ensure!(self.movetime.is_some() || !self.stop, "{name} has stop=true but no movetime");
        ensure!(self.movetime.is_none() || self.clock.is_none(), "{name} has both a movetime and a clock");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_settings_win_and_odds_scale_the_time() {
        let spec = Spec::parse(["clock=1+1", "odds=4", "cmd=node 'my cli.js'", "clock=1000+50"]).unwrap();
        assert_eq!(spec.command, ["node", "my cli.js"]);
        assert_eq!(spec.clock, Some((4000, 200)));
    }

    #[test]
    fn an_engine_needs_a_core_for_each_thread() {
        let threads =
            |words: &[&str]| Spec::parse([&["cmd=x", "nodes=5"], words].concat()).unwrap().threads();
        assert_eq!([threads(&[]), threads(&["option.Threads=2", "option.threads=4"])], [1, 4]);
    }

    #[test]
    fn mistakes_are_named() {
        for (words, cause) in [
            (&["nodes=5"][..], "needs cmd"),
            (&["cmd=x"], "needs a limit"),
            (&["cmd=x", "nodse=5"], "unknown setting"),
            (&["cmd=x", "nodes=many"], "nodes=many"),
            (&["cmd=x", "nodes=5", "scale=0"], "scale above zero"),
            (&["cmd=x", "nodes=5", "stop=true"], "no movetime"),
        ] {
            let message = format!("{:#}", Spec::parse(words.iter().copied()).unwrap_err());
            assert!(message.contains(cause), "{message}");
        }
    }
}
