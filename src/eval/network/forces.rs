//! What one side sees and attacks. Pins are ignored.

use std::hint::select_unpredictable;

use super::area::Area;
use crate::board::{Bitboard, Color, Kind, Piece, Position, Ray, Square};

/// The kinds that may cross the river, as indices of the arrays that go by them.
pub const HORSE: usize = 0;
pub const ROOK: usize = 1;
pub const CANNON: usize = 2;
pub const PAWN: usize = 3;
/// As a viewer of lines, the general takes the place of the horse, which has none.
const GENERAL: usize = 0;

/// A horse, rook or cannon.
#[derive(Clone, Copy)]
pub struct Fighter {
    pub kind: usize,
    pub square: Square,
    pub moves: Area,
}

/// What is seen along the rank and the file from a point, and so where rooks and cannons attack it from.
#[derive(Clone, Copy)]
pub struct Sight {
    /// As far as the first piece each way.
    pub reach: Area,
    /// From there to the second.
    pub beyond: Area,
}

/// One side's attacks. They include the pieces that it protects.
pub struct Forces {
    /// By kind.
    pub attacks: [Area; 4],
    /// What the advisors and elephants attack.
    pub guarded: Area,
    /// What any piece attacks, and what two or more do.
    pub once: Area,
    pub twice: Area,
    pub general: Sight,
    fighters: [Fighter; 6],
    count: usize,
}

impl Forces {
    pub const NONE: Self = {
        let none = Area::EMPTY;
        let (general, square) = (Sight { reach: none, beyond: none }, Square::from_index(0));
        let fighters = [Fighter { kind: 0, square, moves: none }; 6];
        Self { attacks: [none; 4], guarded: none, once: none, twice: none, general, fighters, count: 0 }
    };

    /// Finds the attacks of `color`. On the way it tells `seen` of each view from a general, rook or cannon: three
    /// times that piece's index, plus 0 for ahead, 1 for back or 2 for aside; then the codes of the first two pieces there.
    #[inline(always)]
    pub fn muster(&mut self, position: &Position, color: Color, seen: &mut impl FnMut([usize; 3])) {
        let squares = |kind| position.squares(Piece::new(color, kind));
        let steps = |kind, square| Area::of(position.steps(color, kind, square));
        let (own, enemy) = (Area::of(position.army(color)), Area::of(position.army(!color)));
        let mut once = steps(Kind::King, position.king(color));
        let mut twice = Area::EMPTY;
        let mut cover = |attacks: Area| {
            twice |= once & attacks;
            once |= attacks;
            attacks
        };

        let pawns = position.pieces(Piece::new(color, Kind::Pawn));
        let crossed = pawns & Bitboard::half(!color);
        self.attacks[PAWN] =
            cover(Area::of(pawns.forward(color))) | cover(Area::of(crossed.left() | crossed.right()));
        for square in squares(Kind::Advisor) {
            self.guarded |= cover(steps(Kind::Advisor, square));
        }
        for square in squares(Kind::Elephant) {
            self.guarded |= cover(steps(Kind::Elephant, square));
        }
        for square in squares(Kind::Horse) {
            let attacks = cover(steps(Kind::Horse, square));
            self.enlist(Fighter { kind: HORSE, square, moves: attacks.without(own) }, attacks);
        }
        for square in squares(Kind::Rook) {
            let Sight { reach, .. } = look(position, square, color, ROOK, seen);
            self.enlist(Fighter { kind: ROOK, square, moves: reach.without(own) }, cover(reach));
        }
        for square in squares(Kind::Cannon) {
            let Sight { reach, beyond } = look(position, square, color, CANNON, seen);
            self.enlist(
                Fighter { kind: CANNON, square, moves: reach.without(own | enemy) | beyond & enemy },
                cover(beyond),
            );
        }
        self.general = look(position, position.king(color), color, GENERAL, seen);
        (self.once, self.twice) = (once, twice);
    }

    #[inline(always)]
    fn enlist(&mut self, fighter: Fighter, attacks: Area) {
        self.attacks[fighter.kind] |= attacks;
        self.fighters[self.count] = fighter;
        self.count += 1;
    }

    #[inline(always)]
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters[..self.count]
    }

    /// For each kind, the points on which something cheaper attacks it.
    #[inline(always)]
    pub fn by_lesser(&self) -> [Area; 4] {
        let cheap = self.attacks[PAWN] | self.guarded;
        [cheap, cheap | self.attacks[HORSE] | self.attacks[CANNON], cheap, Area::EMPTY]
    }
}

#[inline(always)]
fn look(
    position: &Position,
    square: Square,
    color: Color,
    viewer: usize,
    seen: &mut impl FnMut([usize; 3]),
) -> Sight {
    let [rank, file] = position.rays(square);
    let across = look_along(position, rank, [3 * viewer + 2; 2], seen);
    let along =
        look_along(position, file, [3 * viewer + 1 - color.index(), 3 * viewer + color.index()], seen);
    let (near, far) =
        (across[0] | along[0] & Area::of(file.points()), across[1] | along[1] & Area::of(file.points()));
    Sight { reach: near.without(Area::of(Bitboard::of(square))), beyond: far.without(near) }
}

/// The spans between the first pieces each way, and between the second. `views` name the way down the line and the way up.
#[inline(always)]
fn look_along(
    position: &Position,
    ray: Ray,
    views: [usize; 2],
    seen: &mut impl FnMut([usize; 3]),
) -> [Area; 2] {
    let ends = |places: u32| {
        [ray.square(places.trailing_zeros() as u8), ray.square(31 - places.leading_zeros() as u8)]
    };
    let (start, near) = (ray.square(ray.place), ray.reach() | 1 << ray.place);
    let (firsts, seconds) = (ends(near), ends(near | ray.beyond()));
    // A view that ends where it began has met the edge of the board.
    let code = |start: Square, end: Square| select_unpredictable(start == end, 0, position.code_at(end));
    seen([views[0], code(start, firsts[0]), code(firsts[0], seconds[0])]);
    seen([views[1], code(start, firsts[1]), code(firsts[1], seconds[1])]);
    [Area::span(firsts), Area::span(seconds)]
}
