//! Writes shards of self-play games.

use chuhe_tools::training::selfplay::SelfPlay;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    SelfPlay::parse().run()
}
