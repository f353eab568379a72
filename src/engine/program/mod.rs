//! Everything that a pack's rule and lexicon files compile to. It is plain data, and knows no
//! document.

pub mod entry_index;
pub mod expression;
pub mod lexicon;
pub mod matcher;
pub mod needed_words;
pub mod rules;
pub mod selector;
pub mod slot;
pub mod token_test;
pub mod variants;

use rustc_hash::FxHashMap;

use self::lexicon::Lexicon;
use self::lexicon::LexiconEntry;
use self::matcher::Matcher;
use self::rules::{Correction, Feature, FeatureGroup, Rule};
use self::selector::EntryId;
use self::slot::SlotCounts;
use crate::syntax::{Example, Name, Pattern};
use crate::text::Language;

pub struct Program {
    pub language: Language,
    pub patterns: Vec<NamedPattern>,
    pub lexicons: Vec<Lexicon>,
    pub groups: Vec<FeatureGroup>,
    pub rules: Vec<Rule>,
    pub corrections: Vec<Correction>,
    pub slots: SlotCounts,
    /// The key of each tag's name, by its bit.
    pub tag_keys: Vec<u64>,
    pub lexicon_numbers: FxHashMap<String, usize>,
    /// Each `tags` statement: its category and its tags.
    pub tag_lists: Vec<(Name, Vec<Name>)>,
}

impl Program {
    pub fn lexicon_number(&self, name: &str) -> Option<usize> {
        self.lexicon_numbers.get(name).copied()
    }

    #[inline]
    pub fn entry(&self, (lexicon, entry): EntryId) -> &LexiconEntry {
        &self.lexicons[lexicon].entries[entry]
    }

    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.groups.iter().flat_map(|group| &group.features)
    }

    /// The names that a recipe can choose features by: the groups', then the features' own.
    pub fn group_and_feature_names(&self) -> impl Iterator<Item = &String> {
        self.groups
            .iter()
            .map(|group| &group.name.text)
            .chain(self.features().map(|feature| &feature.name.text))
    }
}

pub struct NamedPattern {
    pub name: Name,
    pub matcher: Matcher,
    pub examples: Vec<Example>,
    /// Compiled again inside each pattern that uses it.
    pub source: Pattern,
    pub canonical: String,
}
