//! Matches all the entries of a lexicon in one pass over a sentence.

use crate::engine::program::needed_words::NeededWords;
use std::cell::OnceCell;

use smallvec::SmallVec;

use crate::engine::context::Context;
use crate::engine::focus::Focus;
use crate::engine::program::expression::Expr;
use crate::engine::program::lexicon::{Exclusion, Lexicon};
use crate::engine::program::selector::Selector;
use crate::engine::scan::{Part, Scan};
use crate::text::{Span, Traits, Unit};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LexiconHit {
    pub entry: usize,
    pub parts: SmallVec<[Span; 2]>,
}

impl LexiconHit {
    pub fn touches(&self, span: Span) -> bool {
        self.parts.iter().any(|part| part.overlaps(span))
    }

    pub fn span(&self) -> Span {
        Span::new(self.parts[0].start, self.parts[self.parts.len() - 1].end)
    }
}

/// What cancels a match, whatever else matches there.
pub enum Objection<'p> {
    Condition(&'p Expr),
    Exclusion(&'p Exclusion),
}

impl Selector {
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
            if let Some(parts) = self.entries[entry].matcher.pieces_from(scan, start, limit) {
                hits.push(LexiconHit { entry, parts });
            }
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

    /// The entry's own condition, if it fails on a match.
    pub fn unmet_condition(&self, scan: &Scan, hit: &LexiconHit) -> Option<&Expr> {
        let condition = self.entries[hit.entry].condition.as_ref()?;
        let focus = Focus::Phrase(hit.span(), None);
        if condition.holds(&Context::new(scan, &focus)) { None } else { Some(condition) }
    }

    /// The entry's condition, or else the first exclusion, that cancels a match.
    pub fn objection(&self, scan: &Scan, hit: &LexiconHit) -> Option<Objection<'_>> {
        if let Some(condition) = self.unmet_condition(scan, hit) {
            return Some(Objection::Condition(condition));
        }
        if self.exclusions.is_empty() {
            return None;
        }
        let focus = Focus::Phrase(hit.span(), None);
        let words = NeededWords::present_at(scan.document, &focus);
        let cancels = |exclusion: &&Exclusion| {
            words.allow(&exclusion.needed_words)
                && exclusion.condition.holds(&Context::new(scan, &focus))
        };
        self.exclusions.iter().find(cancels).map(Objection::Exclusion)
    }

    /// Takes the best match that stands at each token, from left to right.
    fn search(&self, scan: &Scan, sentence: Span) -> Box<[Part]> {
        let mut parts: Vec<Part> = Vec::new();
        // The later pieces of paired entries. What lies in the gaps is searched like any other
        // text.
        let mut reserved: SmallVec<[Span; 2]> = SmallVec::new();
        let mut start = sentence.start;
        while start < sentence.end {
            let Some(hit) = self.best_at(scan, Span::new(start, sentence.end), &reserved) else {
                start += 1;
                continue;
            };
            for (index, piece) in (0..).zip(&hit.parts) {
                let span = scan.core_or_marks(*piece);
                parts.push(Part { span, entry: hit.entry as u32, index, anchor: start });
            }
            reserved.extend_from_slice(&hit.parts[1..]);
            start = hit.parts[0].end;
        }
        parts.sort_by_key(|part| part.span.start);
        parts.into()
    }

    #[inline]
    fn best_at(&self, scan: &Scan, ahead: Span, reserved: &[Span]) -> Option<LexiconHit> {
        let entries = self.index.entries_at(self.number, scan, ahead);
        if entries.is_empty() || scan.document.token(ahead.start).traits.has(Traits::CLITIC) {
            return None;
        }
        self.matches_of(&entries, scan, ahead.start, ahead.end).into_iter().find(|hit| {
            !reserved.iter().any(|taken| hit.touches(*taken)) && self.objection(scan, hit).is_none()
        })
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

impl<'a> Scan<'a> {
    /// The parts of a lexicon's matches in the sentence that holds `token`, in order.
    #[inline]
    pub fn parts_around(&self, lexicon: usize, token: u32) -> &[Part] {
        let document = self.document;
        let sentences = || document.index_of(Unit::Sentence, document.whole().end - 1) as usize + 1;
        let by_sentence = self.parts[lexicon].get_or_init(|| vec![OnceCell::new(); sentences()]);
        by_sentence[document.index_of(Unit::Sentence, token) as usize].get_or_init(|| {
            self.program.lexicons[lexicon].search(self, document.enclosing(Unit::Sentence, token))
        })
    }
}
