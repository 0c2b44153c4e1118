//! The classical terms.

use chuhe::{
    board::{Color, Position},
    eval::{FULL_SCALE, Term, classical, scale, terms},
};

use crate::support::{position, random_positions};

fn red(fen: &str, term: Term) -> i32 {
    terms(&position(fen)).get(term, Color::Red)
}

#[test]
fn the_evaluation_ignores_colour_and_handedness() {
    for position in random_positions(8, 160) {
        assert_eq!(classical(&position), classical(&position.flipped()), "{position:?}");
        assert_eq!(classical(&position), classical(&position.mirrored()), "{position:?}");
    }
}

#[test]
fn the_terms_add_up_to_the_value() {
    let plain = |position: &Position| Color::ALL.iter().all(|&color| scale(position, color) == FULL_SCALE);
    for position in random_positions(4, 100).filter(plain) {
        let (terms, side) = (terms(&position), position.side());
        let total: i32 = Term::ALL.iter().map(|&term| terms.get(term, side) - terms.get(term, !side)).sum();
        assert!((total - classical(&position)).abs() <= 10, "{position:?}");
    }
}

#[test]
fn known_patterns_count_in_their_terms() {
    let army = |rank_6: &str, rank_3: &str, rank_1: &str| {
        format!("rnbaka1nr/9/1c2b4/{rank_6}/9/9/{rank_3}/1C5C1/{rank_1}/R1BAKAB1R w")
    };
    let hollow_cannon = red(&army("4c4", "9", "9"), Term::KingSafety);
    assert!(hollow_cannon < red(&army("3c5", "9", "9"), Term::KingSafety) - 30);
    let smothered_horse = red(&army("9", "9", "4N4"), Term::Placement);
    assert!(smothered_horse < red(&army("9", "4N4", "9"), Term::Placement));
    let linked_pawns = red(&army("3PP4", "9", "9"), Term::Coordination);
    assert!(linked_pawns > red(&army("2P1P4", "9", "9"), Term::Coordination));
}

#[test]
fn a_rook_is_discounted_against_full_guards_only() {
    assert!(scale(&position("2bakab2/9/9/9/9/9/9/9/R8/3K5 w"), Color::Red) < FULL_SCALE / 2);
    assert_eq!(scale(&position("3akab2/9/9/9/9/9/9/9/R8/3K5 w"), Color::Red), FULL_SCALE);
}
