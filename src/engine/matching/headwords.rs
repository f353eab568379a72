//! From words in a text to the entry that they spell, and from an entry to its variants.

use smallvec::SmallVec;

use crate::engine::program::lexicon::Lexicon;
use crate::engine::program::variants::LONGEST;
use crate::engine::program::variants::{Marks, Swap};
use crate::syntax::Slot;
use crate::text::{Document, Span, Token, Traits};

impl Lexicon {
    /// The entries of which a span's words are a spelling or a variant, the nearest first.
    pub fn entries_spelt(&self, document: &Document, span: Span) -> impl Iterator<Item = usize> {
        let core = document.core(span);
        let is_known =
            |token: &Token| !token.is_word() || self.variants.roles.contains_key(&token.key);
        let may_be_listed = core.len() <= LONGEST && document.tokens(core).iter().all(is_known);
        let found = if may_be_listed {
            self.variants.at_start_of(document, core, Marks::Any)
        } else {
            SmallVec::new()
        };
        found
            .into_iter()
            .take_while(move |variant| variant.end == core.end)
            .map(|variant| variant.entry as usize)
    }

    /// The entry of which a span's words are a spelling or a variant, whatever its context.
    pub fn entry_of(&self, document: &Document, span: Span) -> Option<usize> {
        self.entries_spelt(document, span).next()
    }

    /// The form under which a span and its variants are listed. Outside the lexicon, that is the
    /// span without its optional words, as long as two words are left.
    pub fn headword(&self, document: &Document, span: Span) -> String {
        if let Some(entry) = self.entry_of(document, span) {
            return self.entries[entry].headword.text.clone();
        }
        let variants = &self.variants;
        let words: Vec<&Token> =
            document.tokens(span).iter().filter(|token| token.is_word()).collect();
        let start = words.iter().take_while(|word| variants.is_optional(Slot::Start, word)).count();
        let end = words.len()
            - words.iter().rev().take_while(|word| variants.is_optional(Slot::End, word)).count();
        let is_kept = |at: &usize| *at == 0 || !variants.is_optional(Slot::Inside, words[*at]);
        let kept: Vec<&Token> = (start..end).filter(is_kept).map(|at| words[at]).collect();
        if kept.len() < 2 || kept.iter().any(|token| token.traits.has(Traits::CLITIC)) {
            return document.normal_text(span);
        }
        let usual = |token: &&Token| {
            let key = variants.roles.get(&token.key).and_then(|role| role.usual);
            let swap = variants.swaps.iter().find(|swap| Some(swap.usual_key) == key);
            swap.map_or(&*document.word(token).normal, |swap| &swap.usual)
        };
        kept.iter().map(usual).collect::<Vec<_>>().join(" ")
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
                Slot::Inside => {
                    format!("{first}{attached} {}", rest.join(" ")).trim_end().to_owned()
                }
            });
        }
        let mut swaps: Vec<&Swap> = self.variants.swaps.iter().collect();
        swaps.sort_by_key(|swap| &swap.variant);
        let swapped = |word: &&str| {
            swaps
                .iter()
                .find(|swap| swap.usual == *word)
                .map_or_else(|| (*word).to_owned(), |swap| swap.variant.clone())
        };
        forms.extend(
            Some(words.iter().map(swapped).collect::<Vec<_>>().join(" "))
                .filter(|form| form != phrase),
        );
        forms.dedup();
        forms
    }
}
