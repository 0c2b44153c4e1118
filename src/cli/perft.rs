//! `chuhe perft`.

use super::FenArg;
use crate::board::{MAX_PERFT_DEPTH, divide, perft};
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {
    /// Plies to count
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
    depth: u32,
    #[command(flatten)]
    fen: FenArg,
    /// First print the count under each move
    #[arg(long)]
    divide: bool,
}

pub fn run(args: Args) -> Result<()> {
    let position = args.fen.position()?;
    let total = if args.divide && args.depth > 0 {
        divide(&position, args.depth)
            .inspect(|(mv, count)| outln!("{mv}: {count}"))
            .map(|(_, count)| count)
            .sum()
    } else {
        perft(&position, args.depth)
    };
    outln!("{total}");
    Ok(())
}
