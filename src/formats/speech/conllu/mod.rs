//! CoNLL-U, the format of Universal Dependencies and of the DISRPT shared tasks.

mod connectives;
mod document;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Conllu, is_conllu};
pub use write::{Layer, write};

use crate::text::{TagSet, Tags};

/// The parts of speech that the format allows in its UPOS column, whatever the language.
const UNIVERSAL_PARTS: [&str; 17] = [
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN",
    "PUNCT", "SCONJ", "SYM", "VERB", "X",
];

/// A cell with no value.
const BLANK: &str = "_";

/// The key and value that mark the first word of a discourse unit.
const UNIT_START: [&str; 2] = ["Seg", "seg"];

/// The pack's universal parts of speech. Another tag set shares a few names by chance, and gives
/// none.
pub fn universal_parts(tags: &TagSet) -> Tags {
    let universal = tags.known_among(UNIVERSAL_PARTS);
    let is_mostly_universal =
        |category: Tags| 2 * (category & universal).count_ones() > category.count_ones();
    if tags.categories().iter().any(|category| is_mostly_universal(category.tags)) {
        universal
    } else {
        0
    }
}
