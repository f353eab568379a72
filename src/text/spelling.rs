//! From a word as typed to the form that rules see.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::characters::{CharSet, JOINERS, is_emoji_style};

/// The `spelling` section of a pack.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpellingSettings {
    /// The language's own letters, in lower case. Needed only with `lookalikes`.
    pub alphabet: String,
    /// Marks that are dropped once letters are composed, such as stress.
    pub ignore: String,
    /// Foreign letters that stand for the language's own inside one of its words.
    pub lookalikes: BTreeMap<char, char>,
    /// Obsolete letters and their replacements.
    pub letters: BTreeMap<char, String>,
    /// Obsolete word endings and their replacements.
    pub endings: BTreeMap<String, String>,
    /// Letters that writers often replace: the analyser sees them, and matching does not.
    pub fold: BTreeMap<char, String>,
    /// Words that, typed with a folded letter, never match their folded spelling.
    pub keep_apart: Vec<String>,
    /// The letters, in lower case, that writers repeat to draw a word out.
    pub drawl: String,
    /// Obsolete words, `*endings` and `beginnings*`, and what may replace each in a word that is
    /// not known.
    pub old_forms: BTreeMap<String, Vec<String>>,
}

/// The two normal forms of a word.
pub struct Spelt {
    /// Case and folded letters are kept.
    pub clean: String,
    /// What matching compares.
    pub normal: String,
    /// Whether the word is on the `keep_apart` list.
    pub kept_apart: bool,
}

pub struct Spelling {
    settings: SpellingSettings,
    alphabet: CharSet,
    /// The small letters that no setting changes.
    plain_letters: CharSet,
    /// Characters without which a word needs no cleaning.
    suspect: CharSet,
    folded: CharSet,
    drawled: CharSet,
}

/// Characters that only steer line breaking or direction.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
    )
}

fn in_both_cases(small: char) -> impl Iterator<Item = char> {
    small.to_uppercase().chain([small])
}

impl Spelling {
    pub fn new(settings: SpellingSettings) -> Self {
        let alphabet = settings.alphabet.chars().flat_map(in_both_cases).collect();
        let obsolete = settings.letters.keys().copied().flat_map(in_both_cases);
        let suspect: CharSet = settings
            .ignore
            .chars()
            .chain(settings.lookalikes.keys().copied())
            .chain(obsolete)
            .collect();
        let folded: CharSet = settings.fold.keys().copied().collect();
        let is_plain = |letter: &char| {
            letter.is_lowercase() && !suspect.contains(*letter) && !folded.contains(*letter)
        };
        let plain_letters = settings.alphabet.chars().chain('a'..='z').filter(is_plain).collect();
        let drawled = settings.drawl.chars().flat_map(in_both_cases).collect();
        Self { settings, alphabet, plain_letters, suspect, folded, drawled }
    }

    pub fn spell(&self, typed: &str) -> Spelt {
        if self.is_plain(typed) {
            return Spelt { clean: typed.to_owned(), normal: typed.to_owned(), kept_apart: false };
        }
        let mut clean = self.clean(typed).into_owned();
        if clean.contains('-') {
            clean = without_stretching(&clean);
        }
        let mut lower = super::characters::lower_case(&clean);
        let ending = self
            .settings
            .endings
            .iter()
            .find(|(old, _)| lower.len() > old.len() && lower.ends_with(*old));
        if let Some((old, new)) = ending {
            // Counted in letters, since a capital may differ in bytes from its small form.
            for form in [&mut clean, &mut lower] {
                let cut = form
                    .char_indices()
                    .rev()
                    .take(old.chars().count())
                    .last()
                    .map_or(form.len(), |(at, _)| at);
                form.replace_range(cut.., new);
            }
        }
        if !lower.chars().any(|letter| self.folded.contains(letter)) {
            return Spelt { clean, normal: lower, kept_apart: false };
        }
        Spelt {
            clean,
            normal: self.fold(&lower),
            kept_apart: self.settings.keep_apart.contains(&lower),
        }
    }

    /// The normal form of a word that the analyser gave, which is seldom anything but the word
    /// itself.
    pub fn normal(&self, word: String) -> String {
        if self.is_plain(&word) { word } else { self.spell(&word).normal }
    }

    /// Whether a word is its own normal form, as most are.
    fn is_plain(&self, word: &str) -> bool {
        word.chars().all(|letter| self.plain_letters.contains(letter))
            && !self.settings.endings.keys().any(|old| word.ends_with(old))
    }

    /// `text` with the letters that matching does not see replaced.
    pub fn fold(&self, text: &str) -> String {
        if !text.chars().any(|letter| self.folded.contains(letter)) {
            return text.to_owned();
        }
        let mut folded = String::with_capacity(text.len());
        for letter in text.chars() {
            match self.settings.fold.get(&letter) {
                Some(replacement) => folded.push_str(replacement),
                None => folded.push(letter),
            }
        }
        folded
    }

    pub(super) fn old_forms(&self) -> &BTreeMap<String, Vec<String>> {
        &self.settings.old_forms
    }

    pub(super) fn has_drawl(&self) -> bool {
        !self.settings.drawl.is_empty()
    }

    pub(super) fn is_drawled(&self, letter: char) -> bool {
        self.drawled.contains(letter)
    }

    /// Whether a normal form has a drawled letter twice in a row, or any three times. It spares
    /// most words more work.
    pub(super) fn may_be_drawn_out(&self, normal: &str) -> bool {
        if !self.has_drawl() {
            return false;
        }
        let mut before = [' '; 2];
        for letter in normal.chars() {
            if letter == before[1] && (letter == before[0] || self.is_drawled(letter)) {
                return true;
            }
            before = [before[1], letter];
        }
        false
    }

    /// Whether `text` has a letter of the language's own alphabet.
    pub fn has_own_letter(&self, text: &str) -> bool {
        text.chars().any(|letter| self.alphabet.contains(letter))
    }

    /// `word` in the language's own letters, if it has a foreign one and all of those are
    /// lookalikes.
    pub fn without_lookalikes(&self, word: &str) -> Option<String> {
        let own = |letter: char| match self.settings.lookalikes.get(&letter) {
            Some(own) => Some(*own),
            None => (!letter.is_ascii_alphabetic()).then_some(letter),
        };
        if !word.chars().any(|letter| self.suspect.contains(letter)) {
            return None;
        }
        let mended: String = word.chars().map(own).collect::<Option<_>>()?;
        if mended == word { None } else { Some(mended) }
    }

    fn clean<'a>(&self, typed: &'a str) -> Cow<'a, str> {
        let plain = |letter: char| {
            (letter.is_ascii() || self.alphabet.contains(letter)) && !self.suspect.contains(letter)
        };
        if typed.chars().all(plain) {
            return Cow::Borrowed(typed);
        }
        let mut composed: String = typed
            .chars()
            .filter(|letter| !is_invisible(*letter) && !is_emoji_style(*letter))
            .nfc()
            .collect();
        // A word with none of the language's own letters may really be foreign.
        if self.has_own_letter(&composed)
            && let Some(mended) = self.without_lookalikes(&composed)
        {
            composed = mended;
        }
        let mut clean = String::with_capacity(typed.len());
        for letter in composed.trim_end_matches(JOINERS).chars() {
            if self.settings.ignore.contains(letter) {
                continue;
            }
            let lower = letter.to_lowercase().next().unwrap_or(letter);
            match (letter, self.settings.letters.get(&lower)) {
                (_, Some(modern)) if lower == letter => clean.push_str(modern),
                (_, Some(modern)) => clean.push_str(&modern.to_uppercase()),
                ('\u{2010}' | '\u{2011}', None) => clean.push('-'),
                ('’' | 'ʼ', None) => clean.push('\''),
                (_, None) => clean.push(letter),
            }
        }
        Cow::Owned(clean)
    }
}

/// Drops the hyphenated pieces that only draw out or stammer a neighbouring letter: `no-o-o`,
/// `ye-e-es`, `n-no`.
fn without_stretching(word: &str) -> String {
    let repeats = |piece: &str, letter: Option<char>| {
        letter.is_some_and(|letter| {
            letter.is_alphabetic()
                && !piece.is_empty()
                && piece.chars().all(|own| own.to_lowercase().eq(letter.to_lowercase()))
        })
    };
    let mut kept: Vec<String> = Vec::new();
    let mut is_drawn_out = false;
    for piece in word.split('-') {
        let Some(last) = kept.last_mut() else {
            kept.push(piece.to_owned());
            continue;
        };
        let letter = last.chars().next_back();
        if repeats(piece, letter) {
            is_drawn_out = true;
            continue;
        }
        if repeats(last, piece.chars().next()) {
            piece.clone_into(last);
        } else if is_drawn_out && !piece.is_empty() {
            // The word goes on after the drawl, perhaps with the same letter once more.
            last.push_str(
                piece.trim_start_matches(|first: char| {
                    repeats(first.encode_utf8(&mut [0; 4]), letter)
                }),
            );
        } else {
            kept.push(piece.to_owned());
        }
        is_drawn_out = false;
    }
    kept.join("-")
}
