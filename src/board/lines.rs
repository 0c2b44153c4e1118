//! Ranks and files as words, which index the table of slides.

use std::hint::select_unpredictable;

use super::{
    Bitboard, Color, Kind, Move, Piece, Square,
    slides::{self, Slide},
};

const FIELD: u32 = 1023;

/// One rank or file as six masks of ten bits: each side's pieces, its rooks and its cannons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineBits(u64);

/// The bits that a piece sets when it stands on the first place of a line, by piece code.
static MARKS: [u64; 16] = {
    let mut marks = [0; 16];
    let mut index = 0;
    while index < 14 {
        let piece = Piece::from_index(index);
        let fields: u64 = match piece.kind() {
            Kind::Rook => 1 | 1 << 20,
            Kind::Cannon => 1 | 1 << 40,
            _ => 1,
        };
        marks[piece.code()] = fields << (10 * piece.color().index());
        index += 1;
    }
    marks
};

/// The points of each rank and of each file, by the line's first point.
static WHOLE_LINES: [[Bitboard; 128]; 2] = {
    let mut lines = [[Bitboard::EMPTY; 128]; 2];
    let mut index = 0;
    while index < Square::COUNT {
        lines[0][index - index % 9].0 |= 1 << index;
        lines[1][index % 9].0 |= 1 << index;
        index += 1;
    }
    lines
};

impl LineBits {
    #[inline]
    pub fn occupied(self) -> u32 {
        (self.0 | self.0 >> 10) as u32 & FIELD
    }

    #[inline]
    pub fn pieces(self, color: Color) -> u32 {
        (self.0 >> (10 * color.index())) as u32 & FIELD
    }

    #[inline]
    pub fn rooks(self, color: Color) -> u32 {
        (self.0 >> (20 + 10 * color.index())) as u32 & FIELD
    }

    #[inline]
    pub fn cannons(self, color: Color) -> u32 {
        (self.0 >> (40 + 10 * color.index())) as u32 & FIELD
    }

    /// Whether `color` has a rook or a cannon on either of two lines.
    #[inline]
    pub fn either_has_slider(self, other: Self, color: Color) -> bool {
        const RED: u64 = (FIELD as u64) << 20 | (FIELD as u64) << 40;
        (self.0 | other.0) & RED << (10 * color.index()) != 0
    }

    /// Adds the piece at `place` if it is absent, and removes it if it is there.
    #[inline]
    pub(super) fn toggle(&mut self, piece: Piece, place: u8) {
        self.0 ^= MARKS[piece.code()] << place;
    }
}

/// A rank or a file, seen from one of its points.
#[derive(Clone, Copy)]
pub struct Ray {
    pub line: LineBits,
    /// The viewer's place on the line.
    pub place: u8,
    is_file: bool,
    first: u8,
}

impl Ray {
    #[inline]
    pub(super) fn rank(line: LineBits, square: Square) -> Self {
        Self { line, place: square.file(), is_file: false, first: 9 * square.rank() }
    }

    #[inline]
    pub(super) fn file(line: LineBits, square: Square) -> Self {
        Self { line, place: square.rank(), is_file: true, first: square.file() }
    }

    /// The point at a place on the line.
    #[inline]
    pub fn square(self, place: u8) -> Square {
        Square::from_index(usize::from(self.first + if self.is_file { 9 * place } else { place }))
    }

    /// The mask of `square`'s place, or 0 if it is not on this line.
    #[inline]
    pub fn mask_of(self, square: Square) -> u32 {
        let (on_line, place) = self.locate(square);
        u32::from(on_line) << place
    }

    /// The mask of the place at which this line crosses the other line through `square`.
    #[inline]
    pub(super) fn abreast_of(self, square: Square) -> u32 {
        1 << self.locate(square).1
    }

    /// The mask of the places of those points that are on this line.
    #[inline]
    pub fn places_of(self, points: Bitboard) -> u32 {
        (points & self.points()).fold(0, |places, square| places | self.mask_of(square))
    }

    /// The points at these places. A word holds seven ranks, and WebAssembly shifts anything wider through a
    /// library call, so the last three are placed apart.
    #[inline]
    pub fn points_at(self, places: u32) -> Bitboard {
        let places = u64::from(places);
        let (low, high) = if self.is_file {
            // Copies eight bits apart put place `n` at bit `9n`.
            let spread = |places: u64| ((places * 0x01_0101_0101_0101) & 0x40_2010_0804_0201) << self.first;
            (spread(places & 127), spread(places >> 7))
        } else {
            select_unpredictable(
                self.first < 63,
                (places << (self.first & 63), 0),
                (0, places << ((self.first + 1) & 63)),
            )
        };
        Bitboard(u128::from(low) | u128::from(high) << 63)
    }

    /// Every point of the line.
    #[inline]
    pub fn points(self) -> Bitboard {
        WHOLE_LINES[usize::from(self.is_file)][usize::from(self.first & 127)]
    }

    #[inline]
    fn locate(self, square: Square) -> (bool, u8) {
        if self.is_file {
            (square.file() == self.first, square.rank())
        } else {
            (9 * square.rank() == self.first, square.file())
        }
    }

    /// What the viewer would see if these places were the occupied ones.
    #[inline]
    pub fn slide_through(self, occupied: u32) -> Slide {
        // SAFETY: every ray comes from a position, and making one prepares the table.
        let slide = unsafe { slides::look_up(occupied, self.place) };
        if self.is_file { slide } else { Slide { reach: slide.reach & 511, ..slide } }
    }

    /// The empty places up to the first piece each way, and those pieces.
    #[inline]
    pub fn reach(self) -> u32 {
        self.slide_through(self.line.occupied()).reach.into()
    }

    /// The second piece each way.
    #[inline]
    pub fn jump(self) -> u32 {
        self.slide_through(self.line.occupied()).jump.into()
    }

    /// The places past the first piece each way, up to the second: what a cannon attacks.
    #[inline]
    pub fn beyond(self) -> u32 {
        u32::from(self.slide_through(self.line.occupied() & !self.reach()).reach) & !self.reach()
    }

    /// The empty places that a slider can move to.
    #[inline]
    pub fn open(self) -> u32 {
        self.reach() & !self.line.occupied()
    }

    /// The places of the rooks and cannons of `color` that attack the viewer's point.
    #[inline]
    pub fn attackers(self, color: Color) -> u32 {
        self.reach() & self.line.rooks(color) | self.jump() & self.line.cannons(color)
    }

    /// The places strictly between the viewer and `place`.
    #[inline]
    pub fn between(self, place: u8) -> u32 {
        (1 << self.place.max(place)) - (2 << self.place.min(place))
    }

    /// The number of pieces strictly between the viewer and `place`.
    #[inline]
    pub fn count_between(self, place: u8) -> usize {
        (self.between(place) & self.line.occupied()).count_ones() as usize
    }

    /// The viewer's two neighbours, as bits 0 and 2, where they are occupied.
    #[inline]
    pub fn neighbours(self) -> usize {
        (self.line.occupied() << 1 >> self.place & 5) as usize
    }

    /// The line as it would be after a move.
    #[inline]
    pub(super) fn after(self, mv: Move) -> Self {
        self.toggled(MARKS[mv.piece().code()], mv.from())
            .toggled(MARKS[mv.piece().code()] ^ MARKS[mv.victim().code()], mv.to())
    }

    /// The line without a piece that stands on `square`, wherever that is.
    #[inline]
    pub(super) fn without(self, piece: Piece, square: Square) -> Self {
        self.toggled(MARKS[piece.code()], square)
    }

    #[inline]
    fn toggled(mut self, marks: u64, square: Square) -> Self {
        let (on_line, place) = self.locate(square);
        self.line.0 ^= if on_line { marks << place } else { 0 };
        self
    }
}
