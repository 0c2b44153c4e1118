//! The integration tests, in one binary so that they link once.

mod board;
mod fen;
mod oracle;
mod support;
