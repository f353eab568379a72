//! Compiled patterns, lexicons, features and rules, and running them over a document.

mod attribute;
mod checks;
mod compile;
mod correction;
mod entry_index;
mod expression;
mod lexicon;
mod matcher;
mod memo;
mod phrases;
mod place;
mod program;
mod reason;
mod sameness;
mod scan;
mod search;
mod similarity;
mod statistics;
mod symbols;
mod token_test;
mod trace;
mod variants;

pub use compile::{Build, compile, compile_pattern};
pub use correction::{BILOU, Correction, Rewrite};
pub use expression::Expr;
pub use lexicon::{Exclusion, Label, Lexicon, LexiconEntry, LexiconHit};
pub use matcher::Matcher;
pub use program::{Feature, FeatureGroup, NamedPattern, Program, Rule};
pub use reason::Failure;
pub use scan::{Context, Focus, Pair, Scan, Side, TaskScores};
pub use search::Match;
pub use statistics::{Statistics, Tally, text_key};
pub use symbols::{Item, Items};
pub use trace::EntryId;
