//! A light board for one entry, with moves forward and backward.
//!
//! It tests no move for legality: an illegal move leads to an entry that is marked illegal.

use crate::board::{Color, Kind};
use crate::tablebase::index::{Layout, Placement};
use crate::tablebase::point::{Point, RIGHT, UP};

const STRAIGHT: [i8; 4] = [UP, -UP, RIGHT, -RIGHT];
const DIAGONAL: [i8; 4] = [UP + RIGHT, UP - RIGHT, -UP + RIGHT, -UP - RIGHT];

/// A point holds a kind in its low bits, and a bit for the colour. A wall has both colours.
const EMPTY: u8 = 0;
const WALL: u8 = 24;

const BARE: [u8; 256] = {
    let (mut spots, mut n) = ([WALL; 256], 0);
    while n < 90 {
        spots[Point::new(n % 9, n / 9).index()] = EMPTY;
        n += 1;
    }
    spots
};

fn color_bit(color: Color) -> u8 {
    8 << color.index()
}

/// A piece on the board. An attacker has a slot in its [`Placement`].
#[derive(Clone, Copy)]
pub struct Man {
    pub kind: Kind,
    pub point: Point,
    pub slot: Option<u8>,
}

/// The points that one piece reaches.
#[derive(Default)]
pub struct Points {
    points: [Point; 17],
    len: u8,
}

impl Points {
    fn push_if(&mut self, point: Point, wanted: bool) {
        if wanted {
            self.points[usize::from(self.len)] = point;
            self.len += 1;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.points[..self.len.into()].iter().copied()
    }
}

pub struct Board {
    spots: [u8; 256],
    /// Each side's pieces, king first.
    men: [[Man; 8]; 2],
    counts: [u8; 2],
    pub overlaps: bool,
}

impl Board {
    pub fn new(layout: &Layout, placement: Placement) -> Self {
        let nobody = Man { kind: Kind::King, point: Point::default(), slot: None };
        let mut board = Self { spots: BARE, men: [[nobody; 8]; 2], counts: [0; 2], overlaps: false };
        for color in Color::ALL {
            let set = placement.guards[color.index()];
            board.put(color, Man { point: set.king(color), ..nobody });
            for (kind, point) in set.guards(color) {
                board.put(color, Man { kind, point, slot: None });
            }
        }
        for (slot, (piece, point)) in layout.attackers.iter().zip(placement.points).enumerate() {
            board.overlaps |= !board.is_empty(point);
            board.put(piece.color(), Man { kind: piece.kind(), point, slot: Some(slot as u8) });
        }
        board
    }

    fn put(&mut self, color: Color, man: Man) {
        self.spots[man.point.index()] = color_bit(color) | man.kind.index() as u8;
        let count = &mut self.counts[color.index()];
        self.men[color.index()][usize::from(*count)] = man;
        *count += 1;
    }

    pub fn men(&self, color: Color) -> &[Man] {
        &self.men[color.index()][..self.counts[color.index()].into()]
    }

    fn is_empty(&self, point: Point) -> bool {
        self.spots[point.index()] == EMPTY
    }

    /// The kind of the piece on a point of the board.
    pub fn kind_at(&self, point: Point) -> Option<Kind> {
        (!self.is_empty(point)).then(|| Kind::ALL[usize::from(self.spots[point.index()] & 7)])
    }

    /// The first piece or wall from `point` along `step`.
    fn next_taken(&self, mut point: Point, step: i8) -> Point {
        loop {
            point = point.step(step);
            if !self.is_empty(point) {
                return point;
            }
        }
    }

    /// Whether the kings face each other once `man` has gone to `to`.
    pub fn kings_face_after(&self, man: Man, to: Point) -> bool {
        let [red, black] = self.men.map(|men| if men[0].point == man.point { to } else { men[0].point });
        let is_clear = |point: Point| point != to && (point == man.point || self.is_empty(point));
        red.file() == black.file()
            && (red.rank() + 1..black.rank()).all(|rank| is_clear(Point::new(red.file() as u8, rank as u8)))
    }

    /// Whether `color` could take the other king, by its own king too.
    pub fn takes_king(&self, color: Color) -> bool {
        let target = self.men(!color)[0].point;
        self.next_taken(self.men[0][0].point, UP) == self.men[1][0].point
            || self.men(color).iter().any(|&man| man.slot.is_some() && self.attacks(color, man, target))
    }

    fn attacks(&self, color: Color, man: Man, target: Point) -> bool {
        let (files, ranks) = (target.file() - man.point.file(), target.rank() - man.point.rank());
        let near = match man.kind {
            Kind::Horse => (files * ranks).abs() == 2,
            Kind::Pawn => files.abs() + ranks.abs() == 1,
            _ => files * ranks == 0,
        };
        near && self.targets(color, man).iter().any(|point| point == target)
    }

    /// Where `man` can go, captures included.
    pub fn targets(&self, color: Color, man: Man) -> Points {
        let (mut out, from) = (Points::default(), man.point);
        let is_open = |point: Point| self.spots[point.index()] & color_bit(color) == 0;
        match man.kind {
            Kind::King | Kind::Advisor => {
                for to in if man.kind == Kind::King { STRAIGHT } else { DIAGONAL }.map(|step| from.step(step))
                {
                    out.push_if(to, to.is_in_palace(color) && is_open(to));
                }
            }
            Kind::Elephant => {
                for step in DIAGONAL {
                    let to = from.step(2 * step);
                    out.push_if(to, to.is_home(color) && is_open(to) && self.is_empty(from.step(step)));
                }
            }
            Kind::Horse => {
                for (leg, leap) in LEAPS {
                    out.push_if(from.step(leap), self.is_empty(from.step(leg)) && is_open(from.step(leap)));
                }
            }
            Kind::Rook | Kind::Cannon => {
                for step in STRAIGHT {
                    let mut to = from.step(step);
                    while self.is_empty(to) {
                        out.push_if(to, true);
                        to = to.step(step);
                    }
                    if man.kind == Kind::Cannon && self.spots[to.index()] != WALL {
                        to = self.next_taken(to, step);
                    }
                    out.push_if(to, is_open(to));
                }
            }
            Kind::Pawn => {
                let steps = [forward(color), RIGHT, -RIGHT];
                for &step in &steps[..if from.is_home(color) { 1 } else { 3 }] {
                    out.push_if(from.step(step), is_open(from.step(step)));
                }
            }
        }
        out
    }

    /// Where `man` can have come from without capturing.
    pub fn origins(&self, color: Color, man: Man) -> Points {
        let (mut out, to) = (Points::default(), man.point);
        match man.kind {
            Kind::Horse => {
                for (leg, leap) in LEAPS {
                    let from = to.step(-leap);
                    out.push_if(from, self.is_empty(from) && self.is_empty(from.step(leg)));
                }
            }
            Kind::Pawn => {
                let steps = [-forward(color), RIGHT, -RIGHT];
                for from in steps[..if to.is_home(color) { 1 } else { 3 }].iter().map(|&step| to.step(step)) {
                    out.push_if(from, self.is_empty(from) && from.suits_pawn(color));
                }
            }
            _ => self.targets(color, man).iter().for_each(|from| out.push_if(from, self.is_empty(from))),
        }
        out
    }
}

/// The offsets of a horse's leg, and of where it lands.
const LEAPS: [(i8, i8); 8] = [
    (UP, 2 * UP + RIGHT),
    (UP, 2 * UP - RIGHT),
    (-UP, -2 * UP + RIGHT),
    (-UP, -2 * UP - RIGHT),
    (RIGHT, 2 * RIGHT + UP),
    (RIGHT, 2 * RIGHT - UP),
    (-RIGHT, -2 * RIGHT + UP),
    (-RIGHT, -2 * RIGHT - UP),
];

fn forward(color: Color) -> i8 {
    if color == Color::Red { UP } else { -UP }
}
