//! A compiled lexicon, all of whose entries are matched in one pass over a sentence.

use super::entry_index::{EntryIndex, word_key};
use super::expression::Expr;
use super::matcher::GAP;
use super::matcher::Matcher;
use super::needed_words::NeededWords;
use super::variants::Variants;
use crate::syntax::{At, Example, Name};
use crate::text::key_of;

/// A string with its key.
#[derive(Debug, Clone)]
pub struct Label {
    pub text: String,
    pub key: u64,
}

impl Label {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), key: key_of(text) }
    }
}

#[derive(Debug, Clone)]
pub struct LexiconEntry {
    pub at: At,
    pub headword: Label,
    /// Each way to write it, the headword first. A word that inflects is given by its lemma; open
    /// slots and gaps stay as they are in the file.
    pub spellings: Vec<String>,
    /// The likeliest first.
    pub signals: Vec<Label>,
    pub side: Option<Label>,
    pub rank: Option<Label>,
    pub class: Option<Label>,
    pub examples: Vec<Example>,
    pub matcher: Matcher,
    pub condition: Option<Expr>,
}

impl LexiconEntry {
    pub fn matcher(&self) -> &Matcher {
        &self.matcher
    }

    /// Whether a match of it may have a gap.
    pub fn is_paired(&self) -> bool {
        self.matcher.capture_names.iter().any(|name| name == GAP)
    }

    /// Everything that a reference can choose entries by.
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.signals.iter().chain(&self.side).chain(&self.rank).chain(&self.class)
    }
}

/// A rule for readings that are not the lexicon's.
#[derive(Debug, Clone)]
pub struct Exclusion {
    pub name: Name,
    pub condition: Expr,
    /// Those of its condition.
    pub needed_words: Option<NeededWords>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, Default)]
pub struct Lexicon {
    pub name: String,
    /// Its first heading.
    pub at: At,
    pub entries: Vec<LexiconEntry>,
    pub exclusions: Vec<Exclusion>,
    pub variants: Variants,
    /// Its place among the program's lexicons.
    pub number: usize,
    pub index: EntryIndex,
}

impl Lexicon {
    pub fn new(name: &Name, number: usize) -> Self {
        Self { name: name.text.clone(), at: name.at, number, ..Self::default() }
    }

    /// Files an entry under the words or lemmas that can start it.
    pub fn index(&mut self, entry: u32) {
        let own = &self.entries[entry as usize];
        for path in own.matcher.paths().unwrap_or_else(|| vec![Vec::new()]) {
            self.index.add(entry, &path);
            let first_word = path.first().and_then(|step| word_key(step));
            match path.into_iter().map(word_key).collect::<Option<Vec<u64>>>() {
                Some(keys) if !keys.is_empty() => {
                    self.variants.add_spelling(&keys, entry, own.condition.is_some())
                }
                _ => self.variants.add_patterned(entry, first_word),
            }
        }
    }
}
