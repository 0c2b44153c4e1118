//! The textbook searches, held to minimax's value.

use chuhe::board::{Position, perft};
use chuhe::search::textbook::{Extension, Method, minimal_leaves, minimal_nodes};

use crate::support::{position, random_positions};

/// Few pieces, so that deep trees are small; they hold mates, stalemates, checks and recaptures.
const ENDINGS: [&str; 3] = [
    "3k5/9/R8/9/9/9/9/9/9/4K4 w",
    "3ak4/4a4/9/4P4/2n6/9/3N5/9/9/3K5 w",
    "4k4/4a4/3P5/9/2p6/2P6/9/4B4/4c4/3K1A3 b",
];

/// Middlegames at depths 1 to 3, and endings at 4 and 5.
fn trees() -> impl Iterator<Item = (Position, u32)> {
    let middlegames = random_positions(3, 70).step_by(14).zip([1, 2, 3].into_iter().cycle());
    middlegames.chain(ENDINGS.into_iter().flat_map(|fen| [4, 5].map(|depth| (position(fen), depth))))
}

fn value(method: Method, root: &Position, depth: u32) -> i32 {
    method.run(root, depth, Extension::Off).value
}

#[test]
fn exact_searches_find_the_minimax_value() {
    for (root, depth) in trees() {
        let truth = value(Method::Minimax, &root, depth);
        for method in Method::EXACT {
            assert_eq!(value(method, &root, depth), truth, "{method:?} at depth {depth} of {root:?}");
        }
    }
}

#[test]
fn they_agree_under_every_extension_and_each_extension_deepens_the_tree() {
    for extension in [Extension::Check, Extension::OneReply, Extension::Recapture] {
        let mut deepened = false;
        for root in ENDINGS.map(position) {
            let truth = Method::Minimax.run(&root, 3, extension);
            deepened |= truth.nodes > Method::Minimax.run(&root, 3, Extension::Off).nodes;
            for method in Method::EXACT {
                assert_eq!(
                    method.run(&root, 3, extension).value,
                    truth.value,
                    "{method:?} {extension:?} {root:?}"
                );
            }
        }
        assert!(deepened, "{extension:?}");
    }
}

#[test]
fn the_check_extension_sees_a_mate_beyond_the_horizon() {
    let root = position("4k4/1R7/9/9/9/9/9/9/R8/3K5 w");
    assert!(value(Method::FailSoft, &root, 1) < 10_000);
    assert!(Method::FailSoft.run(&root, 1, Extension::Check).value > 10_000);
}

#[test]
fn tolerance_search_errs_by_at_most_its_margin() {
    let mut erred = false;
    for (root, depth) in trees() {
        let truth = value(Method::FailSoft, &root, depth);
        for margin in [0, 10, 60, 300] {
            let error = value(Method::Tolerance(margin), &root, depth).abs_diff(truth);
            assert!(
                error <= margin.into(),
                "off by {error} with margin {margin} at depth {depth} of {root:?}"
            );
            erred |= error > 0;
        }
    }
    assert!(erred);
}

#[test]
fn full_width_searches_visit_every_node_and_each_refinement_fewer() {
    let root = Position::start();
    for method in [Method::Minimax, Method::BreadthFirst, Method::Negamax] {
        assert_eq!(method.run(&root, 2, Extension::Off).nodes, 1 + perft(&root, 1) + perft(&root, 2));
    }
    let nodes = |method: Method| method.run(&root, 4, Extension::Off).nodes;
    assert!(nodes(Method::ShallowAlphaBeta) < perft(&root, 4) / 4);
    assert!(nodes(Method::AlphaBeta) < nodes(Method::ShallowAlphaBeta));
    assert!(nodes(Method::Analogies) < nodes(Method::FailSoft));
    assert!(nodes(Method::TrustedAnalogies) < nodes(Method::Analogies));
    assert!(nodes(Method::Tolerance(60)) < nodes(Method::Tolerance(0)));
}

#[test]
fn the_minimal_tree_follows_knuth_and_moore() {
    assert_eq!([3, 4].map(|depth| minimal_leaves(40.0, depth)), [1639.0, 3199.0]);
    assert_eq!(minimal_nodes(3.0, 2), 1.0 + 3.0 + 5.0);
}
