//! A compiled lexicon, all of whose entries are matched in one pass over a sentence.

use std::sync::Arc;

use smallvec::SmallVec;

use super::entry_index::{EntryIndex, word_key};
use super::expression::Expr;
use super::matcher::Matcher;
use super::scan::{Context, Focus, Scan};
use super::variants::Variants;
use crate::syntax::{At, Example, Name};
use crate::text::{Span, Traits, Unit, key_of};

/// A string with its key.
#[derive(Debug, Clone)]
pub struct Label {
    pub text: String,
    pub(super) key: u64,
}

impl Label {
    pub(super) fn new(text: &str) -> Self {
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
    pub(super) matcher: Matcher,
    pub(super) condition: Option<Expr>,
}

impl LexiconEntry {
    pub fn matcher(&self) -> &Matcher {
        &self.matcher
    }

    pub fn condition(&self) -> Option<&Expr> {
        self.condition.as_ref()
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
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, Default)]
pub struct Lexicon {
    pub name: String,
    pub entries: Vec<LexiconEntry>,
    pub exclusions: Vec<Exclusion>,
    pub(super) variants: Variants,
    /// Its place among the program's lexicons.
    pub(super) number: usize,
    index: EntryIndex,
}

/// An unbroken piece of an entry's match.
#[derive(Debug, Clone, Copy)]
pub(super) struct Part {
    pub span: Span,
    pub entry: u32,
    /// Which piece of a paired entry this is.
    pub index: u32,
    /// Where the match's first piece starts.
    anchor: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LexiconHit {
    pub entry: usize,
    pub parts: SmallVec<[Span; 2]>,
}

impl LexiconHit {
    pub fn span(&self) -> Span {
        Span::new(self.parts[0].start, self.parts[self.parts.len() - 1].end)
    }
}

/// A lexicon, or some of its entries.
#[derive(Debug, Clone)]
pub(super) struct Selector {
    pub lexicon: usize,
    pub entries: Option<Arc<[bool]>>,
}

impl Selector {
    #[inline]
    pub fn takes(&self, entry: u32) -> bool {
        self.entries.as_ref().is_none_or(|chosen| chosen[entry as usize])
    }

    #[inline]
    pub fn end_of_part_at(&self, scan: &Scan, token: u32) -> Option<u32> {
        let parts = scan.parts_around(self.lexicon, token);
        let part = &parts[parts.binary_search_by_key(&token, |part| part.span.start).ok()?];
        self.takes(part.entry).then_some(part.span.end)
    }

    /// The chosen entry of which a span's words are a spelling or a variant.
    #[inline]
    pub fn entry_of(&self, context: &Context, span: Span) -> Option<usize> {
        let lexicon = &context.scan.program.lexicons[self.lexicon];
        let entry =
            self.entry_in_focus(context, span).or_else(|| lexicon.entry_at(context.scan, span))?;
        self.takes(entry as u32).then_some(entry)
    }

    /// The entry of the phrase being labelled, if `span` is that phrase and the entry is this
    /// lexicon's.
    #[inline]
    pub fn entry_in_focus(&self, context: &Context, span: Span) -> Option<usize> {
        match *context.focus {
            Focus::Phrase(own, Some((lexicon, entry)))
                if own == span && lexicon == self.lexicon =>
            {
                Some(entry)
            }
            _ => None,
        }
    }

    /// The chosen parts that reach into a span.
    pub fn parts_in<'s>(&'s self, scan: &'s Scan, span: Span) -> impl Iterator<Item = &'s Part> {
        let sentences = scan.document.units_in(Unit::Sentence, span);
        let parts =
            sentences.flat_map(move |sentence| scan.parts_around(self.lexicon, sentence.start));
        parts.filter(move |part| part.span.overlaps(span) && self.takes(part.entry))
    }
}

impl Lexicon {
    pub(super) fn new(name: &str, number: usize) -> Self {
        Self { name: name.to_owned(), number, ..Self::default() }
    }

    /// Files an entry under the words or lemmas that can start it.
    pub(super) fn index(&mut self, entry: u32) {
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

    /// Every entry's match at a token, best first: the one with most tokens, then the one listed
    /// first. Of entries with one headword, one with a condition comes first.
    pub fn candidates(&self, scan: &Scan, start: u32, limit: u32) -> SmallVec<[LexiconHit; 2]> {
        self.matches_of(
            &self.index.entries_at(self.number, scan, Span::new(start, limit)),
            scan,
            start,
            limit,
        )
    }

    fn matches_of(
        &self,
        entries: &[u32],
        scan: &Scan,
        start: u32,
        limit: u32,
    ) -> SmallVec<[LexiconHit; 2]> {
        let mut hits: SmallVec<[LexiconHit; 2]> = SmallVec::new();
        for entry in entries.iter().map(|entry| *entry as usize) {
            let parts = self.entries[entry].matcher.pieces_from(scan, start, limit);
            hits.extend(parts.map(|parts| LexiconHit { entry, parts }));
        }
        hits.sort_by_key(|hit| {
            let tokens: u32 = hit.parts.iter().map(|part| part.len()).sum();
            let own = &self.entries[hit.entry];
            let first_listed = entries
                .iter()
                .position(|entry| self.entries[*entry as usize].headword.key == own.headword.key);
            (std::cmp::Reverse(tokens), first_listed, own.condition.is_none())
        });
        hits
    }

    /// Whether the entry's own condition lets a match stand.
    pub fn allows(&self, scan: &Scan, hit: &LexiconHit) -> bool {
        let focus = Focus::Phrase(hit.span(), None);
        self.entries[hit.entry]
            .condition
            .as_ref()
            .is_none_or(|condition| condition.holds(&Context::new(scan, &focus)))
    }

    /// The first rule that cancels a match.
    pub fn exclusion_of(&self, scan: &Scan, hit: &LexiconHit) -> Option<&Exclusion> {
        let focus = Focus::Phrase(hit.span(), None);
        self.exclusions
            .iter()
            .find(|exclusion| exclusion.condition.holds(&Context::new(scan, &focus)))
    }

    pub(super) fn search(&self, scan: &Scan, sentence: Span) -> Box<[Part]> {
        let document = scan.document;
        let mut parts: Vec<Part> = Vec::new();
        // The later pieces of paired entries. What lies in the gaps is searched like any other
        // text.
        let mut reserved: SmallVec<[Span; 2]> = SmallVec::new();
        let mut start = sentence.start;
        while start < sentence.end {
            let entries = self.index.entries_at(self.number, scan, Span::new(start, sentence.end));
            let may_start =
                !entries.is_empty() && !document.token(start).traits.has(Traits::CLITIC);
            let is_free = |hit: &LexiconHit| {
                !hit.parts.iter().any(|part| reserved.iter().any(|taken| taken.overlaps(*part)))
            };
            let stands = |hit: &LexiconHit| {
                is_free(hit) && self.allows(scan, hit) && self.exclusion_of(scan, hit).is_none()
            };
            let candidates =
                may_start.then(|| self.matches_of(&entries, scan, start, sentence.end));
            let Some(hit) = candidates.and_then(|candidates| candidates.into_iter().find(stands))
            else {
                start += 1;
                continue;
            };
            for (index, piece) in (0..).zip(&hit.parts) {
                let span =
                    Some(document.core(*piece)).filter(|core| !core.is_empty()).unwrap_or(*piece);
                parts.push(Part { span, entry: hit.entry as u32, index, anchor: start });
            }
            reserved.extend_from_slice(&hit.parts[1..]);
            start = hit.parts[0].end;
        }
        parts.sort_by_key(|part| part.span.start);
        parts.into()
    }
}

impl Scan<'_> {
    /// A lexicon's matches in the sentences that reach into `within`, in order.
    pub fn hits(&self, lexicon: usize, within: Span) -> impl Iterator<Item = LexiconHit> {
        self.document.units_in(Unit::Sentence, within).flat_map(move |sentence| {
            let parts = self.parts_around(lexicon, sentence.start);
            parts.iter().enumerate().filter(|(_, part)| part.index == 0).map(move |(at, first)| {
                LexiconHit {
                    entry: first.entry as usize,
                    parts: parts[at..]
                        .iter()
                        .filter(|part| part.anchor == first.anchor)
                        .map(|part| part.span)
                        .collect(),
                }
            })
        })
    }
}
