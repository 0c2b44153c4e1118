//! The classical evaluation: a sum of weights, each counted for the side it describes.

use super::{
    Term, king_safety,
    scale::discounted,
    weights::{self, *},
};
use crate::board::{Bitboard, Color, Kind, Piece, Position, Square, bits};

/// The [`phase`] of the opening position.
pub const FULL_PHASE: i32 = 48;

/// Both halves of each weight in one word, so that one addition serves both.
static PACKED: [i32; weights::COUNT] = {
    let mut packed = [0; weights::COUNT];
    let mut index = 0;
    while index < weights::COUNT {
        packed[index] = WEIGHTS[index][0] as i32 + ((WEIGHTS[index][1] as i32) << 16);
        index += 1;
    }
    packed
};

/// Each point's place in a piece-square table, for each side: five to a rank, since the wings are alike.
static FOLDED: [[u8; 128]; 2] = {
    let mut folded = [[0; 128]; 2];
    let mut index = 0;
    while index < Square::COUNT {
        let square = Square::from_index(index);
        folded[0][index] = 5 * square.rank() + 4 - square.file().abs_diff(4);
        folded[1][square.flipped().index()] = folded[0][index];
        index += 1;
    }
    folded
};

/// Centipawns for each [`Term`] and side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms([[i32; 2]; 5]);

impl Terms {
    pub fn get(&self, term: Term, color: Color) -> i32 {
        self.0[term as usize][color.index()]
    }
}

/// The classical value in centipawns for the side to move.
#[inline(never)]
pub fn classical(position: &Position) -> i32 {
    let mut for_red = 0;
    features(position, Color::Red, |weight, count| for_red += PACKED[weight] * count);
    features(position, Color::Black, |weight, count| for_red -= PACKED[weight] * count);
    let side = position.side();
    let value = blend(if side == Color::Red { for_red } else { -for_red }, phase(position));
    discounted(value, position)
}

/// The evaluation term by term, before [`scale`](super::scale()) discounts drawish material.
pub fn terms(position: &Position) -> Terms {
    let mut packed = [[0; 2]; 5];
    for color in Color::ALL {
        features(position, color, |weight, count| {
            packed[Term::of(weight) as usize][color.index()] += PACKED[weight] * count;
        });
    }
    Terms(packed.map(|sides| sides.map(|sum| blend(sum, phase(position)))))
}

/// How much attacking force is left, from 0 to [`FULL_PHASE`].
#[inline]
pub fn phase(position: &Position) -> i32 {
    let both = |kind| position.count_both(kind);
    (6 * both(Kind::Rook) + 3 * (both(Kind::Horse) + both(Kind::Cannon))) as i32
}

#[inline]
fn blend(packed: i32, phase: i32) -> i32 {
    let (opening, ending) = (i32::from(packed as i16), (packed + 0x8000) >> 16);
    (opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE
}

/// Calls `add(weight, count)` for each weight that applies to `color`. The tuner fits exactly this.
#[inline(always)]
pub fn features(position: &Position, color: Color, add: impl FnMut(usize, i32)) {
    let mut side = Side { position, color, add };
    (side.add)(TEMPO, i32::from(position.side() == color));
    side.guards();
    side.pawns();
    side.horses();
    side.rooks();
    side.cannons();
    side.pins();
    king_safety::features(position, color, &mut side.add);
}

/// One side's pieces being counted.
struct Side<'a, Add> {
    position: &'a Position,
    color: Color,
    add: Add,
}

impl<Add: FnMut(usize, i32)> Side<'_, Add> {
    #[inline(always)]
    fn own(&self, kind: Kind) -> Piece {
        Piece::new(self.color, kind)
    }

    #[inline(always)]
    fn place(&mut self, kind: Kind, square: Square) {
        let point = usize::from(FOLDED[self.color.index()][square.index()]);
        (self.add)(MATERIAL + kind.index() - 1, 1);
        (self.add)(PLACEMENT + 50 * (kind.index() - 1) + point, 1);
    }

    #[inline(always)]
    fn threats(&mut self, attacker: Kind, victims: impl Iterator<Item = Square>) {
        let row =
            attacker.index() - Kind::Horse.index() + 4 * usize::from(self.position.side() == self.color);
        for victim in victims.filter_map(|square| self.position.piece_at(square)) {
            (self.add)(THREATS + 7 * row + victim.kind().index(), 1);
        }
    }

    #[inline(always)]
    fn guards(&mut self) {
        let (position, free) = (self.position, !self.position.army(self.color));
        for square in position.squares(self.own(Kind::Advisor)) {
            self.place(Kind::Advisor, square);
            (self.add)(
                ADVISOR_MOVE,
                (position.steps(self.color, Kind::Advisor, square) & free).count() as i32,
            );
        }
        for square in position.squares(self.own(Kind::Elephant)) {
            self.place(Kind::Elephant, square);
            let moves = position.elephant_moves(square);
            (self.add)(ELEPHANT_MOVE, (moves & free).count() as i32);
            (self.add)(
                LINKED_ELEPHANTS,
                i32::from(!(moves & position.pieces(Piece::new(self.color, Kind::Elephant))).is_empty()),
            );
        }
    }

    #[inline(always)]
    fn pawns(&mut self) {
        let (position, pawns) = (self.position, self.position.pieces(self.own(Kind::Pawn)));
        for square in position.squares(self.own(Kind::Pawn)) {
            self.place(Kind::Pawn, square);
        }
        let attacks = pawn_attacks(position, self.color);
        (self.add)(PAWN_MOVE, (attacks & !position.army(self.color)).count() as i32);
        (self.add)(LINKED_PAWNS, ((pawns & Bitboard::half(!self.color)).right() & pawns).count() as i32);
        self.threats(Kind::Pawn, attacks & position.army(!self.color));
    }

    #[inline(always)]
    fn horses(&mut self) {
        let (position, horse) = (self.position, self.own(Kind::Horse));
        let safe = !(position.army(self.color) | pawn_attacks(position, !self.color));
        for square in position.squares(horse) {
            self.place(Kind::Horse, square);
            let moves = position.horse_moves(square);
            (self.add)(HORSE_MOBILITY + (moves & safe).count() as usize, 1);
            (self.add)(LINKED_HORSES, i32::from(!(moves & position.pieces(horse)).is_empty()));
            (self.add)(PALACE_HORSE, (moves & Bitboard::palace(!self.color)).count() as i32);
            self.threats(Kind::Horse, moves & position.army(!self.color));
        }
    }

    #[inline(always)]
    fn rooks(&mut self) {
        let (position, color) = (self.position, self.color);
        for square in position.squares(self.own(Kind::Rook)) {
            self.place(Kind::Rook, square);
            for (way, ray) in position.rays(square).into_iter().enumerate() {
                let reach = ray.reach();
                (self.add)(
                    ROOK_MOBILITY + 10 * way + (reach & !ray.line.pieces(color)).count_ones() as usize,
                    1,
                );
                (self.add)(LINKED_ROOKS, i32::from(reach & ray.line.rooks(color) != 0));
                self.threats(
                    Kind::Rook,
                    bits(reach & ray.line.pieces(!color)).map(|place| ray.square(place)),
                );
                for rook in bits(ray.jump() & ray.line.rooks(!color)) {
                    let screen = bits(ray.between(rook) & ray.line.pieces(!color)).next();
                    match screen.and_then(|place| position.piece_at(ray.square(place))).map(Piece::kind) {
                        Some(Kind::Horse) => (self.add)(PINNED_TO_ROOK, 1),
                        Some(Kind::Cannon) => (self.add)(PINNED_TO_ROOK + 1, 1),
                        _ => {}
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn cannons(&mut self) {
        let (position, color) = (self.position, self.color);
        for square in position.squares(self.own(Kind::Cannon)) {
            self.place(Kind::Cannon, square);
            (self.add)(CANNON_MOUNTS + position.count(Piece::new(color, Kind::Advisor)) as usize, 1);
            for (way, ray) in position.rays(square).into_iter().enumerate() {
                (self.add)(CANNON_MOBILITY + 10 * way + ray.open().count_ones() as usize, 1);
                (self.add)(LINKED_CANNONS, i32::from(ray.jump() & ray.line.cannons(color) != 0));
                self.threats(
                    Kind::Cannon,
                    bits(ray.jump() & ray.line.pieces(!color)).map(|place| ray.square(place)),
                );
            }
        }
    }

    #[inline(always)]
    fn pins(&mut self) {
        let pinned = self.position.pins(self.color).shields & self.position.army(self.color);
        for piece in pinned.filter_map(|square| self.position.piece_at(square)) {
            (self.add)(PINNED + piece.kind().index() - 1, 1);
        }
    }
}

/// The points that `color`'s pawns attack.
#[inline(always)]
fn pawn_attacks(position: &Position, color: Color) -> Bitboard {
    let pawns = position.pieces(Piece::new(color, Kind::Pawn));
    let crossed = pawns & Bitboard::half(!color);
    pawns.forward(color) | crossed.left() | crossed.right()
}
