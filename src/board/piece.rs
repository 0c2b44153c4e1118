//! Colours, kinds of piece, and pieces.

use std::{fmt, ops::Not};

use super::Square;

/// One of the two sides. Red moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Color {
    Red,
    Black,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    /// 0 for Red, 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// "Red" or "Black".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Black => "Black",
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// What a piece is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Kind {
    King,
    Advisor,
    Elephant,
    Horse,
    Rook,
    Cannon,
    Pawn,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::King, Self::Advisor, Self::Elephant, Self::Horse, Self::Rook, Self::Cannon, Self::Pawn];

    /// The place in [`Kind::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["general", "advisor", "elephant", "horse", "rook", "cannon", "pawn"][self.index()]
    }

    /// How many of this kind a side starts with.
    pub const fn initial_count(self) -> usize {
        match self {
            Self::King => 1,
            Self::Pawn => 5,
            _ => 2,
        }
    }
}

/// A kind and a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(u8);

const LETTERS: &[u8; 14] = b"KkAaBbNnRrCcPp";

impl Piece {
    /// An empty point. Its code is 0, so tables indexed by code need no test for it.
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub const fn new(color: Color, kind: Kind) -> Self {
        Self(2 + 2 * kind as u8 + color as u8)
    }

    /// The inverse of [`Piece::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 14);
        Self(index as u8 + 2)
    }

    /// The piece of a FEN letter; `E` and `H` are read as elephant and horse.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = match letter {
            'E' => 'B',
            'e' => 'b',
            'H' => 'N',
            'h' => 'n',
            other => other,
        };
        LETTERS.iter().position(|&known| char::from(known) == letter).map(Self::from_index)
    }

    #[inline]
    pub const fn color(self) -> Color {
        if self.0 & 1 == 0 { Color::Red } else { Color::Black }
    }

    #[inline]
    pub const fn kind(self) -> Kind {
        match self.0 >> 1 {
            1 => Kind::King,
            2 => Kind::Advisor,
            3 => Kind::Elephant,
            4 => Kind::Horse,
            5 => Kind::Rook,
            6 => Kind::Cannon,
            _ => Kind::Pawn,
        }
    }

    /// A number below 14.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 2
    }

    /// The FEN letter: upper case for Red.
    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    /// The same kind in the other colour.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Whether any game can bring this piece to `square`.
    pub const fn can_stand_on(self, square: Square) -> bool {
        let own = square.seen_by(self.color());
        let (file, rank) = (own.file(), own.rank());
        match self.kind() {
            Kind::King => own.in_palace(Color::Red),
            Kind::Advisor => own.in_palace(Color::Red) && (file + rank) % 2 == 1,
            Kind::Elephant => rank < 5 && file % 2 == 0 && rank % 2 == 0 && (file + rank) % 4 == 2,
            Kind::Pawn => rank >= 5 || (rank >= 3 && file % 2 == 0),
            Kind::Horse | Kind::Rook | Kind::Cannon => true,
        }
    }

    /// A number from 2 to 15, which indexes a table of 16 without a bounds check.
    #[inline]
    pub(crate) const fn code(self) -> usize {
        (self.0 & 15) as usize
    }

    /// The code as it is stored.
    #[inline]
    pub(super) const fn byte(self) -> u8 {
        self.0
    }

    #[inline]
    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    #[inline]
    pub(super) const fn option(self) -> Option<Self> {
        if self.0 == 0 { None } else { Some(self) }
    }
}

/// The number of ways to put one piece on a point that it can reach.
pub const PLACEMENTS: usize = 692;

/// A number below [`PLACEMENTS`] for a piece on a point that it can reach.
#[inline]
pub fn placement(piece: Piece, square: Square) -> usize {
    static NUMBERS: [[u16; 128]; 16] = {
        let mut numbers = [[0; 128]; 16];
        let (mut entry, mut next) = (0, 0);
        while entry < 14 * Square::COUNT {
            let piece = Piece::from_index(entry / Square::COUNT);
            let square = Square::from_index(entry % Square::COUNT);
            if piece.can_stand_on(square) {
                numbers[piece.code()][square.index()] = next;
                next += 1;
            }
            entry += 1;
        }
        assert!(next as usize == PLACEMENTS);
        numbers
    };
    let number = NUMBERS[piece.code()][square.index()].into();
    // SAFETY: the table holds 0 and the numbers that were counted up to `PLACEMENTS`.
    unsafe { std::hint::assert_unchecked(number < PLACEMENTS) };
    number
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.option().map_or('.', Self::letter))
    }
}
