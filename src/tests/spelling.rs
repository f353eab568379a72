//! The built-in packs match a word however it is written.

use regex::{Captures, Regex};

use super::common::cases::check_all;
use super::common::read_text;
use super::support::{built_in, cases, unmarked};
use crate::analysis::concordance::Concordance;
use crate::analysis::hits::{Finder, with_braces};
use crate::engine::Scan;
use crate::formats::speech::layout::Layout;
use crate::model::Reader;

/// Each case is a pattern, and a text with its matches marked. One that starts with `<` is the body
/// of a TEI document.
fn check_matches(language: &str, text: &str) {
    let pack = built_in(language);
    let reader = Reader::new(pack).unwrap();
    check_all(&cases(text), |pattern, marked| {
        let [open, close] = if marked.starts_with('<') {
            ["<TEI><text><body>", "</body></text></TEI>"]
        } else {
            ["", ""]
        };
        let source = [open, &unmarked(marked), close].concat();
        let document = reader.read(source, Layout::Prose).unwrap();
        let finder = Concordance::new(pack, pattern).unwrap();
        let found = with_braces(&document, &finder.hits(&Scan::new(&pack.program, &document)));
        found.trim_start_matches(open).trim_end_matches(close).to_owned()
    });
}

#[test]
fn spelling_does_not_hide_a_word() {
    let escape = Regex::new(r"\\u\{(\w+)\}").unwrap();
    let character = |found: &Captures| {
        char::from_u32(u32::from_str_radix(&found[1], 16).unwrap()).unwrap().to_string()
    };
    let text = read_text("tests/cases/language/spelling.txt");
    check_matches("ru", &escape.replace_all(&text, character));
}

#[test]
fn english_and_german_words_match_in_every_form() {
    for language in ["en", "de"] {
        check_matches(language, &read_text(&format!("tests/cases/words/matches.{language}.txt")));
    }
}
