//! `chuhe compare`.

use super::FenArg;
use crate::board::{Position, perft};
use crate::error::Result;
use crate::search::textbook::{Extension, Method, minimal_leaves, minimal_nodes};

/// The searches that visit every node are skipped beyond this many leaves, unless asked for.
const MOST_LEAVES: f64 = 2e7;
/// The tree's width is measured over this many plies at most.
const SAMPLED_PLIES: u32 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Plies to search
    #[arg(value_parser = clap::value_parser!(u32).range(1..=32))]
    depth: u32,
    #[command(flatten)]
    fen: FenArg,
    /// The margin of tolerance search, in centipawns
    #[arg(long, default_value_t = 20)]
    margin: u16,
    /// Run minimax and negamax even on a tree of over 20 million leaves
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (position, depth) = (args.fen.position()?, args.depth);
    let width = width(&position, depth);
    let too_large = !args.all && width.powi(depth as i32) > MOST_LEAVES;
    let row = |name: &str, value: &str, nodes: f64, leaves: f64| {
        let branching = leaves.powf(1.0 / f64::from(depth));
        outln!("{name:<34} {value:>7} {nodes:>12.0} {leaves:>12.0} {branching:>9.2}");
    };
    outln!("{:<34} {:>7} {:>12} {:>12} {:>9}", "search", "value", "nodes", "leaves", "branching");
    for (name, method, extension) in searches(args.margin) {
        if too_large && matches!(method, Method::Minimax | Method::BreadthFirst | Method::Negamax) {
            outln!("{name:<34} skipped: the tree is large, and --all was not given");
            continue;
        }
        let found = method.run(&position, depth, extension);
        row(name, &found.value.to_string(), found.nodes as f64, found.leaves as f64);
    }
    row("Knuth-Moore minimal tree", "-", minimal_nodes(width, depth), minimal_leaves(width, depth));
    Ok(())
}

/// The mean number of moves in a position of the tree.
fn width(position: &Position, depth: u32) -> f64 {
    let plies = depth.min(SAMPLED_PLIES);
    (perft(position, plies).max(1) as f64).powf(1.0 / f64::from(plies))
}

/// The exact searches come first.
fn searches(margin: u16) -> impl Iterator<Item = (&'static str, Method, Extension)> {
    let plain = [
        ("minimax, depth-first", Method::Minimax),
        ("minimax, breadth-first", Method::BreadthFirst),
        ("negamax", Method::Negamax),
        ("alpha-beta, shallow cut-offs", Method::ShallowAlphaBeta),
        ("alpha-beta, deep cut-offs", Method::AlphaBeta),
        ("fail-soft", Method::FailSoft),
        ("aspiration", Method::Aspiration),
        ("minimal window", Method::MinimalWindow),
        ("NegaScout", Method::NegaScout),
        ("analogies", Method::Analogies),
        ("analogies, trusted (inexact)", Method::TrustedAnalogies),
        ("tolerance (inexact)", Method::Tolerance(margin)),
    ];
    let extended = [
        ("fail-soft, check extension", Extension::Check),
        ("fail-soft, one-reply extension", Extension::OneReply),
        ("fail-soft, recapture extension", Extension::Recapture),
    ];
    let plain = plain.into_iter().map(|(name, method)| (name, method, Extension::Off));
    plain.chain(extended.map(|(name, extension)| (name, Method::FailSoft, extension)))
}
