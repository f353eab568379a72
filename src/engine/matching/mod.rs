//! Runs patterns and lexicons over a document.

pub mod candidates;
pub mod captures;
pub mod checks;
pub mod contest;
pub mod correction;
pub mod headwords;
pub mod lexicon;
pub mod memo;
pub mod phrases;
pub mod search;
pub mod token_test;
