//! Why a setup is impossible.

use super::{Color, Kind, Piece, Position, Setup, Square};
use crate::error::{Error, Result};

/// Checks the number of pieces and the points they stand on.
pub fn placement(setup: &Setup) -> Result<()> {
    let mut counts = [0; 14];
    for (square, piece) in setup.placed() {
        counts[piece.index()] += 1;
        let (color, kind) = (piece.color().name(), piece.kind().name());
        if !piece.can_stand_on(square) {
            return Err(impossible("misplaced-piece", format!("a {color} {kind} cannot stand on {square}")));
        }
        let own = square.seen_by(piece.color());
        if piece.kind() == Kind::Pawn && own.rank() == 3 {
            let ahead = Square::new(own.file(), 4).seen_by(piece.color());
            if setup.pieces[ahead.index()] == Some(piece) {
                let cause = format!("{color} pawns on {square} and {ahead} share a file before the river");
                return Err(impossible("doubled-pawns", cause));
            }
        }
    }
    for (index, count) in counts.into_iter().enumerate() {
        let piece = Piece::from_index(index);
        let (color, kind, most) = (piece.color().name(), piece.kind().name(), piece.kind().initial_count());
        if count > most {
            let cause = format!("{color} has {count} {kind}s, and a side has at most {most}");
            return Err(impossible("too-many-pieces", cause));
        }
        if count == 0 && piece.kind() == Kind::King {
            return Err(impossible("missing-general", format!("{color} has no general")));
        }
    }
    Ok(())
}

/// Checks that the side that has just moved left its general safe.
pub fn safety(position: &Position) -> Result<()> {
    let waiting = !position.side();
    if position.generals_face() {
        let (red, black) = (position.king(Color::Red), position.king(Color::Black));
        return Err(impossible(
            "facing-generals",
            format!("the generals on {red} and {black} face each other"),
        ));
    }
    if !position.attackers(position.king(waiting), position.side()).is_empty() {
        let cause = format!("{} is in check, but {} is to move", waiting.name(), position.side().name());
        return Err(impossible("opponent-in-check", cause));
    }
    Ok(())
}

fn impossible(code: &'static str, cause: String) -> Error {
    Error::new(code, format!("impossible position: {cause}"))
}
