//! Plays a match between two engines and prints the result.

use chuhe_tools::matches::Match;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    print!("{}", Match::parse().run()?);
    Ok(())
}
