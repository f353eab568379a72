//! Rule and lexicon files, from text to a syntax tree in which every node knows its place.

mod brackets;
mod cache;
mod diagnostic;
mod expression;
mod grammar;
mod highlight;
mod lexicon;
mod lines;
mod mistake;
mod odd_entries;
mod pattern;
mod repair;
mod source;
mod statement;
mod suggest;

pub use cache::ParseCache;
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use expression::*;
#[cfg(test)]
pub use grammar::keywords;
pub use highlight::{Class, highlight_lexicon, highlight_rules, without_strings};
pub use lexicon::{Entry, Section, parse_lexicon};
pub use odd_entries::report_odd_entries;
pub use pattern::*;
pub use source::{At, FileId, Name, Position, Sources};
pub use statement::*;
pub use suggest::nearest;
