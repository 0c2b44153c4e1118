//! Move generation against the oracle and the published counts, and the position's invariants.

use chuhe::board::{Color, Move, MoveList, Position, Square, perft};

use crate::{
    oracle,
    support::{iccs, position, random_positions, shared_rows},
};

fn sorted(moves: &[Move]) -> Vec<(Square, Square)> {
    let mut pairs: Vec<_> = moves.iter().map(|mv| (mv.from(), mv.to())).collect();
    pairs.sort();
    pairs
}

#[test]
fn perft_of_the_opening_position() {
    let counts: Vec<_> = (0..5).map(|depth| perft(&Position::start(), depth)).collect();
    assert_eq!(counts, [1, 44, 1920, 79_666, 3_290_240]);
}

#[test]
#[cfg_attr(no_outside_data, ignore = "../shared is missing")]
fn perft_matches_every_outside_row() {
    for row in shared_rows("cases/perft.tsv") {
        let nodes = perft(&position(&row["fen"]), row["depth"].parse().unwrap());
        assert_eq!(nodes.to_string(), row["nodes"], "{row:?}");
    }
}

#[test]
fn legal_moves_match_the_oracle() {
    let mut checks = 0;
    for position in random_positions(60, 200) {
        let expected = oracle::legal(&position.setup());
        assert_eq!(sorted(&position.legal_moves()), expected, "{position:?}");
        assert_eq!(perft(&position, 1), expected.len() as u64, "{position:?}");
        assert_eq!(position.has_legal_move(), !expected.is_empty());
        assert_eq!(position.in_check(), oracle::exposed(&position.setup(), position.side()));
        checks += usize::from(position.in_check());
    }
    assert!(checks > 200, "only {checks} positions exercised the evasions");
}

#[test]
fn captures_and_quiet_moves_partition_the_pseudo_legal_moves() {
    for position in random_positions(6, 200) {
        let mut list = MoveList::new();
        position.captures(&mut list);
        let captures = list.len();
        position.quiets(&mut list);
        for (index, &mv) in list.iter().enumerate() {
            assert_eq!(mv.is_capture(), index < captures);
            assert_eq!(Some(mv.piece()), position.piece_at(mv.from()));
            assert_eq!(mv.captured(), position.piece_at(mv.to()));
        }
        assert_eq!(sorted(&list), oracle::pseudo_legal(&position.setup()), "{position:?}");
        let pairs = Square::all().flat_map(|from| Square::all().map(move |to| (from, to)));
        let found: Vec<_> = pairs.filter_map(|(from, to)| position.find_move(from, to)).collect();
        assert_eq!(sorted(&found), sorted(&list), "{position:?}");
    }
}

#[test]
fn attack_sets_match_the_oracle() {
    for position in random_positions(4, 150) {
        let setup = position.setup();
        for square in Square::all() {
            for color in Color::ALL {
                let attackers: Vec<_> = position.attackers(square, color).collect();
                assert_eq!(attackers, oracle::attackers(&setup, square, color), "{square} in {position:?}");
            }
            let targets: Vec<_> =
                Square::all().filter(|&to| oracle::reaches(&setup, square, to, true)).collect();
            assert_eq!(
                position.attacks_from(square).collect::<Vec<_>>(),
                targets,
                "{square} in {position:?}"
            );
        }
    }
}

#[test]
fn unmake_restores_and_keys_match_a_fresh_position() {
    for before in random_positions(8, 200) {
        let mut position = before.clone();
        for mv in before.legal_moves() {
            let undo = position.make(mv);
            assert_eq!(position.key(), Position::from_setup(&position.setup()).unwrap().key());
            assert_eq!(position.key(), before.key_after(mv));
            assert_ne!(position.key(), before.key());
            assert_eq!(position.in_check(), before.gives_check(mv), "{mv} in {before:?}");
            assert_eq!(position.id_at(mv.to()), before.id_at(mv.from()));
            position.unmake(mv, undo);
            assert_eq!(position, before);
        }
    }
}

#[test]
fn mirrored_and_flipped_positions_have_the_same_moves() {
    for position in random_positions(3, 100) {
        assert_eq!(perft(&position.mirrored(), 2), perft(&position, 2));
        assert_eq!(perft(&position.flipped(), 2), perft(&position, 2));
    }
}

#[test]
fn exchanges_match_the_oracle() {
    for position in random_positions(12, 120) {
        for mv in position.legal_moves() {
            let gain = oracle::exchange(&position.setup(), mv.from(), mv.to());
            assert!(
                position.see(mv, gain) && !position.see(mv, gain + 1),
                "{mv} gains {gain} in {position:?}"
            );
        }
    }
}

#[test]
fn a_lone_screen_between_the_generals_is_pinned() {
    let position = position("4k4/9/9/9/9/4N4/9/9/9/4K4 w");
    assert!(!position.is_legal(iccs(&position, "e4c5")));
    assert_eq!(
        sorted(&position.legal_moves()),
        sorted(&["e0d0", "e0e1", "e0f0"].map(|text| iccs(&position, text)))
    );
}

#[test]
fn a_piece_threatens_only_what_it_would_win() {
    let threatens = |fen, square| position(fen).threatens_from(chuhe::board::Square::parse(square).unwrap());
    assert!(threatens("3k5/9/n8/9/9/9/9/9/9/R3K4 b", "a0"), "a loose horse");
    assert!(!threatens("r2k5/9/n8/9/9/9/9/9/9/R3K4 b", "a0"), "a protected horse");
    assert!(!threatens("3k5/9/9/p8/9/9/9/9/9/R3K4 b", "a0"), "a loose pawn");
    assert!(threatens("r2k5/9/r8/9/1N7/9/9/9/9/4K4 b", "b5"), "a protected rook, by a horse");
}
