//! The integration tests, in one binary so that they link once.

mod board;
mod cli;
mod eval;
mod fen;
mod notation;
mod oracle;
mod protocol;
mod records;
mod repetition;
mod rules;
mod search;
mod support;
mod textbook;
