//! Reading, writing and refusing FENs.

use chuhe::board::{Position, START_FEN};

use crate::support::{position, random_positions};

#[test]
fn positions_survive_a_round_trip() {
    for original in random_positions(5, 200) {
        assert_eq!(position(&original.to_fen()).setup(), original.setup());
    }
}

#[test]
fn ordinary_spellings_give_the_one_fixed_form() {
    let board = START_FEN.split(' ').next().unwrap();
    let tails = ["", " w", " r", " w - -", " w 0 1", "[] w - - 0 1", "\tw  - - 0 0\r\n"];
    for tail in tails {
        assert_eq!(position(&format!("{board}{tail}")).to_fen(), START_FEN, "{tail:?}");
    }
    assert_eq!(position("rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r").to_fen(), START_FEN);
    assert!(position(&format!("{board} b 12 34")).to_fen().ends_with(" b - - 12 34"));
}

#[test]
fn a_refusal_names_its_cause() {
    let cases = [
        ("  ", "bad-fen", "empty"),
        ("3k5/9/4K4 w", "bad-fen", "has 3"),
        ("3k6/9/9/9/9/9/9/9/9/4K4 w", "bad-fen", "rank 9"),
        ("3k5/9/9/9/9/9/9/9/9/4K3Q w", "bad-fen", "\"Q\""),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "bad-fen", "side to move"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - -3 1", "bad-fen", "\"-3\""),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1 more", "bad-fen", "\"more\""),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "facing-generals", "face each other"),
        ("3k5/9/9/9/9/9/9/9/4B4/4K4 w", "misplaced-piece", "Red elephant cannot stand on e1"),
        ("3k5/9/9/1p7/9/9/9/9/9/4K4 w", "misplaced-piece", "Black pawn cannot stand on b6"),
        ("3k5/9/9/9/9/P8/P8/9/9/4K4 w", "doubled-pawns", "a3 and a4"),
        ("3k5/9/9/9/9/9/9/9/RRR6/4K4 w", "too-many-pieces", "3 rooks"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "missing-general", "Black has no general"),
        ("3k5/9/9/9/9/9/9/9/3R5/4K4 w", "opponent-in-check", "Black is in check"),
    ];
    for (fen, code, words) in cases {
        let error = Position::from_fen(fen).unwrap_err();
        assert_eq!(error.code, code, "{fen}");
        assert!(error.message.contains(words), "{fen}: {error}");
    }
}
