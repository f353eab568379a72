//! Learners that are made of other learners.

mod cascade;
mod held_out;
mod member;
mod search;
mod select;
mod stack;
mod vote;

pub use cascade::{Cascade, Gated};
pub use member::Member;
pub use search::Search;
pub use select::Select;
pub use stack::{Stack, Stacked};
pub use vote::{Vote, Voting};
