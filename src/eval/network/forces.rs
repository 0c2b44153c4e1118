//! What one side attacks. Pins are ignored.

use super::area::Area;
use super::sight::{Sight, View, look};
use crate::board::{Bitboard, Color, Kind, Piece, Position, Square, tables::PAWN_SOURCES};

/// The kinds that may cross the river, as indices of the arrays that go by them.
pub const HORSE: usize = 0;
pub const ROOK: usize = 1;
pub const CANNON: usize = 2;
pub const PAWN: usize = 3;

/// A horse, rook or cannon.
#[derive(Clone, Copy)]
pub struct Fighter {
    pub kind: u8,
    pub square: Square,
}

/// One side's attacks. They include the pieces that it protects.
pub struct Forces {
    /// By kind.
    pub attacks: [Area; 4],
    /// Where each kind can go.
    pub moves: [Area; 4],
    /// What the advisors and elephants attack.
    pub guarded: Area,
    /// What any piece attacks, and what two or more do. Two guards of a kind count as one.
    pub once: Area,
    pub twice: Area,
    /// The points from which each enemy kind would check the general.
    pub posts: [Area; 4],
    fighters: [Fighter; 8],
    /// Where each of them can go.
    destinations: [Area; 8],
    count: usize,
}

impl Forces {
    pub const NONE: Self = {
        let (none, fighter) = (Area::EMPTY, Fighter { kind: 0, square: Square::from_index(0) });
        Self {
            attacks: [none; 4],
            moves: [none; 4],
            guarded: none,
            once: none,
            twice: none,
            posts: [none; 4],
            fighters: [fighter; 8],
            destinations: [none; 8],
            count: 0,
        }
    };

    /// Begins again with the general, the guards and the pawns, whose attacks take a few shifts for all of a kind.
    #[inline(always)]
    pub fn reset(&mut self, position: &Position, color: Color) {
        let (pieces, general) = (|kind| position.pieces(Piece::new(color, kind)), position.king(color));
        let crossed = pieces(Kind::Pawn) & Bitboard::half(!color);
        let home = Home::of(position, color);
        let [advisors, elephants, ahead, aside] = [
            home.advisor_steps(pieces(Kind::Advisor)),
            home.elephant_moves(pieces(Kind::Elephant)),
            pieces(Kind::Pawn).forward(color),
            crossed.left() | crossed.right(),
        ]
        .map(Area::of);
        let (none, pawns) = (Area::EMPTY, ahead | aside);
        self.attacks = [none, none, none, pawns];
        self.moves = [none, none, none, pawns.without(Area::of(position.army(color)))];
        self.posts[HORSE] = Area::of(home.horse_posts(pieces(Kind::King)));
        self.posts[PAWN] = Area::of(PAWN_SOURCES[(!color).index()][general.index()]);
        (self.guarded, self.count) = (advisors | elephants, 0);
        (self.once, self.twice) = (Area::of(position.steps(color, Kind::King, general)), none);
        self.cover(self.guarded);
        self.cover(ahead);
        self.cover(aside);
    }

    /// Adds the horses, rooks and cannons. On the way it tells `seen` of the views from each general, rook and cannon.
    #[inline(always)]
    pub fn muster(&mut self, position: &Position, color: Color, mut seen: impl FnMut(Kind, [View; 4])) {
        let squares = |kind| position.squares(Piece::new(color, kind));
        let army = |color| Area::of(position.army(color));
        let mut look = |kind, square| {
            let (sight, views) = look(position, square, color);
            seen(kind, views);
            sight
        };
        for square in squares(Kind::Horse) {
            let attacks = Area::of(position.horse_moves(square));
            self.enlist(HORSE, square, attacks, attacks.without(army(color)));
        }
        for square in squares(Kind::Rook) {
            let Sight { reach, .. } = look(Kind::Rook, square);
            self.enlist(ROOK, square, reach, reach.without(army(color)));
        }
        for square in squares(Kind::Cannon) {
            let Sight { reach, beyond } = look(Kind::Cannon, square);
            let moves = reach.without(army(color) | army(!color)) | beyond & army(!color);
            self.enlist(CANNON, square, beyond, moves);
        }
        Sight { reach: self.posts[ROOK], beyond: self.posts[CANNON] } =
            look(Kind::King, position.king(color));
    }

    #[inline(always)]
    fn cover(&mut self, attacks: Area) {
        self.twice |= self.once & attacks;
        self.once |= attacks;
    }

    #[inline(always)]
    fn enlist(&mut self, kind: usize, square: Square, attacks: Area, moves: Area) {
        self.cover(attacks);
        self.attacks[kind] |= attacks;
        self.moves[kind] |= moves;
        self.fighters[self.count % 8] = Fighter { kind: kind as u8, square };
        self.destinations[self.count % 8] = moves;
        self.count += 1;
    }

    /// Each with its moves.
    #[inline(always)]
    pub fn fighters(&self) -> impl Iterator<Item = (&Fighter, &Area)> {
        self.fighters[..self.count % 8].iter().zip(&self.destinations)
    }

    /// For each kind, the points on which something cheaper attacks it.
    #[inline(always)]
    pub fn by_lesser(&self) -> [Area; 4] {
        let cheap = self.attacks[PAWN] | self.guarded;
        [cheap, cheap | self.attacks[HORSE] | self.attacks[CANNON], cheap, Area::EMPTY]
    }

    /// For each kind, the points on which `enemy` would win it. A piece no longer protects the point that it moves to,
    /// which a cannon never did.
    #[inline(always)]
    pub fn unsafe_points(&self, enemy: &Self) -> [Area; 4] {
        let (alone, unprotected) = (enemy.once.without(self.twice), enemy.once.without(self.once));
        let by_lesser = enemy.by_lesser();
        [by_lesser[HORSE] | alone, by_lesser[ROOK] | alone, by_lesser[CANNON] | unprotected, alone]
    }
}

/// One side of the river, which fits one word.
struct Home {
    color: Color,
    empty: u64,
}

impl Home {
    #[inline(always)]
    fn of(position: &Position, color: Color) -> Self {
        Self { color, empty: word(!position.occupied(), color) }
    }

    #[inline(always)]
    fn advisor_steps(&self, advisors: Bitboard) -> Bitboard {
        let from = word(advisors, self.color);
        self.points(from << 8 | from << 10 | from >> 8 | from >> 10) & Bitboard::palace(self.color)
    }

    #[inline(always)]
    fn elephant_moves(&self, elephants: Bitboard) -> Bitboard {
        let from = word(elephants, self.color);
        let both_ways = |step: u32| (from << step & self.empty) << step | (from >> step & self.empty) >> step;
        self.points(both_ways(8) | both_ways(10)) & Bitboard::elephant_points(self.color)
    }

    /// The points from which a horse would attack the general.
    #[inline(always)]
    fn horse_posts(&self, general: Bitboard) -> Bitboard {
        let at = word(general, self.color);
        let [up_left, up_right, down_left, down_right] =
            [at << 8, at << 10, at >> 10, at >> 8].map(|leg| leg & self.empty);
        let posts = (up_left | up_right) << 9
            | (down_left | down_right) >> 9
            | (up_left | down_left) >> 1
            | (up_right | down_right) << 1;
        self.points(posts)
    }

    /// The inverse of [`word`].
    #[inline(always)]
    fn points(&self, word: u64) -> Bitboard {
        Bitboard(u128::from(word) << (45 * self.color.index())) & Bitboard::half(self.color)
    }
}

/// The points of a set that lie on `color`'s side of the river.
#[inline(always)]
fn word(set: Bitboard, color: Color) -> u64 {
    ((set & Bitboard::half(color)).0 >> (45 * color.index())) as u64
}
