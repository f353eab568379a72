//! Full stops that end no sentence.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::settings::TokenSettings;
use super::spelling::Spelling;
use super::word::{Traits, Word};

pub(super) struct Abbreviation {
    /// In normal form, without their full stops.
    pieces: Vec<String>,
    /// The word that each piece stands for, if the pack says.
    pub meanings: Option<Vec<Word>>,
    pub kind: Kind,
}

/// Which of the pack's lists an abbreviation is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    NeverFinal,
    Final,
    BeforeNumber,
}

/// An abbreviation in a text.
pub(super) struct Abbreviated<'a> {
    /// Each piece, with its full stop.
    pub pieces: Vec<Range<usize>>,
    /// `None` for an initial or an ordinal.
    pub listed: Option<&'a Abbreviation>,
}

pub(super) struct Abbreviations {
    /// By first piece, longest first.
    listed: FxHashMap<String, Vec<Abbreviation>>,
    words_at_start: Vec<String>,
    not_initials: String,
    ordinal_dot: bool,
}

impl Abbreviations {
    pub fn new(settings: &TokenSettings, spelling: &Spelling) -> Self {
        let mut listed: FxHashMap<String, Vec<Abbreviation>> = FxHashMap::default();
        let lists = [
            (&settings.abbreviations, Kind::NeverFinal),
            (&settings.final_abbreviations, Kind::Final),
            (&settings.abbreviations_before_numbers, Kind::BeforeNumber),
        ];
        for (entry, kind) in lists.into_iter().flat_map(|(list, kind)| list.iter().map(move |entry| (entry, kind))) {
            let (short, long) = entry.split_once('=').unwrap_or((entry, ""));
            let pieces = short.split('.').map(str::trim).filter(|piece| !piece.is_empty());
            let pieces: Vec<String> = pieces.map(|piece| spelling.spell(piece).normal).collect();
            let meaning = |word| {
                let spelt = spelling.spell(word);
                Word::new(spelt.clean, spelt.normal, Traits::WORD)
            };
            let meanings = Some(long.split_whitespace().map(meaning).collect::<Vec<_>>())
                .filter(|words| words.len() == pieces.len());
            if let Some(first) = pieces.first() {
                let group = listed.entry(first.clone()).or_default();
                let place = group.partition_point(|other| other.pieces.len() >= pieces.len());
                group.insert(place, Abbreviation { pieces, meanings, kind });
            }
        }
        let words_at_start = settings.words_at_start.iter().map(|word| spelling.spell(word).normal).collect();
        Self { listed, words_at_start, not_initials: settings.not_initials.clone(), ordinal_dot: settings.ordinal_dot }
    }

    pub fn may_start(&self, normal: &str, clean: &str) -> bool {
        self.is_initial(clean) || self.is_ordinal(clean) || self.listed.contains_key(normal)
    }

    pub fn is_word_at_start(&self, word: &Word) -> bool {
        self.words_at_start.iter().any(|listed| **listed == *word.normal)
    }

    fn is_initial(&self, word: &str) -> bool {
        word.parse::<char>().is_ok_and(|letter| letter.is_uppercase() && !self.not_initials.contains(letter))
    }

    fn is_ordinal(&self, word: &str) -> bool {
        self.ordinal_dot && word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The abbreviation that starts with `word`, which lies at `bytes` of `text`.
    pub fn find(&self, text: &str, bytes: Range<usize>, word: &Word, spelling: &Spelling) -> Option<Abbreviated<'_>> {
        let stop_after =
            |end: usize| (text[end..].starts_with('.') && !text[end..].starts_with("..")).then_some(end + 1);
        let first = bytes.start..stop_after(bytes.end)?;
        let spelt_out = |abbreviation: &Abbreviation| {
            let mut pieces = vec![first.clone()];
            for wanted in &abbreviation.pieces[1..] {
                let rest = text[pieces.last()?.end..].trim_start();
                let start = text.len() - rest.len();
                let end = start + rest.find(|letter: char| !letter.is_alphabetic())?;
                (spelling.spell(&text[start..end]).normal == *wanted).then_some(())?;
                pieces.push(start..stop_after(end)?);
            }
            let before_number = text[pieces.last()?.end..].trim_start().starts_with(char::is_numeric);
            if abbreviation.kind == Kind::BeforeNumber && !before_number {
                return None;
            }
            Some(pieces)
        };
        let mut candidates = self.listed.get(&*word.normal).into_iter().flatten();
        let listed =
            candidates.find_map(|listed| Some(Abbreviated { pieces: spelt_out(listed)?, listed: Some(listed) }));
        let before_word = text[first.end..].trim_start().starts_with(char::is_alphabetic);
        let unlisted = before_word && (self.is_initial(&word.clean) || self.is_ordinal(&word.clean));
        match listed {
            Some(found) if found.pieces.len() > 1 || !unlisted => Some(found),
            _ => unlisted.then(|| Abbreviated { pieces: vec![first], listed: None }),
        }
    }
}
