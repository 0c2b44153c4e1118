//! The board: pieces, positions and moves. It knows what is legal, and nothing of a game's history.

mod attacks;
mod bitboard;
mod exchange;
mod fen;
mod lines;
mod movegen;
mod moves;
mod perft;
mod piece;
mod position;
mod slides;
mod square;
pub(crate) mod tables;
mod validate;
pub(crate) mod zobrist;

pub use attacks::Pins;
pub use bitboard::Bitboard;
pub(crate) use bitboard::bits;
pub use fen::{START_FEN, Setup};
pub use moves::{Move, MoveList};
pub use perft::{MAX_PERFT_DEPTH, divide, perft};
pub use piece::{Color, Kind, PLACEMENTS, Piece, placement};
pub use position::{Position, Undo};
pub use square::Square;
