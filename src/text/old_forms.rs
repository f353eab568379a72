//! Words in an older spelling, which only a dictionary tells from present-day words with the same
//! letters.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::characters::{CharSet, lower_case};
use super::morphology::Morphology;
use super::spelling::Spelt;

/// An old beginning or ending, and what may replace it.
type Respelling = (String, Vec<String>);

pub(super) struct OldForms {
    words: FxHashMap<String, String>,
    beginnings: Vec<Respelling>,
    endings: Vec<Respelling>,
    /// Of the beginnings and of the endings. Most words are dismissed by these.
    first_letters: CharSet,
    last_letters: CharSet,
}

impl OldForms {
    pub fn new(settings: &BTreeMap<String, Vec<String>>) -> Self {
        let mut words = FxHashMap::default();
        let mut beginnings = Vec::new();
        let mut endings = Vec::new();
        for (old, new) in settings {
            let new: Vec<String> = new.iter().map(|new| new.trim_matches('*').to_owned()).collect();
            if let Some(ending) = old.strip_prefix('*') {
                endings.push((ending.to_owned(), new));
            } else if let Some(beginning) = old.strip_suffix('*') {
                beginnings.push((beginning.to_owned(), new));
            } else if let Some(word) = new.first() {
                words.insert(old.clone(), word.clone());
            }
        }
        let first_letters = beginnings.iter().filter_map(|(old, _)| old.chars().next()).collect();
        let last_letters = endings.iter().filter_map(|(old, _)| old.chars().next_back()).collect();
        Self { words, beginnings, endings, first_letters, last_letters }
    }

    /// The word as it is written today, if that differs.
    pub fn modern(&self, word: &Spelt, morphology: &Morphology) -> Option<String> {
        if let Some(modern) = self.words.get(&word.normal)
            && word.clean.contains(char::is_lowercase)
        {
            return Some(with_capital_of(&word.clean, modern));
        }
        let looks_old = word.normal.starts_with(|first| self.first_letters.contains(first))
            && self.beginnings.iter().any(|(old, _)| word.normal.starts_with(old))
            || word.normal.ends_with(|last| self.last_letters.contains(last))
                && self.endings.iter().any(|(old, _)| word.normal.ends_with(old));
        if !looks_old || morphology.knows(&word.clean, &word.normal) {
            return None;
        }
        let typed = lower_case(&word.clean);
        let mut begun = vec![typed.clone()];
        for (old, new) in &self.beginnings {
            if let Some(rest) = typed.strip_prefix(old) {
                begun.extend(new.iter().map(|new| format!("{new}{rest}")));
            }
        }
        let mut spellings = begun.clone();
        for (old, new) in &self.endings {
            for stem in begun.iter().filter_map(|spelling| spelling.strip_suffix(old)) {
                spellings.extend(new.iter().map(|new| format!("{stem}{new}")));
            }
        }
        let modern = spellings[1..].iter().find(|spelling| morphology.knows(spelling, spelling))?;
        Some(with_capital_of(&word.clean, modern))
    }
}

/// The analyser tells names by their capital.
fn with_capital_of(typed: &str, word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        Some(first) if typed.starts_with(char::is_uppercase) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => word.to_owned(),
    }
}
