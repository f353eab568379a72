//! The pack's abbreviations, and the words by which a full stop after one is judged.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::settings::TokenSettings;
use super::spelling::Spelling;
use super::word::{Traits, Word};

pub(super) struct Abbreviation {
    /// In normal form, without their full stops.
    pieces: Vec<String>,
    /// The word that each piece stands for, if the pack says.
    pub meanings: Option<Vec<Word>>,
    pub kind: AbbreviationKind,
    /// Whether the pack writes it with capitals alone, as `U.S.`
    pub in_capitals: bool,
}

/// Which of the pack's lists an abbreviation is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AbbreviationKind {
    NeverFinal,
    /// Ends a sentence before any capital.
    Final,
    /// Ends a sentence before one of the pack's openers.
    Doubtful,
    BeforeNumber,
}

/// Words in normal form.
type Words = FxHashSet<String>;

pub(super) struct Abbreviations {
    /// By first piece, longest first.
    listed: FxHashMap<String, Vec<Abbreviation>>,
    pub words_at_start: Words,
    pub openers: Words,
    pub ordinals_after: Words,
    pub ordinals_before: Words,
}

impl Abbreviation {
    fn new(entry: &str, kind: AbbreviationKind, spelling: &Spelling) -> Self {
        let (short, long) = entry.split_once('=').unwrap_or((entry, ""));
        let pieces = short.split('.').map(str::trim).filter(|piece| !piece.is_empty());
        let pieces: Vec<String> = pieces.map(|piece| spelling.spell(piece).normal).collect();
        let meaning = |word| {
            let spelt = spelling.spell(word);
            Word::new(spelt.clean, spelt.normal, Traits::WORD)
        };
        let meanings: Vec<Word> = long.split_whitespace().map(meaning).collect();
        let meanings = if meanings.len() == pieces.len() { Some(meanings) } else { None };
        Self { pieces, meanings, kind, in_capitals: !short.contains(char::is_lowercase) }
    }

    /// Each piece with its full stop, if the text goes on from `first` as this abbreviation does.
    fn pieces_from(
        &self,
        text: &str,
        first: Range<usize>,
        spelling: &Spelling,
    ) -> Option<Vec<Range<usize>>> {
        let mut end = first.end;
        let mut pieces = vec![first];
        for wanted in &self.pieces[1..] {
            let piece = piece_at(text, text.len() - text[end..].trim_start().len())?;
            if spelling.spell(&text[piece.start..piece.end - 1]).normal != *wanted {
                return None;
            }
            end = piece.end;
            pieces.push(piece);
        }
        if self.kind == AbbreviationKind::BeforeNumber
            && !text[end..].trim_start().starts_with(char::is_numeric)
        {
            return None;
        }
        Some(pieces)
    }
}

impl Abbreviations {
    pub fn new(settings: &TokenSettings, spelling: &Spelling) -> Self {
        let mut listed: FxHashMap<String, Vec<Abbreviation>> = FxHashMap::default();
        for (entries, kind) in [
            (&settings.abbreviations_before_numbers, AbbreviationKind::BeforeNumber),
            (&settings.abbreviations, AbbreviationKind::NeverFinal),
            (&settings.final_abbreviations, AbbreviationKind::Final),
            (&settings.doubtful_abbreviations, AbbreviationKind::Doubtful),
        ] {
            for entry in entries {
                let abbreviation = Abbreviation::new(entry, kind, spelling);
                let Some(first) = abbreviation.pieces.first() else { continue };
                let group = listed.entry(first.clone()).or_default();
                let place =
                    group.partition_point(|other| other.pieces.len() >= abbreviation.pieces.len());
                group.insert(place, abbreviation);
            }
        }
        let words = |list: &[String]| list.iter().map(|word| spelling.spell(word).normal).collect();
        Self {
            listed,
            words_at_start: words(&settings.words_at_start),
            openers: words(&settings.sentence_openers),
            ordinals_after: words(&settings.ordinals_after),
            ordinals_before: words(&settings.ordinals_before),
        }
    }

    pub fn may_start(&self, normal: &str) -> bool {
        self.listed.contains_key(normal)
    }

    /// The longest abbreviation that starts with the word `normal`, which lies at `first` with its
    /// full stop.
    pub fn find(
        &self,
        text: &str,
        first: Range<usize>,
        normal: &str,
        spelling: &Spelling,
    ) -> Option<(&Abbreviation, Vec<Range<usize>>)> {
        for listed in self.listed.get(normal)? {
            if let Some(pieces) = listed.pieces_from(text, first.clone(), spelling) {
                return Some((listed, pieces));
            }
        }
        None
    }
}

/// Whether a full stop, and not an ellipsis, stands at `at`.
pub(super) fn is_full_stop(text: &str, at: usize) -> bool {
    text[at..].starts_with('.') && !text[at..].starts_with("..")
}

/// The letters that start at `start` and the full stop after them.
pub(super) fn piece_at(text: &str, start: usize) -> Option<Range<usize>> {
    let end = start + text[start..].find(|letter: char| !letter.is_alphabetic())?;
    if end > start && is_full_stop(text, end) { Some(start..end + 1) } else { None }
}
