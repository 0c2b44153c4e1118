//! Discounts for material that seldom wins.

use crate::board::{Color, Kind, Piece, Position};

/// The [`scale`] of an ordinary position.
pub const FULL_SCALE: i32 = 16;

/// How much of `leader`'s advantage is real, from 0 to [`FULL_SCALE`].
#[inline(always)]
pub fn scale(position: &Position, leader: Color) -> i32 {
    match position.attacker_count(leader) {
        0 => 0,
        1 => lone_attacker(position, leader),
        2 => two_attackers(position, leader),
        _ => FULL_SCALE,
    }
}

/// The side to move's `value`, less the part of the leader's advantage that is not real.
#[inline]
pub(super) fn discounted(value: i32, position: &Position) -> i32 {
    let side = position.side();
    value * scale(position, if value > 0 { side } else { !side }) / FULL_SCALE
}

/// One side's pieces by [`Kind::index`].
fn army(position: &Position, color: Color) -> [u32; 7] {
    Kind::ALL.map(|kind| position.count(Piece::new(color, kind)))
}

#[inline(never)]
fn lone_attacker(position: &Position, leader: Color) -> i32 {
    let [_, mounts, _, horse, rook, cannon, _] = army(position, leader);
    let [_, advisors, elephants, horses, rooks, cannons, _] = army(position, !leader);
    let (guards, minors) = (advisors + elephants, horses + cannons);
    let wins = if rook == 1 {
        rooks == 0 && guards + 2 * minors < 4
    } else if rooks + minors > 0 {
        false
    } else if horse == 1 {
        elephants == 0 && advisors < 2
    } else if cannon == 1 {
        mounts > 0 && (elephants == 0 || guards == 1)
    } else {
        guards == 0
    };
    match (wins, rook) {
        (true, _) => FULL_SCALE,
        (false, 1) if rooks == 0 => 4,
        (false, _) => 2,
    }
}

#[inline(never)]
fn two_attackers(position: &Position, leader: Color) -> i32 {
    let force = |[_, _, _, horses, rooks, cannons, _]: [u32; 7]| 2 * rooks + horses + cannons;
    let defence = army(position, !leader);
    let (lead, guards) =
        (force(army(position, leader)).saturating_sub(force(defence)), defence[1] + defence[2]);
    match (lead, guards) {
        (0, 4) => 5,
        (0, 3) | (1, 4) => 9,
        _ => FULL_SCALE,
    }
}
