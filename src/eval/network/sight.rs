//! What is seen along the rank and the file from a point.
//!
//! Points are plain bytes here, so that a view that meets no piece can end off the board, where the tables hold
//! nothing. That spares every test for the edge.

use super::area::Area;
use crate::board::{Bitboard, Color, Position, Square};

/// What is added to a point's number to go left, right, down and up.
const STEPS: [i32; 4] = [-1, 1, -9, 9];
/// Added to any point's number, this leaves the board.
const NOWHERE: u8 = Square::COUNT as u8;

/// By direction, and by which of the nine places that way are occupied: what to add to reach the first three pieces.
static NEAREST: [[[u8; 4]; 512]; 4] = {
    let (mut table, mut entry) = ([[[NOWHERE; 4]; 512]; 4], 0);
    while entry < 4 * 512 {
        let (way, occupied, mut met, mut distance) = (entry / 512, entry % 512, 0, 1);
        while distance <= 9 && met < 3 {
            if occupied >> if STEPS[way] < 0 { 9 - distance } else { distance - 1 } & 1 == 1 {
                table[way][occupied][met] = (STEPS[way] * distance) as u8;
                met += 1;
            }
            distance += 1;
        }
        entry += 1;
    }
    table
};

/// By point and direction, every point further that way.
static RAYS: [[Bitboard; 4]; 256] = {
    let (mut table, mut entry) = ([[Bitboard::EMPTY; 4]; 256], 0);
    while entry < 4 * Square::COUNT {
        let (point, way) = (entry / 4, entry % 4);
        let mut at = Square::from_index(point);
        while let Some(next) = at.offset(STEPS[way] % 9, STEPS[way] / 9) {
            table[point][way].0 |= 1 << next.index();
            at = next;
        }
        entry += 1;
    }
    table
};

/// By colour and two piece codes, the two pieces as one number below 15 × 15. Each counts 0 if it is absent, and then
/// each kind as own and as enemy.
static PAIRS: [[u8; 256]; 2] = {
    let (mut table, mut entry) = ([[0; 256]; 2], 0);
    while entry < 2 * 256 {
        let (color, codes) = (entry / 256, entry % 256);
        let (first, second) = (codes >> 4 ^ color, codes & 15 ^ color);
        table[color][codes] = (15 * first.saturating_sub(1) + second.saturating_sub(1)) as u8;
        entry += 1;
    }
    table
};

/// The points that are seen from one, which are also those from which rooks and cannons attack it.
#[derive(Clone, Copy)]
pub struct Sight {
    /// As far as the first piece each way.
    pub reach: Area,
    /// From there to the second.
    pub beyond: Area,
}

/// The pieces that are met one way.
#[derive(Clone, Copy)]
pub struct View {
    /// 0 for ahead, 1 for back and 2 for aside.
    pub way: usize,
    /// The first two, as [`PAIRS`] numbers them.
    pub pair: usize,
    /// The code of the third.
    pub third: u8,
}

/// Looks all four ways from `square`, as `color` does.
#[inline(always)]
pub fn look(position: &Position, square: Square, color: Color) -> (Sight, [View; 4]) {
    let lines = position.rays(square).map(|ray| (ray.line.occupied() << 9 >> ray.place) as usize);
    let (start, mut sight) = (square.index() as u8, Sight { reach: Area::EMPTY, beyond: Area::EMPTY });
    let mut view = |direction: usize, way: usize| {
        let occupied = lines[direction / 2] >> (direction % 2 * 10) & 511;
        let point = |met: usize| start.wrapping_add(NEAREST[direction][occupied][met]);
        let ray = |from: u8| Area::of(RAYS[usize::from(from)][direction]);
        sight.reach |= ray(start).without(ray(point(0)));
        sight.beyond |= ray(point(0)).without(ray(point(1)));
        let codes = position.code_at(point(0)) << 4 | position.code_at(point(1));
        View { way, pair: PAIRS[color.index()][usize::from(codes)].into(), third: position.code_at(point(2)) }
    };
    let views = [view(0, 2), view(1, 2), view(2, 1 - color.index()), view(3, color.index())];
    (sight, views)
}
