//! Compiles the opening book.

use chuhe_tools::book::BookTool;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    BookTool::parse().run()
}
