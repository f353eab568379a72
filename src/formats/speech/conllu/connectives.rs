//! The connectives that a file marks in its last column, as the DISRPT shared tasks do.

use std::ops::Range;

use super::read::{Conllu, has_attribute};

impl Conllu<'_> {
    /// The tokens of each connective. Each part of a paired one is a connective of its own.
    pub fn connectives(&self) -> Vec<Range<usize>> {
        let mut all: Vec<Range<usize>> = Vec::new();
        for (number, token) in self.tokens.iter().enumerate() {
            let misc = self.words[token.words.start].misc;
            let goes_on = has_attribute(misc, "Conn=I-conn");
            match all.last_mut() {
                Some(last) if goes_on && last.end == number => last.end += 1,
                _ if goes_on || has_attribute(misc, "Conn=B-conn") => all.push(number..number + 1),
                _ => {}
            }
        }
        all
    }

    /// The running text, with a blank line between paragraphs, and the bytes of each connective.
    pub fn text_with_connectives(&self) -> (String, Vec<Range<usize>>) {
        let (mut text, mut places) = (String::new(), Vec::with_capacity(self.tokens.len()));
        for sentence in &self.sentences {
            let mut gap = if sentence.opens_paragraph { "\n\n" } else { " " };
            for token in &self.tokens[sentence.tokens.clone()] {
                if !text.is_empty() {
                    text += gap;
                }
                places.push(text.len()..text.len() + token.form.len());
                text += token.form;
                gap = if token.space_after { " " } else { "" };
            }
        }
        let bytes = |tokens: Range<usize>| places[tokens.start].start..places[tokens.end - 1].end;
        let connectives = self.connectives().into_iter().map(bytes).collect();
        (text, connectives)
    }
}
