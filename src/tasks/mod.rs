//! The jobs that users run.

pub mod check;
pub mod concordance;
pub mod connectives;
pub mod corpora;
pub mod download;
pub mod evaluate;
pub mod examples;
pub mod explain;
pub mod familiar;
pub mod hits;
pub mod lexicon;
pub mod marks;
pub mod new;
pub mod page;
pub mod parser;
pub mod parseval;
pub mod ranking;
pub mod reading;
pub mod review;
pub mod scoreboard;
pub mod snapshots;
pub mod test;
pub mod train;
