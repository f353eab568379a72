//! Words hyphenated at the end of a line.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::LayoutSettings;
use super::lines::Line;
use super::names::is_letter;

pub(in crate::formats) const BREAK_MARKS: [char; 4] = ['-', '‐', '\u{AD}', '¬'];

pub(in crate::formats) struct Hyphens<'a> {
    source: &'a str,
    settings: &'a LayoutSettings,
    /// The text's own words, which show how it spells one that a line end broke.
    vocabulary: OnceCell<FxHashSet<String>>,
}

impl<'a> Hyphens<'a> {
    pub fn new(source: &'a str, settings: &'a LayoutSettings) -> Self {
        Self { source, settings, vocabulary: OnceCell::new() }
    }

    /// The two parts of a word that runs from `line` into `next`.
    pub fn broken_word<'t>(&self, line: &Line<'t>, next: &Line<'t>) -> Option<(&'t str, &'t str)> {
        let before = line.text.strip_suffix(BREAK_MARKS)?;
        let first = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
        let second = next.text.split(|letter: char| !letter.is_alphabetic()).next()?;
        if self.are_one_word(first, second) { Some((first, second)) } else { None }
    }

    /// Whether the letters before a hyphen at a line end and those after it make one word.
    pub fn are_one_word(&self, first: &str, second: &str) -> bool {
        !first.is_empty()
            && !second.is_empty()
            && !self.settings.hyphen_conjunctions.contains(second)
    }

    /// If a word runs from `line` into `next`, the source byte at which its first part ends.
    pub fn broken_word_end(&self, line: &Line, next: &Line) -> Option<usize> {
        let (first, second) = self.broken_word(line, next)?;
        let is_spelt = line.text.ends_with(['-', '‐']) && self.keeps_hyphen(first, second);
        let kept = if is_spelt { line.text } else { line.text.strip_suffix(BREAK_MARKS)? };
        Some(line.start + kept.len())
    }

    /// Whether a word that a line end broke here is spelt with a hyphen.
    pub fn keeps_hyphen(&self, first: &str, second: &str) -> bool {
        if first.ends_with(char::is_numeric)
            || first.ends_with(char::is_lowercase) && second.starts_with(char::is_uppercase)
        {
            return true;
        }
        let vocabulary = self.vocabulary.get_or_init(|| {
            let words: FxHashSet<&str> =
                self.source.split(|c: char| c != '-' && !is_letter(c)).collect();
            words.into_iter().map(str::to_lowercase).collect()
        });
        let (first, second) = (first.to_lowercase(), second.to_lowercase());
        let hyphenated = format!("{first}-{second}");
        vocabulary.contains(&hyphenated)
            || self.settings.hyphen_prefixes.contains(&hyphenated)
            || !vocabulary.contains(&format!("{first}{second}"))
                && (first == second
                    || first.chars().count() == 1
                    || second.chars().count() == 1
                    || self.settings.hyphen_prefixes.contains(&first)
                    || self.settings.hyphen_suffixes.contains(&second))
    }
}
