//! Regular variants of a lexicon's entries: optional words, and words that stand for one another.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lexicon::Lexicon;
use super::statistics::text_key;
use crate::syntax::Slot;
use crate::text::{Document, Span, Token, Traits, mix};

/// Longer stretches are no variant of anything.
const LONGEST: u32 = 12;
/// Each doubles the forms to try.
const MOST_OPTIONAL: usize = 5;

#[derive(Debug, Clone)]
pub(super) struct OptionalWord {
    pub slot: Slot,
    pub key: u64,
    pub clitic: bool,
    /// As the rule file has it.
    pub text: String,
}

#[derive(Debug, Clone)]
pub(super) struct Swap {
    pub usual_key: u64,
    pub variant: String,
    pub usual: String,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Variants {
    pub optional: Vec<OptionalWord>,
    /// By the variant's key.
    pub swaps: FxHashMap<u64, Swap>,
}

/// A word's key, its usual form's key, and its bit among the optional words, or 0.
type Reduced = SmallVec<[(u64, u64, u32); 8]>;

impl Variants {
    /// The words that a variant may have and its entry not.
    pub fn keys(&self) -> impl Iterator<Item = u64> {
        self.optional.iter().map(|word| word.key).chain(self.swaps.keys().copied())
    }

    fn reduce(&self, document: &Document, span: Span) -> Reduced {
        let words: SmallVec<[_; 8]> = document.tokens(span).iter().filter(|token| token.is_word()).collect();
        let fits = |at: usize, slot: Slot| {
            let clitic = words[at].traits.has(Traits::CLITIC);
            self.optional.iter().any(|word| word.slot == slot && word.key == words[at].key && word.clitic == clitic)
        };
        let leading = (0..words.len()).take_while(|at| fits(*at, Slot::Start)).count();
        let trailing = words.len() - (0..words.len()).rev().take_while(|at| fits(*at, Slot::End)).count();
        let mut bits = (0..MOST_OPTIONAL).map(|bit| 1 << bit);
        let describe = |at: usize| {
            let is_optional = at < leading || at >= trailing || at > 0 && fits(at, Slot::Inside);
            let bit = if is_optional { bits.next().unwrap_or(0) } else { 0 };
            (words[at].key, self.swaps.get(&words[at].key).map_or(words[at].key, |swap| swap.usual_key), bit)
        };
        (0..words.len()).map(describe).collect()
    }
}

impl Lexicon {
    /// The entry of which a span's words are a spelling or a variant: the one that needs fewest words left out.
    pub fn entry_of(&self, document: &Document, span: Span) -> Option<usize> {
        let is_known = |token: &Token| !token.is_word() || self.vocabulary.contains(&token.key);
        if span.len() > 2 * LONGEST
            || document.word_count(span) > LONGEST
            || !document.tokens(span).iter().all(is_known)
        {
            return None;
        }
        if let Some(entry) = self.by_words.get(&text_key(document, span)) {
            return Some(*entry as usize);
        }
        let words = self.variants.reduce(document, span);
        let optional = words.iter().fold(0, |all, (_, _, bit)| all | bit);
        let lookup = |left_out: u32| {
            let kept = words.iter().filter(|(_, _, bit)| bit & left_out == 0);
            let (typed, usual) =
                kept.fold((0, 0), |(typed, usual), (own, other, _)| (mix(typed, *own), mix(usual, *other)));
            Some((left_out.count_ones(), *self.by_words.get(&typed).or_else(|| self.by_words.get(&usual))?))
        };
        (0..=optional).filter_map(lookup).min_by_key(|(left_out, _)| *left_out).map(|(_, entry)| entry as usize)
    }

    /// The form under which a span and its variants are listed. Outside the lexicon, that is the span without its
    /// optional words, as long as two words are left.
    pub fn headword(&self, document: &Document, span: Span) -> String {
        if let Some(entry) = self.entry_of(document, span) {
            return self.entries[entry].headword.text.clone();
        }
        let tokens = document.tokens(span).iter().filter(|token| token.is_word());
        let kept = tokens.zip(self.variants.reduce(document, span)).filter(|(_, (_, _, bit))| *bit == 0);
        let kept: Vec<_> = kept.map(|(token, _)| token).collect();
        if kept.len() < 2 || kept.iter().any(|token| token.traits.has(Traits::CLITIC)) {
            return document.normal_text(span);
        }
        let usual = kept
            .iter()
            .map(|token| self.variants.swaps.get(&token.key).map_or(&*document.word(token).normal, |swap| &swap.usual));
        usual.collect::<Vec<_>>().join(" ")
    }

    /// The forms that one rule of variation makes of a phrase.
    pub fn variants_of(&self, phrase: &str) -> Vec<String> {
        let words: Vec<&str> = phrase.split_whitespace().collect();
        let Some((first, rest)) = words.split_first() else { return Vec::new() };
        let mut forms = Vec::new();
        for word in &self.variants.optional {
            let bare = word.text.trim_start_matches('-');
            if phrase.split([' ', '-']).any(|own| own == bare) {
                continue;
            }
            let attached = if word.clitic { word.text.clone() } else { format!(" {}", word.text) };
            forms.push(match word.slot {
                Slot::Start => format!("{} {phrase}", word.text),
                Slot::End => format!("{phrase}{attached}"),
                Slot::Inside => format!("{first}{attached} {}", rest.join(" ")).trim_end().to_owned(),
            });
        }
        let mut swaps: Vec<&Swap> = self.variants.swaps.values().collect();
        swaps.sort_by_key(|swap| &swap.variant);
        let swapped = |word: &&str| {
            swaps
                .iter()
                .find(|swap| swap.usual == *word)
                .map_or_else(|| (*word).to_owned(), |swap| swap.variant.clone())
        };
        forms.extend(Some(words.iter().map(swapped).collect::<Vec<_>>().join(" ")).filter(|form| form != phrase));
        forms.dedup();
        forms
    }
}
