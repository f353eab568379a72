//! Lexicons as they are written out and brought in.

pub mod dimlex;
pub mod lex;
