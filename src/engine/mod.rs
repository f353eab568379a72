//! Compiled patterns, lexicons, features and rules, and running them over a document.
//!
//! `compile` makes a `program`. A `scan` sets one to work on a document, where `matching` runs its
//! patterns and lexicons, and `values` its conditions and features.

mod cause;
mod compile;
mod context;
mod focus;
mod matching;
mod program;
mod recall;
mod scan;
mod statistics;
mod values;

pub use cause::{Cause, CauseKind, Citation};
pub use compile::{Build, compile, compile_pattern};
pub use context::{Context, TaskScores};
pub use focus::{Focus, Pair, Side};
pub use matching::captures::Match;
pub use matching::contest::{Contest, Ruling};
pub use matching::correction::Rewrite;
pub use matching::lexicon::LexiconHit;
pub use program::expression::{Expr, Gives, Statistic};
pub use program::lexicon::{Exclusion, Lexicon, LexiconEntry};
pub use program::matcher::Matcher;
pub use program::needed_words::NeededWords;
pub use program::rules::{BILOU, Correction, Feature, Rule};
pub use program::selector::EntryId;
pub use program::{NamedPattern, Program};
pub use recall::Recall;
pub use scan::Scan;
pub use statistics::Statistics;
pub use values::items::{Description, Items, NO_SYMBOL};
pub use values::reason::Failure;
