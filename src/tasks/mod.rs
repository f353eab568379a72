//! The jobs that users run.

pub mod parseval;
