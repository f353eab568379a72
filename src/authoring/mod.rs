//! The tools of someone who edits a pack.

pub mod check;
pub mod examples;
pub mod explain;
pub mod new;
pub mod scoreboard;
pub mod snapshots;
pub mod test;
pub mod train;
