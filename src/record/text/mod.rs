//! Games written as text for people: PGN, move lists and FEN lists. Files mix these freely, so one reader takes all.

pub(super) mod chars;
mod header;
pub(super) mod layout;
pub(super) mod movetext;
pub(super) mod survey;
mod tokens;

pub(super) use header::read;
