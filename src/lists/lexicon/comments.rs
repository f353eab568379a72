//! The comments of a lexicon that is being replaced. An export has none, so they pass from the old
//! entries to the new.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::export::without_comment;
use crate::formats::lexicons::lex::{self, WrittenEntry};
use crate::syntax::At;

#[derive(Default)]
struct EntryComments<'t> {
    /// Whole lines. Those at the margin belong above a heading.
    above: Vec<&'t str>,
    /// What ends the entry's own lines.
    beside: Vec<&'t str>,
}

#[derive(Default)]
pub(super) struct Comments<'t> {
    /// Entries may share a pattern, and then they keep their order.
    by_pattern: FxHashMap<String, VecDeque<EntryComments<'t>>>,
    after_the_last: Vec<&'t str>,
}

impl<'t> Comments<'t> {
    /// The lines above an `old` entry that is not among the `new` ones go to the next that is.
    pub fn read(
        text: &'t str,
        sections: &[Range<usize>],
        old: &[(At, WrittenEntry)],
        new: &[WrittenEntry],
    ) -> Self {
        let staying: FxHashSet<&str> = new.iter().map(|entry| entry.pattern.as_str()).collect();
        let mut found: Vec<EntryComments> = Vec::new();
        let mut above = Vec::new();
        for section in sections {
            let mut end = section.start;
            for line in text[section.clone()].split_inclusive('\n') {
                end += line.len();
                if let Some((at, entry)) = old.get(found.len())
                    && at.bytes().start < end
                {
                    let stays = staying.contains(entry.pattern.as_str());
                    let above = if stays { std::mem::take(&mut above) } else { Vec::new() };
                    found.push(EntryComments { above, beside: Vec::new() });
                }
                let code = without_comment(line);
                let comment = line[code.len()..].trim_end();
                if comment.is_empty() {
                    continue;
                }
                if code.trim().is_empty() {
                    above.push(line.trim_end());
                } else if !code.starts_with(char::is_whitespace) {
                    above.push(comment);
                } else if let Some(entry) = found.last_mut() {
                    entry.beside.push(comment.trim_start_matches(['#', ' ']));
                }
            }
        }
        let mut comments = Self { after_the_last: above, ..Self::default() };
        for ((_, entry), own) in old.iter().zip(found) {
            comments.by_pattern.entry(entry.pattern.clone()).or_default().push_back(own);
        }
        comments
    }

    /// The entries as [`lex::write`] gives them, with their comments.
    pub fn write(mut self, lexicon: &str, entries: &[WrittenEntry]) -> String {
        let (mut out, mut last_heading) = (String::new(), None);
        for entry in entries {
            let own = self
                .by_pattern
                .get_mut(&entry.pattern)
                .and_then(VecDeque::pop_front)
                .unwrap_or_default();
            let (at_margin, indented): (Vec<&str>, Vec<&str>) =
                own.above.iter().partition(|line| line.starts_with('#'));
            let note =
                if own.beside.is_empty() { entry.note.clone() } else { own.beside.join("; ") };
            let written = lex::write(lexicon, &[WrittenEntry { note, ..entry.clone() }]);
            let (heading, body) = written.split_once('\n').unwrap_or_default();
            if last_heading.as_deref() != Some(heading) || !at_margin.is_empty() {
                if !out.is_empty() {
                    out.push('\n');
                }
                push_lines(&mut out, &at_margin);
                push_lines(&mut out, &[heading]);
                last_heading = Some(heading.to_owned());
            }
            push_lines(&mut out, &indented);
            out += body;
        }
        push_lines(&mut out, &self.after_the_last);
        out
    }
}

fn push_lines(out: &mut String, lines: &[&str]) {
    for line in lines {
        out.push_str(line);
        out.push('\n');
    }
}
