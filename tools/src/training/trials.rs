//! Tests of the search that ride on self-play.
//!
//! In each game a few parameters have one value for Red and another for Black. Every parameter tosses its own coin, so
//! the others' effects cancel, and one set of games measures them all.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use chuhe::engine::{Engine, Options};
use chuhe::eval::network::Network;
use rand::RngExt;

use super::spsa::Spsa;
use super::trial_log::{Comparison, Dealt, read_log};
use crate::files::read_network;

/// The Elo of one whole point of score between equals.
const ELO_PER_POINT: f64 = 1600.0 / std::f64::consts::LN_10;

struct Trial {
    param: String,
    values: [i32; 2],
    percent: u32,
}

/// The parameters and networks to try.
pub struct Trials {
    params: Vec<Trial>,
    /// Each with its file.
    networks: Vec<(Rc<Network>, Vec<u8>)>,
}

impl Trials {
    /// Reads a file of lines `PARAM FIRST SECOND PERCENT`, and the networks.
    pub fn read(params: Option<&Path>, networks: &[PathBuf]) -> Result<Self> {
        let text = params
            .map(|path| fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display())))
            .transpose()?;
        let mut params: Vec<Trial> = Vec::new();
        for line in
            text.unwrap_or_default().lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        {
            let trial = parse(line).with_context(|| format!("in {line:?}"))?;
            ensure!(params.iter().all(|other| other.param != trial.param), "{} is tried twice", trial.param);
            params.push(trial);
        }
        Ok(Self {
            params,
            networks: networks
                .iter()
                .map(|path| Ok((read_network(path)?.into(), fs::read(path)?)))
                .collect::<Result<_>>()?,
        })
    }

    /// Each parameter with its two values, moved as far as SPSA has moved them.
    pub fn values(&self, spsa: &Spsa) -> impl Iterator<Item = (&str, [i32; 2])> {
        self.params.iter().map(|Trial { param, values, .. }| (param.as_str(), spsa.moved(param, *values)))
    }

    /// Whether there is nothing to compare.
    pub fn is_empty(&self) -> bool {
        self.params.is_empty() && self.networks.len() < 2
    }

    /// Red's engine and Black's. With nothing to try, one plays both sides, and finds more in its table.
    pub fn engines(&self) -> Vec<Engine> {
        let engine = |_| {
            let mut engine = Engine::new(0);
            engine.set_options(Options {
                hash_mb: 1,
                own_book: false,
                use_tablebase: false,
                ..Options::default()
            });
            self.networks.iter().for_each(|(network, file)| engine.use_network(Rc::clone(network), file));
            engine
        };
        (0..if self.is_empty() { 1 } else { 2 }).map(engine).collect()
    }

    /// Chooses one game's parameters and networks, and gives them to the [`engines`](Self::engines).
    pub fn deal(&self, engines: &mut [Engine], spsa: &Spsa, rng: &mut impl RngExt) -> Result<Vec<Dealt<'_>>> {
        let mut dealt = Vec::new();
        for ((param, [first, second]), Trial { percent, .. }) in self.values(spsa).zip(&self.params) {
            if rng.random_range(0..100) < *percent {
                dealt.push((param, if rng.random() { [first, second] } else { [second, first] }));
            }
        }
        if !self.params.is_empty() {
            set_params(engines, &dealt)?;
        }
        if let count @ 2.. = self.networks.len() {
            let red = rng.random_range(0..count);
            let chosen = [red, (red + rng.random_range(1..count)) % count];
            for (engine, number) in engines.iter_mut().zip(chosen) {
                let (network, file) = &self.networks[number];
                engine.use_network(Rc::clone(network), file);
            }
            dealt.push(("network", chosen.map(|number| number as i32 + 1)));
        }
        Ok(dealt)
    }
}

fn parse(line: &str) -> Result<Trial> {
    let [param, first, second, percent] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("expected PARAM FIRST SECOND PERCENT")
    };
    let (values, percent) = ([first.parse()?, second.parse()?], percent.parse()?);
    ensure!(values[0] != values[1], "the two values are the same");
    ensure!(percent <= 100, "the percentage is above 100");
    Ok(Trial { param: param.into(), values, percent })
}

#[cfg(feature = "trials")]
fn set_params(engines: &mut [Engine], dealt: &[Dealt]) -> Result<()> {
    for (side, engine) in engines.iter_mut().enumerate() {
        let mut params = chuhe::search::Params::TUNED;
        for (name, values) in dealt {
            *params.named(name).with_context(|| format!("there is no parameter {name}"))? = values[side];
        }
        engine.set_params(params);
        engine.new_game();
    }
    Ok(())
}

#[cfg(not(feature = "trials"))]
fn set_params(_: &mut [Engine], _: &[Dealt]) -> Result<()> {
    bail!("--trials needs a build with --features trials")
}

/// For each pair of values in a log, the Elo of the higher against the lower, with its 95% interval.
pub fn findings(log: &str) -> Result<String> {
    let mut gains = BTreeMap::<_, Vec<f64>>::new();
    for Comparison { param, higher, lower, gain } in read_log(log)? {
        gains.entry((param, higher, lower)).or_default().push(ELO_PER_POINT * gain);
    }
    let describe = |((param, higher, lower), gains): (_, Vec<f64>)| {
        let games = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / games;
        let spread = 1.96 * gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / games;
        format!("{param}: {higher} against {lower} is {mean:+.0} ± {spread:.0} Elo in {games} games\n")
    };
    Ok(gains.into_iter().map(describe).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_goes_to_whichever_colour_had_the_value() {
        let log = "0.100 depth:3:2 margin:10:20\n-0.100 depth:2:3 margin:10:20\n";
        assert_eq!(
            findings(log).unwrap(),
            "depth: 3 against 2 is +69 ± 0 Elo in 2 games\nmargin: 20 against 10 is +0 ± 96 Elo in 2 games\n"
        );
    }
}
