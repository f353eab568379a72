//! A file's colours, line by line, as the editor draws them.

use std::ops::Range;

use super::offsets::Utf16;
use crate::syntax::{Class, highlight_lexicon, highlight_rules};

/// A start and an end in the line, in UTF-16 units.
type Colour = (usize, usize, Class);

/// `text` has line feeds only.
pub(super) fn colours(path: &str, text: &str) -> Vec<Vec<Colour>> {
    let classes = match path.rsplit('.').next() {
        Some("rules") => highlight_rules(text),
        Some("lex") => highlight_lexicon(text),
        Some("yaml") => yaml(text),
        _ => Vec::new(),
    };
    let (mut classes, mut start) = (classes.into_iter().peekable(), 0);
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let end = start + line.len();
        let mut offsets = Utf16::new(line);
        let mut colours = Vec::new();
        while let Some((bytes, class)) = classes.next_if(|(bytes, _)| bytes.start <= end) {
            let from = offsets.at(bytes.start - start);
            let to = offsets.at(bytes.end.min(end) - start);
            colours.push((from, to, class));
        }
        lines.push(colours);
        start = end + 1;
    }
    lines
}

/// Keys and comments.
fn yaml(text: &str) -> Vec<(Range<usize>, Class)> {
    static PARTS: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
        regex::Regex::new(r#"(?m)("[^"\n]*")|(?:^|[ \t])(#.*)|([\w<]+):(?:$|\b{start-half})"#)
            .expect("it is a fixed pattern")
    });
    let classes = [(1, Class::Phrase), (2, Class::Comment), (3, Class::Keyword)];
    let class = |found: regex::Captures| {
        classes.into_iter().find_map(|(group, class)| Some((found.get(group)?.range(), class)))
    };
    PARTS.captures_iter(text).filter_map(class).collect()
}
