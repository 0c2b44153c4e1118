//! A legal position, and making and unmaking moves on it.

use std::fmt;

use super::{
    Bitboard, Color, Kind, Move, Piece, START_FEN, Setup, Square,
    bitboard::bits,
    lines::{LineBits, Ray},
    slides, validate, zobrist,
};
use crate::error::Result;

/// Each side's piece list has 16 slots; this is the first slot of each kind.
const FIRST_SLOT: [usize; 7] = [0, 1, 3, 5, 7, 9, 11];

/// A position that a game could reach, held four ways: array, piece lists, bitboards and line words.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    by_piece: [Bitboard; 16],
    by_color: [Bitboard; 2],
    /// Rank `r` is at `r + 1`, so that every rank has two neighbours.
    ranks: [LineBits; 16],
    files: [LineBits; 16],
    key: u64,
    /// Any byte indexes it, and those past the last point are empty.
    board: [Piece; 256],
    /// The slot of the piece on each point; 0 where it is empty.
    slots: [u8; 128],
    /// The point of the piece in each slot.
    list: [Square; 32],
    /// The slots whose pieces are on the board.
    alive: u32,
    quiet_plies: u32,
    /// Plies since Red's move 1.
    ply: u32,
    side: Color,
}

/// What [`Position::unmake`] needs besides the move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Undo {
    key: u64,
    quiet_plies: u32,
    captured_slot: u8,
}

impl Position {
    /// The opening position.
    pub fn start() -> Self {
        Self::from_fen(START_FEN).expect("the opening position is legal")
    }

    /// Reads and validates a FEN.
    pub fn from_fen(fen: &str) -> Result<Self> {
        Self::from_setup(&Setup::from_fen(fen)?)
    }

    /// Validates a setup; the error says why it is impossible.
    pub fn from_setup(setup: &Setup) -> Result<Self> {
        validate::placement(setup)?;
        let position = Self::build(setup);
        validate::safety(&position)?;
        Ok(position)
    }

    fn build(setup: &Setup) -> Self {
        slides::prepare();
        let mut position = Self {
            by_piece: [Bitboard::EMPTY; 16],
            by_color: [Bitboard::EMPTY; 2],
            ranks: [LineBits::default(); 16],
            files: [LineBits::default(); 16],
            key: if setup.side == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            board: [Piece::NONE; 256],
            slots: [0; 128],
            list: [Square::from_index(0); 32],
            alive: 0,
            quiet_plies: setup.quiet_plies,
            ply: setup.move_number.saturating_sub(1).saturating_mul(2) | setup.side.index() as u32,
            side: setup.side,
        };
        for (square, piece) in setup.placed() {
            let slot = first_slot(piece) + position.count(piece) as usize;
            position.alive |= 1 << slot;
            position.put(piece, slot as u8, square);
            position.toggle(piece, square);
            position.key ^= zobrist::key(piece, square);
        }
        position
    }

    /// The position as plain data.
    pub fn setup(&self) -> Setup {
        Setup {
            pieces: std::array::from_fn(|index| self.board[index].option()),
            side: self.side,
            quiet_plies: self.quiet_plies,
            move_number: self.move_number(),
        }
    }

    /// The position as a FEN, with its counters.
    pub fn to_fen(&self) -> String {
        self.setup().to_fen()
    }

    /// Left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let mut setup = self.setup();
        setup.pieces = std::array::from_fn(|index| self.piece_at(Square::from_index(index).mirrored()));
        Self::build(&setup)
    }

    /// Colours exchanged: each piece and the turn pass to the other side.
    pub fn flipped(&self) -> Self {
        let mut setup = self.setup();
        setup.side = !self.side;
        setup.pieces = std::array::from_fn(|index| {
            self.piece_at(Square::from_index(index).flipped()).map(Piece::flipped)
        });
        Self::build(&setup)
    }

    /// The side to move.
    #[inline]
    pub fn side(&self) -> Color {
        self.side
    }

    /// The Zobrist key of the placement and the side to move.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key that the position will have after a move.
    #[inline(always)]
    pub fn key_after(&self, mv: Move) -> u64 {
        self.key
            ^ zobrist::BLACK_TO_MOVE
            ^ zobrist::key(mv.piece(), mv.from())
            ^ zobrist::key(mv.piece(), mv.to())
            ^ mv.captured().map_or(0, |victim| zobrist::key(victim, mv.to()))
    }

    /// Plies since the last capture.
    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The number of the move about to be played, from 1.
    pub fn move_number(&self) -> u32 {
        self.ply / 2 + 1
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()].option()
    }

    /// The [code](Piece::code) of the piece on the point with this index; 0 if it is empty or off the board.
    #[inline]
    pub(crate) fn code_at(&self, index: u8) -> u8 {
        self.board[usize::from(index)].byte()
    }

    /// A number below 32 that stays with the piece on `square` as it moves. Meaningless on an empty point.
    #[inline]
    pub fn id_at(&self, square: Square) -> usize {
        usize::from(self.slots[square.index()] & 31)
    }

    /// The point of the piece with this [identity](Self::id_at), unless it is off the board. Red's are below 16.
    #[inline]
    pub fn square_of(&self, id: usize) -> Option<Square> {
        self.list.get(id).copied().filter(|_| self.alive >> id & 1 == 1)
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.list[16 * color.index()]
    }

    /// The points of every such piece.
    #[inline]
    pub fn pieces(&self, piece: Piece) -> Bitboard {
        self.by_piece[piece.code()]
    }

    /// The points of every such piece, from the piece list: quicker to walk than the bitboard.
    #[inline]
    pub fn squares(&self, piece: Piece) -> impl Iterator<Item = Square> + '_ {
        bits(self.alive & slot_mask(piece)).map(|slot| self.list[usize::from(slot & 31)])
    }

    /// How many such pieces are on the board.
    #[inline]
    pub fn count(&self, piece: Piece) -> u32 {
        (self.alive & slot_mask(piece)).count_ones()
    }

    /// How many pieces are on the board.
    #[inline]
    pub fn piece_count(&self) -> u32 {
        self.alive.count_ones()
    }

    /// How many pieces of this kind are on the board, of both colours.
    #[inline]
    pub fn count_both(&self, kind: Kind) -> u32 {
        (self.alive & (slot_mask(Piece::new(Color::Red, kind)) | slot_mask(Piece::new(Color::Black, kind))))
            .count_ones()
    }

    /// How many rooks, horses, cannons and pawns `color` has.
    #[inline]
    pub fn attacker_count(&self, color: Color) -> u32 {
        (self.alive >> (16 * color.index()) & 0xFFE0).count_ones()
    }

    /// The points of all of `color`'s pieces.
    #[inline]
    pub fn army(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// The rank and the file through a point.
    #[inline]
    pub(crate) fn rays(&self, square: Square) -> [Ray; 2] {
        [
            Ray::rank(self.rank_line(square.rank() + 1), square),
            Ray::file(self.files[usize::from(square.file() & 15)], square),
        ]
    }

    /// The rank below the one with this number.
    #[inline]
    pub(super) fn rank_line(&self, rank_above: u8) -> LineBits {
        self.ranks[usize::from(rank_above & 15)]
    }

    /// The move of whatever stands on `from` to `to`, possible or not.
    #[inline]
    pub(super) fn move_between(&self, from: Square, to: Square) -> Move {
        Move::pack(from, to, self.board[from.index()], self.board[to.index()])
    }

    /// Plays a move that was generated for this position.
    #[inline(always)]
    pub fn make(&mut self, mv: Move) -> Undo {
        let (from, to) = (mv.from(), mv.to());
        let captured_slot = self.slots[to.index()];
        let undo = Undo { key: self.key, quiet_plies: self.quiet_plies, captured_slot };
        (self.key, self.side) = (self.key_after(mv), !self.side);
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        if let Some(victim) = mv.captured() {
            self.alive ^= 1 << (captured_slot & 31);
            self.toggle(victim, to);
            self.quiet_plies = 0;
        }
        self.shift(mv.piece(), from, to);
        self.ply = self.ply.wrapping_add(1);
        undo
    }

    /// Takes back the last move made.
    #[inline]
    pub fn unmake(&mut self, mv: Move, Undo { key, quiet_plies, captured_slot }: Undo) {
        (self.key, self.side, self.quiet_plies) = (key, !self.side, quiet_plies);
        self.ply = self.ply.wrapping_sub(1);
        self.shift(mv.piece(), mv.to(), mv.from());
        if let Some(victim) = mv.captured() {
            self.alive ^= 1 << (captured_slot & 31);
            self.put(victim, captured_slot, mv.to());
            self.toggle(victim, mv.to());
        }
    }

    /// Gives the turn to the other side; a second call undoes it.
    #[inline]
    pub fn null_move(&mut self) {
        self.side = !self.side;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    #[inline(always)]
    fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        self.put(piece, self.slots[from.index()], to);
        self.board[from.index()] = Piece::NONE;
        self.slots[from.index()] = 0;
        self.toggle(piece, from);
        self.toggle(piece, to);
    }

    #[inline]
    fn put(&mut self, piece: Piece, slot: u8, square: Square) {
        self.board[square.index()] = piece;
        self.slots[square.index()] = slot;
        self.list[usize::from(slot & 31)] = square;
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_piece[piece.code()] ^= Bitboard::of(square);
        self.by_color[piece.color().index()] ^= Bitboard::of(square);
        self.ranks[usize::from((square.rank() + 1) & 15)].toggle(piece, square.file());
        self.files[usize::from(square.file() & 15)].toggle(piece, square.rank());
    }
}

#[inline]
fn first_slot(piece: Piece) -> usize {
    16 * piece.color().index() + FIRST_SLOT[piece.kind().index()]
}

#[inline]
fn slot_mask(piece: Piece) -> u32 {
    const MASKS: [u32; 16] = {
        let mut masks = [0; 16];
        let mut index = 0;
        while index < 7 {
            let red = Piece::new(Color::Red, Kind::ALL[index]);
            masks[red.code()] = ((1 << Kind::ALL[index].initial_count()) - 1) << FIRST_SLOT[index];
            masks[red.flipped().code()] = masks[red.code()] << 16;
            index += 1;
        }
        masks
    };
    MASKS[piece.code()]
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_fen())
    }
}
