//! The network's relations, against plain walks over the board and positions worked out by reasoning.

use chuhe::{
    board::{Color, Kind, Piece, Position, Square},
    eval::network::relations::{self, *},
};

use crate::support::{position, random_positions};

/// Each side's inputs, in order.
fn inputs(position: &Position) -> [Vec<usize>; 2] {
    let lists = relations::fold(position, ([0; MOST], 0), |(inputs, count), input| {
        inputs[*count] = input;
        *count += 1;
    });
    lists.map(|(inputs, count)| sorted(inputs[..count].to_vec()))
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

fn found(position: &Position, color: Color, group: Group) -> Vec<[usize; 3]> {
    let within = inputs(position)[color.index()]
        .clone()
        .into_iter()
        .filter(|input| (group.first..group.end()).contains(input));
    within.map(|input| group.digits(input)).collect()
}

fn digit(piece: Piece, color: Color) -> usize {
    1 + 2 * piece.kind().index() + usize::from(piece.color() != color)
}

#[test]
fn relations_ignore_colour_and_handedness() {
    for position in random_positions(20, 200) {
        let [red, black] = inputs(&position);
        assert_eq!(inputs(&position.mirrored()), [red.clone(), black.clone()], "{position:?}");
        assert_eq!(inputs(&position.flipped()), [black, red], "{position:?}");
    }
}

#[test]
fn lines_hold_the_first_two_pieces_each_way() {
    for position in random_positions(20, 200) {
        let mut expected = Vec::new();
        for (viewer, kind) in [Kind::King, Kind::Rook, Kind::Cannon].into_iter().enumerate() {
            for from in position.pieces(Piece::new(Color::Red, kind)) {
                for (way, files, ranks) in [(0, 0, 1), (1, 0, -1), (2, 1, 0), (2, -1, 0)] {
                    let line = (1..).map_while(|steps| from.offset(files * steps, ranks * steps));
                    let mut met =
                        line.filter_map(|square| Some(digit(position.piece_at(square)?, Color::Red)));
                    expected.push([3 * viewer + way, met.next().unwrap_or(0), met.next().unwrap_or(0)]);
                }
            }
        }
        assert_eq!(found(&position, Color::Red, LINE), sorted(expected), "{position:?}");
    }
}

#[test]
fn attacks_name_the_kinds_that_attack_and_whether_anything_protects() {
    let bit = |kind| match kind {
        Kind::King => 0,
        Kind::Advisor | Kind::Elephant => 16,
        _ => 1 << (kind.index() - Kind::Horse.index()),
    };
    for position in random_positions(20, 200) {
        let kind = |square: Square| position.piece_at(square).unwrap().kind();
        let attacked = |&square: &Square| {
            kind(square) != Kind::King && !position.attackers(square, Color::Black).is_empty()
        };
        let describe = |square| {
            let kinds =
                position.attackers(square, Color::Black).fold(0, |kinds, from| kinds | bit(kind(from)));
            [kind(square).index() - 1, kinds, usize::from(!position.attackers(square, Color::Red).is_empty())]
        };
        let expected = position.army(Color::Red).filter(attacked).map(describe).collect();
        let listed = found(&position, Color::Red, ATTACK)
            .into_iter()
            .map(|[piece, kinds, guards]| [piece, kinds, guards.min(1)]);
        assert_eq!(sorted(listed.collect()), sorted(expected), "{position:?}");
    }
}

#[test]
fn a_check_is_safe_unless_the_leg_is_blocked_or_the_point_is_guarded() {
    let checks = |fen| [SAFE_CHECK, SACRIFICE].map(|group| found(&position(fen), Color::Black, group)[0][1]);
    // The horse on b6 would check from c8, over d8, or from d7, over d8 too.
    assert_eq!(checks("4k4/9/9/1N7/9/9/9/9/9/3K5 w"), [1, 0]);
    assert_eq!(checks("4k4/3c5/9/1N7/9/9/9/9/9/5K3 w"), [0, 0]);
    assert_eq!(checks("4k4/r8/8r/1N7/9/9/9/9/9/3K5 w"), [0, 1]);
}

#[test]
fn a_horse_counts_its_safe_moves_and_knows_its_danger() {
    let horse = |fen| found(&position(fen), Color::Red, MOBILITY);
    assert_eq!(horse("4k4/9/9/9/9/4N4/9/9/9/3K5 w"), [[0, 1, 8]]);
    // The rook attacks it along the rank, and no point that it can reach.
    assert_eq!(horse("4k4/9/9/9/9/r3N4/9/9/9/3K5 w"), [[0, 2, 8]]);
    // The pawn attacks it, and blocks its way forward.
    assert_eq!(horse("4k4/9/9/9/4p4/4N4/9/9/9/3K5 w"), [[0, 3, 6]]);
}

#[test]
fn a_pinned_piece_is_a_shield() {
    let shield = |fen| found(&position(fen), Color::Black, SHIELD)[0][1];
    assert_eq!(
        shield("4k4/9/4n4/9/9/4R4/9/9/9/3K5 w"),
        digit(Piece::new(Color::Black, Kind::Horse), Color::Black)
    );
    assert_eq!(shield("4k4/9/4n4/9/9/5R3/9/9/9/3K5 w"), 0);
}
