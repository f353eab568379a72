//! From hits to a ranked list, through its review, and into a lexicon.

pub mod lexicon;
pub mod page;
pub mod ranking;
pub mod review;
