//! The tokeniser's part for short words typed wholly in lookalikes. Only their neighbours tell them
//! from foreign ones.

use super::characters::is_one_letter;
use super::document::Token;
use super::language::TokenRole;
use super::tokenise::Tokeniser;
use super::word::Traits;

/// How many tokens away a word's neighbours may be.
const REACH: usize = 4;

impl Tokeniser<'_> {
    /// Reads the turn's lookalike words in the language's own letters, where they stand among its
    /// words.
    pub(super) fn mend_lookalikes(&mut self) {
        for index in self.turn_start..self.tokens.len() {
            let token = self.tokens[index];
            if token.traits.has(Traits::LOOKALIKE) && self.stands_as_own_word(index) {
                self.push(token.start as usize..token.end as usize, TokenRole::Lookalike);
                // The new token is the last, so this puts it in the old one's place.
                self.tokens.swap_remove(index);
            }
        }
    }

    fn stands_as_own_word(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        let before = &self.tokens[index.saturating_sub(REACH).max(self.turn_start)..index];
        let after = &self.tokens[index + 1..self.tokens.len().min(index + 1 + REACH)];
        let follows_word = before.last().is_some_and(Token::is_word);
        // A capital inside a sentence is a name or a symbol, and so is a letter before a mark:
        // `vitamin C`.
        let inside_sentence = follows_word
            || before.last().is_some_and(|mark| matches!(self.typed(mark), "," | "(" | ";"));
        if token.traits.has(Traits::CAPITALISED) && inside_sentence
            || is_one_letter(self.typed(token)) && !after.first().is_some_and(Token::is_word)
        {
            return false;
        }
        let is_telling = |token: &&Token| {
            token.is_word() && !token.traits.has(Traits::LOOKALIKE.with(Traits::NUMBER, true))
        };
        let is_own = |token: &Token| {
            self.language.spelling.has_own_letter(&self.vocabulary.word(token.word).clean)
        };
        let previous_is_own = before.iter().rev().find(is_telling).map(is_own);
        let next_is_own = after.iter().find(is_telling).map(is_own);
        match (previous_is_own, next_is_own) {
            (Some(false), _) if follows_word => false,
            (_, Some(next_is_own)) => next_is_own,
            (previous_is_own, None) => previous_is_own == Some(true),
        }
    }
}
