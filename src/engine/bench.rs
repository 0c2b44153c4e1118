//! A fixed workload. Its node count is a signature of the search, the same on every platform.

use super::{Engine, Limits, Options};

const DEPTH: u32 = 13;

/// Openings, middlegames and endings.
pub const BENCH_POSITIONS: [&str; 8] = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 b",
    "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w",
    "1rb1kabr1/4a1c2/1cn6/p1p1pR2p/6pn1/2P6/P3P1P1P/C1N1C1N2/9/1RBAKAB2 w",
    "2bakab2/9/2n1c1n2/p3p3p/2p3r2/5R3/P1P1P3P/2N1B1C1N/4A4/2B1KA3 b",
    "3akab2/9/4b1n2/p3p3p/2r6/5R3/P3P3P/4B1N2/4A4/2BAK4 w",
    "2b1ka3/4a4/4b4/p1N5p/6n2/2P6/P7P/3CB1c2/4A4/2B1KA3 w",
    "3ak4/4a4/4b4/2P6/6b2/4N1p2/9/4BC3/4A4/3K1A3 w",
];

/// Searches each of [`BENCH_POSITIONS`] afresh, with `engine`'s evaluation but otherwise default settings,
/// and gives the total of nodes.
pub fn bench(engine: &Engine) -> u64 {
    let mut fresh = Engine::new(0);
    let use_network = engine.options.use_network;
    fresh.set_options(Options { use_network, own_book: false, use_tablebase: false, ..Options::default() });
    fresh.network.clone_from(&engine.network);
    let search = |fen| {
        fresh.new_game();
        fresh.set_position(Some(fen), &[]).expect("the bench positions are legal");
        fresh.search(Limits::depth(DEPTH)).nodes
    };
    BENCH_POSITIONS.into_iter().map(search).sum()
}
