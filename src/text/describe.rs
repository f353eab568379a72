//! From a piece of text in its role to a word type. This runs once for each, so it may ask the
//! dictionary.

use super::characters::{
    JOINERS, is_emoji_style, is_one_letter, is_regional_indicator, is_roman_numeral,
    is_small_letter,
};
use super::drawl::{without_drawl, without_hyphens};
use super::language::{Language, TokenRole};
use super::settings::Pause;
use super::spelling::Spelt;
use super::word::{Traits, Word};

/// An abbreviation that the pack does not list has at most this many letters.
const SHORT_WORD: usize = 5;

/// A longer word with no letter of the language's own is rather a foreign one.
const LOOKALIKE_LETTERS: usize = 2;

impl Language {
    pub(super) fn describe(&self, typed: &str, role: TokenRole) -> Word {
        let smiley = Traits::SMILEY.with(Traits::ENDS_CLAUSE, true);
        if let Some(face) = self.smileys.whole_face(typed) {
            return Word::new(typed.into(), face.into(), smiley);
        }
        match role {
            TokenRole::Word => self.describe_word(typed),
            TokenRole::Lookalike => {
                let mended = self.spelling.without_lookalikes(typed);
                self.describe_word(mended.as_deref().unwrap_or(typed))
            }
            TokenRole::Clitic => {
                let spelt = self.spelling.spell(typed);
                let traits = word_traits(typed, &spelt).with(Traits::CLITIC, true);
                Word::new(spelt.clean, spelt.normal.trim_start_matches('-').to_owned(), traits)
            }
            TokenRole::Abbreviation | TokenRole::Initial => {
                self.describe_shortened(typed, role == TokenRole::Initial)
            }
            TokenRole::Mark => self.describe_mark(typed),
            TokenRole::Smiley => Word::new(typed.into(), typed.into(), smiley),
            TokenRole::Pause => {
                let is_final = self.settings.pauses.get(typed) == Some(&Pause::Sentence);
                let traits = Traits::ENDS_CLAUSE
                    .with(Traits::ENDS_SENTENCE, is_final)
                    .with(Traits::ALWAYS_FINAL, is_final);
                Word::new(typed.into(), typed.into(), traits)
            }
        }
    }

    fn describe_word(&self, typed: &str) -> Word {
        let spelt = self.plain_spelling(typed);
        let mut traits = word_traits(typed, &spelt);
        let mut is_abbreviable =
            traits.has(Traits::NUMBER) || self.abbreviations.may_start(&spelt.normal);
        if typed.chars().nth(SHORT_WORD).is_none() {
            let is_stump = self.settings.guess_abbreviations
                && traits.has(Traits::LOWER_CASE)
                && self.morphology.has_analyser()
                && self.spelling.has_own_letter(typed)
                && !self.morphology.knows(&spelt.clean, &spelt.normal);
            is_abbreviable |= is_stump || is_one_letter(typed) || is_roman_numeral(typed);
            traits = traits
                .with(Traits::STUMP, is_stump)
                .with(Traits::LOOKALIKE, self.looks_like_own_word(typed));
        }
        Word::new(spelt.clean, spelt.normal, traits.with(Traits::ABBREVIABLE, is_abbreviable))
    }

    /// The spelling without drawl and obsolete forms.
    fn plain_spelling(&self, typed: &str) -> Spelt {
        let spelling = &self.spelling;
        let morphology = &self.morphology;
        let spelt = spelling.spell(typed);
        let mut plain = without_drawl(&spelt, spelling, morphology);
        if plain.is_none() && typed.contains('-') {
            plain = without_hyphens(typed, &spelt, spelling, morphology);
        }
        match plain.or_else(|| self.old_forms.modern(&spelt, morphology)) {
            Some(plain) => spelling.spell(&plain),
            None => spelt,
        }
    }

    /// Whether the word has only foreign letters, which spell one of the language's in its present
    /// alphabet.
    fn looks_like_own_word(&self, typed: &str) -> bool {
        if typed.len() > LOOKALIKE_LETTERS
            || !typed.is_ascii()
            || typed.chars().skip(1).any(|letter| !letter.is_lowercase())
        {
            return false;
        }
        let Some(mended) = self.spelling.without_lookalikes(typed) else { return false };
        let spelt = self.spelling.spell(&mended);
        spelt.clean == mended && self.morphology.is_ordinary_word(&spelt.clean, &spelt.normal)
    }

    /// A letter that is also a word keeps its full stop, so that no rule takes it for that word.
    fn describe_shortened(&self, typed: &str, is_initial: bool) -> Word {
        let mut spelt = self.spelling.spell(typed);
        if is_initial
            || is_one_letter(typed) && self.morphology.is_ordinary_word(&spelt.clean, &spelt.normal)
        {
            spelt.normal.push('.');
        }
        let traits = word_traits(typed, &spelt)
            .with(Traits::ABBREVIATION, true)
            .with(Traits::INITIAL, is_initial);
        Word::new(spelt.clean, spelt.normal, traits)
    }

    /// `typed` is one mark, perhaps repeated.
    fn describe_mark(&self, typed: &str) -> Word {
        let settings = &self.settings;
        let first = typed.chars().next().unwrap_or_default();
        let mark = if typed.starts_with("..") {
            '…'
        } else {
            settings.same_marks.get(&first).copied().unwrap_or(first)
        };
        let ends_sentence = settings.sentence_marks.contains([mark, first]);
        let is_smiley = self.smileys.is_emoji(typed);
        let traits = Traits::NONE
            .with(Traits::SMILEY, is_smiley)
            .with(Traits::ENDS_SENTENCE, ends_sentence)
            .with(
                Traits::ENDS_CLAUSE,
                ends_sentence || is_smiley || settings.clause_marks.contains([mark, first]),
            )
            .with(Traits::OPENS, settings.opening_marks.contains([mark, first]))
            .with(Traits::DASH, mark == '—')
            .with(Traits::QUOTE, settings.quotes.contains(mark))
            .with(Traits::SINGLE_QUOTE, settings.single_quotes.contains(mark));
        let is_sequence =
            is_regional_indicator(first) || typed.trim_end_matches(JOINERS).contains(JOINERS[1]);
        let normal = if is_sequence { typed.replace(is_emoji_style, "") } else { mark.into() };
        Word::new(typed.into(), normal, traits)
    }
}

fn word_traits(typed: &str, spelt: &Spelt) -> Traits {
    let first = typed.chars().next().unwrap_or_default();
    let traits = Traits::WORD.with(Traits::KEPT_APART, spelt.kept_apart);
    if is_small_letter(first) {
        return traits.with(Traits::LOWER_CASE, true);
    }
    traits.with(Traits::NUMBER, first.is_numeric()).with(Traits::CAPITALISED, first.is_uppercase())
}
