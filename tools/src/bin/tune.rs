//! Tunes the classical evaluation's weights.

use chuhe_tools::training::tuner::Tuner;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    let [before, after] = Tuner::parse().run()?;
    println!("validation loss {before:.6} before, {after:.6} after");
    Ok(())
}
