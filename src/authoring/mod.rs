//! The tools of someone who edits a pack.

pub mod check;
#[cfg(feature = "workbench")]
pub mod edits;
pub mod examples;
pub mod explain;
#[cfg(feature = "workbench")]
pub mod guide;
pub mod new;
pub mod scoreboard;
pub mod snapshots;
pub mod test;
pub mod train;
