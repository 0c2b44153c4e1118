//! Mines puzzles from shards of self-play games.

use chuhe_tools::puzzles::Mining;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    Mining::parse().run()
}
