//! How text is cut into tokens, clauses and sentences.

use super::common::cases::check_all;
use super::common::{read_text, tiny};
use super::support::{built_in, cases, prose, with_rules};
use crate::limits::{SENTENCE_TOKENS, WORD_BYTES};
use crate::text::{Document, Span, Unit};

#[test]
fn tokens_clauses_and_sentences() {
    check_cutting("ru", "tokens.txt");
    check_cutting("en", "tokens.en.txt");
    check_cutting("de", "tokens.de.txt");
}

fn check_cutting(language: &str, file: &str) {
    let pack = built_in(language);
    check_all(&cases(&read_text(&format!("tests/cases/language/{file}"))), |text, _| {
        let document = Document::of_phrase(&pack.program.language, text);
        let clause = |span: Span| {
            span.indices()
                .map(|token| document.typed(Span::token(token)))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let sentence = |span| {
            document.units_in(Unit::Clause, span).map(clause).collect::<Vec<_>>().join(" | ")
        };
        document.units(Unit::Sentence).map(sentence).collect::<Vec<_>>().join(" ‖ ")
    });
}

#[test]
fn endless_words_and_sentences_are_cut() {
    let pack = with_rules(&tiny::folder(), "");
    assert_eq!(prose(&pack, &"я".repeat(5 * WORD_BYTES)).whole().len(), 10);
    assert_eq!(prose(&pack, &"я ".repeat(3 * SENTENCE_TOKENS)).units(Unit::Sentence).count(), 3);
}
