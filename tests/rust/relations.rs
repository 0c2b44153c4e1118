//! The network's relations, against plain walks over the board and positions worked out by reasoning.

use chuhe::{
    board::{Color, Kind, Move, MoveList, Piece, Position, Square},
    eval::network::relations::*,
};

use crate::support::{position, random_positions};

/// Each side's inputs, in order.
fn inputs(position: &Position) -> [Vec<usize>; 2] {
    Survey::default()
        .take(position)
        .map(|side| sorted(side.inputs().iter().map(|&input| input.into()).collect()))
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
                    let [first, second, third] = [(); 3].map(|()| met.next().unwrap_or(0));
                    let cannon = digit(Piece::new(Color::Black, Kind::Cannon), Color::Red);
                    let viewer = if kind == Kind::King && third == cannon { 3 } else { viewer };
                    expected.push([3 * viewer + way, first, second]);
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
fn a_general_sees_the_cannon_that_pins_two_pieces() {
    let pinned = |fen| found(&position(fen), Color::Black, LINE).into_iter().filter(|view| view[0] >= 9);
    let [advisor, elephant] =
        [Kind::Advisor, Kind::Elephant].map(|kind| digit(Piece::new(Color::Black, kind), Color::Black));
    assert!(pinned("4k4/4a4/4b4/9/9/4C4/9/9/9/3K5 w").eq([[9, advisor, elephant]]));
    assert_eq!(pinned("4k4/4a4/4b4/9/9/4R4/9/9/9/3K5 w").count(), 0);
}

#[test]
fn a_horse_or_pawn_that_can_check_is_named() {
    for position in random_positions(20, 200).filter(|position| !position.in_check()) {
        let (mut moves, general) = (MoveList::new(), position.king(!position.side()));
        position.captures(&mut moves);
        position.quiets(&mut moves);
        let named = [SAFE_CHECK, SACRIFICE].map(|group| found(&position, !position.side(), group)[0][1]);
        for (kind, bit) in [(Kind::Horse, 1), (Kind::Pawn, 8)] {
            let checks = |mv: &Move| {
                let (files, ranks) = (
                    i32::from(general.file()) - i32::from(mv.to().file()),
                    i32::from(general.rank()) - i32::from(mv.to().rank()),
                );
                let leg = mv.to().offset(files / 2, ranks / 2).unwrap();
                let ahead = if position.side() == Color::Red { 1 } else { -1 };
                match kind {
                    Kind::Horse => (files * ranks).abs() == 2 && position.piece_at(leg).is_none(),
                    _ => [(0, ahead), (1, 0), (-1, 0)].contains(&(files, ranks)),
                }
            };
            let can = moves.iter().filter(|mv| mv.piece().kind() == kind).any(checks);
            assert_eq!((named[0] | named[1]) & bit != 0, can, "{kind:?} in {position:?}");
        }
    }
}
