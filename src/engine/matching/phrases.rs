//! The phrases that a lexicon proposes to a model: its entries with their variants, and short
//! clauses that it lacks.

use smallvec::{SmallVec, smallvec};

use super::lexicon::LexiconHit;
use crate::engine::focus::Focus;
use crate::engine::program::lexicon::Lexicon;
use crate::engine::program::variants::{COMMA, Marks, Variant};
use crate::engine::scan::Scan;
use crate::syntax::Slot;
use crate::text::{Document, Span, Traits, Unit};

impl Lexicon {
    /// The entry of which a span's words are a spelling or a variant, and whose condition holds
    /// there.
    pub fn entry_at(&self, scan: &Scan, span: Span) -> Option<usize> {
        let core = scan.document.core(span);
        self.entries_spelt(scan.document, core).find(|&entry| {
            self.unmet_condition(scan, &LexiconHit { entry, parts: smallvec![core] }).is_none()
        })
    }

    /// A span as a phrase, with its entry if it is listed.
    pub fn phrase_at(&self, scan: &Scan, span: Span) -> Focus {
        self.phrase(span, self.entry_at(scan, span))
    }

    /// A span as a phrase that matches this entry, or none.
    pub fn phrase(&self, span: Span, entry: Option<usize>) -> Focus {
        Focus::Phrase(span, entry.map(|entry| (self.number, entry)))
    }

    /// Adds a sentence's listed phrases, which do not overlap. Of a paired entry, the first part
    /// stands for all.
    pub fn add_listed(&self, scan: &Scan, sentence: Span, phrases: &mut Vec<Focus>) {
        if !self.variants.has_rules() {
            let listed = |hit: LexiconHit| self.phrase(hit.parts[0], Some(hit.entry));
            phrases.extend(scan.hits(self.number, sentence).map(listed));
            return;
        }
        let mut start = sentence.start;
        while start < sentence.end {
            match self.variant_at(scan, Span::new(start, sentence.end)) {
                Some(Variant { end, entry, .. }) => {
                    phrases.push(self.phrase(Span::new(start, end), Some(entry as usize)));
                    start = end;
                }
                None => start += 1,
            }
        }
    }

    /// The longest variant that opens `ahead` and stands.
    #[inline]
    fn variant_at(&self, scan: &Scan, ahead: Span) -> Option<Variant> {
        let (document, first) = (scan.document, scan.document.token(ahead.start));
        if !first.is_word() || first.traits.has(Traits::CLITIC) || !self.variants.may_open(first) {
            return None;
        }
        let stands = |variant: &Variant| {
            let hit = LexiconHit {
                entry: variant.entry as usize,
                parts: smallvec![Span::new(ahead.start, variant.end)],
            };
            let parts_a_word =
                variant.end < ahead.end && document.token(variant.end).traits.has(Traits::CLITIC);
            !parts_a_word && self.objection(scan, &hit).is_none()
        };
        let mut variants = self.variants.at_start_of(document, ahead, Marks::None);
        if !self.variants.patterned.is_empty() {
            self.add_patterned(scan, ahead, &mut variants);
        }
        if let Some(found) = variants.into_iter().find(stands) {
            return Some(found);
        }
        // Only particles that are no entry themselves reach over a comma: `Oh yes, of course` is
        // two phrases.
        if !self.variants.is_optional(Slot::Start, first) {
            return None;
        }
        let clause = document.enclosing(Unit::Clause, ahead.start);
        if document.core(clause).start != ahead.start || !self.is_particles(document, clause) {
            return None;
        }
        let ends_clause = |variant: &Variant| {
            document.core(document.enclosing(Unit::Clause, variant.end - 1)).end == variant.end
        };
        self.variants
            .at_start_of(document, ahead, Marks::CommaAfterParticles)
            .into_iter()
            .filter(ends_clause)
            .find(stands)
    }

    /// Adds the matches of entries with slots, with any optional words at their edges.
    fn add_patterned(&self, scan: &Scan, ahead: Span, variants: &mut SmallVec<[Variant; 4]>) {
        const MOST_PARTICLES: u32 = 3;
        let is_optional = |slot, token| {
            token < ahead.end && self.variants.is_optional(slot, scan.document.token(token))
        };
        for start in ahead.start..ahead.end.min(ahead.start + MOST_PARTICLES + 1) {
            for hit in self.candidates(scan, start, ahead.end) {
                if self.variants.patterned.contains(&(hit.entry as u32)) {
                    let end = hit.span().end + u32::from(is_optional(Slot::End, hit.span().end));
                    variants.push(Variant {
                        end,
                        entry: hit.entry as u32,
                        distance: start - ahead.start,
                    });
                }
            }
            if !is_optional(Slot::Start, start) {
                break;
            }
        }
        variants.sort_by_key(|variant| (std::cmp::Reverse(variant.end), variant.distance));
    }

    /// Adds a sentence's clauses of at most `longest` words that its `listed` phrases do not cover,
    /// each with the particles before it. Words that spell an entry are left out, since its
    /// condition or an exclusion refused them.
    pub fn add_unlisted(
        &self,
        document: &Document,
        sentence: Span,
        longest: u32,
        listed: &[Focus],
        phrases: &mut Vec<Focus>,
    ) {
        let mut particles_start = None;
        for clause in document.units_in(Unit::Clause, sentence) {
            let (start, words) = (particles_start.take(), document.word_count(clause));
            if words == 0 || words > longest {
                continue;
            }
            let core = document.core(clause);
            let first = listed.partition_point(|phrase| phrase.span().end <= core.start);
            let inside =
                listed[first..].iter().map(Focus::span).take_while(|span| span.start < core.end);
            let covered: u32 = inside
                .map(|span| {
                    document
                        .word_count(Span::new(span.start.max(core.start), span.end.min(core.end)))
                })
                .sum();
            if covered == words {
                continue;
            }
            let start = start.unwrap_or(core.start);
            if self.is_particles(document, core) {
                if let [mark] = document.tokens(Span::new(core.end, clause.end))
                    && mark.key == COMMA
                {
                    particles_start = Some(start);
                }
            } else if self.entry_of(document, core).is_none() {
                phrases.push(Focus::Phrase(Span::new(start, core.end), None));
            }
        }
    }

    /// Whether every word of a span is one that may open a variant.
    fn is_particles(&self, document: &Document, span: Span) -> bool {
        document
            .tokens(span)
            .iter()
            .all(|token| !token.is_word() || self.variants.is_optional(Slot::Start, token))
    }
}
