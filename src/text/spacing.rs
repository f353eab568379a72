//! White space and paragraph marks in the text of a tree, by the rules of
//! `scripts/scorers/score_rst.py`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

static PARAGRAPH_MARK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("#{5,}|<P>").expect("the pattern is valid"));

/// White space as Python sees it, which takes in the four separator controls.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(&character)
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{feff}')
}

/// The byte ranges of the stretches between white space.
pub fn word_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split(is_space).filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

/// The stretches between a treebank's paragraph marks.
pub fn split_at_paragraph_marks(text: &str) -> impl Iterator<Item = &str> {
    PARAGRAPH_MARK.split(text)
}

/// The characters that the scorer's offsets count.
pub fn counted_chars(text: &str) -> impl Iterator<Item = char> {
    split_at_paragraph_marks(text)
        .flat_map(str::chars)
        .filter(|&each| !is_space(each) && !is_invisible(each))
}

/// Whether a space stands between two tidy stretches.
pub fn needs_space(before: &str, after: &str) -> bool {
    !before.is_empty()
        && !after.is_empty()
        && !before.ends_with(['(', '[', '«'])
        && !after.starts_with([',', '.', ';', ':', '!', '?', '…', ')', ']', '»'])
}

/// Spaces punctuation by one rule, so that spacing cannot show where units met.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(is_invisible, "");
    let mut tidied = String::with_capacity(visible.len());
    for word in visible.split(is_space) {
        if needs_space(&tidied, word) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_closes_up_punctuation() {
        assert_eq!(tidy(" « Да \u{200b} »\u{a0},\r\n— сказал [ он ] … "), "«Да», — сказал [он]…");
    }

    #[test]
    fn marks_and_spaces_are_not_counted() {
        assert_eq!(
            counted_chars("<P> a\u{1f}b ###### #### c\u{feff}").collect::<String>(),
            "ab####c"
        );
    }
}
