//! The integration tests, in one binary so that they link once.

mod board;
mod fen;
mod notation;
mod oracle;
mod repetition;
mod rules;
mod support;
