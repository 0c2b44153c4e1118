//! The network's arithmetic and its file.

use std::rc::Rc;

use chuhe::{
    board::{Position, START_FEN},
    checksum::seal,
    engine::Limits,
    eval::{
        Evaluator,
        network::{
            BUCKETS, INPUTS, Network, OUTPUT_LIMIT, Output, PLAIN, RELATED, RelationRow, Row, relation_rows,
            relations, vector,
        },
    },
};
use rand::RngExt;

use crate::support::{engine, position, random_game, random_positions, rng};

/// The network of release 0.1.0, in format version 1.
pub const FIRST_RELEASE: &[u8] = include_bytes!("stored-v1/network.bin");

fn numbers<const N: usize>(rng: &mut impl RngExt, limit: i16) -> [i16; N] {
    std::array::from_fn(|_| rng.random_range(-limit..=limit))
}

fn random_network(limit: i16) -> Network {
    let rng = &mut rng(1);
    let inputs = (0..INPUTS).map(|_| Row(numbers(rng, limit))).collect();
    let relations = Some(relation_rows(|_| RelationRow(numbers(rng, limit / 10).map(|weight| weight as i8))));
    let output = |_| Output { rows: [(); 2].map(|()| Row(numbers(rng, OUTPUT_LIMIT))), bias: 9 };
    Network { inputs, relations, outputs: (0..BUCKETS).map(output).collect(), bias: Row(numbers(rng, limit)) }
}

fn value(network: &Network, position: &Position) -> i32 {
    network.evaluate(&network.accumulate(position), position)
}

#[test]
fn vector_code_equals_the_scalar_reference() {
    fn assert_dots_agree<const N: usize>(rng: &mut impl RngExt, limit: i16) {
        let (sums, weights) = (numbers::<N>(rng, limit), numbers(rng, OUTPUT_LIMIT));
        assert_eq!(vector::screlu_dot(&sums, &weights), vector::scalar::screlu_dot(&sums, &weights));
    }
    let rng = &mut rng(2);
    for limit in [10, 300, i16::MAX] {
        let rows = random_network(limit).relations.unwrap();
        for _ in 0..200 {
            assert_dots_agree::<PLAIN>(rng, limit);
            assert_dots_agree::<RELATED>(rng, limit);

            let [sums, added, first, second] = std::array::from_fn(|_| Row(numbers(rng, limit)));
            let (mut fast, mut plain) = (Row::ZERO, Row::ZERO);
            vector::add_sub(&sums, &mut fast, &added, [&first, &second]);
            vector::scalar::add_sub(&sums, &mut plain, &added, [&first, &second]);
            assert_eq!(fast, plain);

            let chosen: Vec<_> =
                (0..rng.random_range(0..46)).map(|_| rng.random_range(0..relations::INPUTS as u16)).collect();
            assert_eq!(vector::sum_rows(&rows, &chosen), vector::scalar::sum_rows(&rows, &chosen));
        }
    }
}

#[test]
fn a_sum_of_relations_saturates() {
    let rows = relation_rows(|at| RelationRow([[100, -100][at % 2]; _]));
    assert_eq!([[0, 2], [1, 3]].map(|chosen| vector::sum_rows(&rows, &chosen).0[0]), [127, -128]);
}

#[test]
fn incremental_accumulators_equal_fresh_ones() {
    let network = Rc::new(random_network(40));
    for seed in 0..6 {
        let (mut position, mut evaluator) = (Position::start(), Evaluator::default());
        evaluator.reset(&position, Some(Rc::clone(&network)), 128);
        for (ply, mv) in random_game(seed, 120).into_iter().enumerate() {
            evaluator.play(ply, mv);
            position.make(mv);
            if ply % 3 == 0 {
                evaluator.estimate(&position, ply + 1);
                assert_eq!(evaluator.refine(&position), value(&network, &position));
            }
        }
    }
}

#[test]
fn an_estimate_leaves_out_the_relations() {
    let values = |network| {
        let (start, mut evaluator) = (Position::start(), Evaluator::default());
        evaluator.reset(&start, Some(Rc::new(network)), 1);
        (evaluator.estimate(&start, 0), evaluator.refine(&start))
    };
    let (estimate, exact) = values(random_network(40));
    assert_ne!(estimate, exact);
    assert_eq!(values(Network { relations: None, ..random_network(40) }), (estimate, estimate));
}

#[test]
fn the_network_ignores_colour() {
    let network = random_network(40);
    for position in random_positions(8, 160) {
        assert_eq!(value(&network, &position), value(&network, &position.flipped()), "{position:?}");
    }
}

#[test]
fn any_weights_survive_the_file_and_a_common_step_costs_nothing() {
    for limit in [0, 40, i16::MAX] {
        assert!(Network::from_bytes(&random_network(limit).to_bytes()).unwrap() == random_network(limit));
    }
    let (fine, mut coarse) = (random_network(5), random_network(5));
    coarse.inputs.iter_mut().for_each(|row| row.0 = row.0.map(|weight| 6 * weight));
    assert!(Network::from_bytes(&coarse.to_bytes()).unwrap() == coarse);
    assert!(coarse.to_bytes().len().abs_diff(fine.to_bytes().len()) < 10);
}

#[test]
fn a_file_of_version_1_gives_the_values_that_its_release_gave() {
    let first = Network::from_bytes(FIRST_RELEASE).unwrap();
    assert!(first.relations.is_none() && Network::from_bytes(&first.to_bytes()).unwrap() == first);
    for (fen, released) in [
        (START_FEN, 51),
        ("r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 b", -20),
        ("2bak4/4a4/4b4/4P4/2n6/9/9/4BC3/9/3AK4 w", 3),
    ] {
        assert_eq!(value(&first, &position(fen)), released);
    }
}

#[test]
fn a_bad_network_file_is_refused_and_changes_nothing() {
    let file = random_network(40).to_bytes();
    let changed = |file: &[u8], at: usize| [&file[..at], &[file[at] ^ 4], &file[at + 1..]].concat();
    let mut heavy = random_network(40);
    heavy.outputs[0].rows[1].0[0] = OUTPUT_LIMIT + 1;
    let cases = [
        (Vec::new(), "not a chuhe network"),
        (b"<!doctype html>".to_vec(), "not a chuhe network"),
        (file[..file.len() / 2].to_vec(), "cut short"),
        (file[..8].to_vec(), "cut short"),
        (changed(&file, 4), "format version 6"),
        (changed(&file, 6), "wide"),
        (changed(&file, 5000), "damaged"),
        (heavy.to_bytes(), "out of range"),
        (seal(file[..8].to_vec()), "too few or too many"),
        (seal([&file[..8], &[255; 99]].concat()), "too few or too many"),
        (seal(file.clone()), "too few or too many"),
        (FIRST_RELEASE[..5000].to_vec(), "bytes instead of"),
        (changed(FIRST_RELEASE, 6), "wide"),
        (changed(FIRST_RELEASE, 5000), "damaged"),
    ];
    let mut refusing = engine();
    for (bytes, cause) in cases {
        let error = refusing.load_network(&bytes).unwrap_err();
        assert!(error.code == "bad-network" && error.message.contains(cause), "{error}");
    }
    assert_eq!(refusing.search(Limits::depth(6)), engine().search(Limits::depth(6)));
}
