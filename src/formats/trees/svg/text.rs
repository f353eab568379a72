//! The text of units for pictures and pages: on one line, with connectives marked, and wrapped to a
//! column.

use std::ops::Range;

use html_escape::encode_text_to_string;
use unicode_width::UnicodeWidthChar;

use crate::formats::one_line::fit_for_xml;
use crate::text::Tree;
use crate::text::spacing::word_ranges;

#[derive(Default)]
pub struct UnitText {
    pub text: String,
    /// Bytes of `text`, in order and apart.
    marks: Vec<Range<usize>>,
}

impl UnitText {
    /// Every unit of a tree, with the parts of its signals marked.
    pub fn of_units(tree: &Tree) -> Vec<Self> {
        let mut parts = vec![Vec::new(); tree.units.len()];
        for (unit, bytes) in
            tree.nodes.iter().flat_map(|node| &node.signals).flat_map(|signal| &signal.parts)
        {
            if let Some(parts) = parts.get_mut(*unit) {
                parts.push(bytes.clone());
            }
        }
        tree.units.iter().zip(parts).map(|(unit, parts)| Self::new(&unit.text, parts)).collect()
    }

    pub fn new(typed: &str, mut parts: Vec<Range<usize>>) -> Self {
        parts.sort_by_key(|part| part.start);
        let mut parts = parts.into_iter().peekable();
        let mut shown = Self { text: String::with_capacity(typed.len()), marks: Vec::new() };
        let mut marked_until = 0;
        for word in word_ranges(typed) {
            if !shown.text.is_empty() {
                shown.push(' ', word.start < marked_until);
            }
            for (offset, character) in typed[word.clone()].char_indices() {
                while let Some(part) = parts.next_if(|part| part.start <= word.start + offset) {
                    marked_until = marked_until.max(part.end);
                }
                shown.push(fit_for_xml(character), word.start + offset < marked_until);
            }
        }
        shown
    }

    fn push(&mut self, character: char, marked: bool) {
        let start = self.text.len();
        self.text.push(character);
        match self.marks.last_mut() {
            Some(mark) if marked && mark.end == start => mark.end = self.text.len(),
            _ if marked => self.marks.push(start..self.text.len()),
            _ => {}
        }
    }

    /// Writes some bytes as escaped markup, with each mark between the two `tags`.
    pub fn write(&self, bytes: Range<usize>, tags: [&str; 2], out: &mut String) {
        let mut done = bytes.start;
        let marks = &self.marks[self.marks.partition_point(|mark| mark.end <= bytes.start)..];
        for mark in marks.iter().take_while(|mark| mark.start < bytes.end) {
            let mark = mark.start.max(bytes.start)..mark.end.min(bytes.end);
            encode_text_to_string(&self.text[done..mark.start], out);
            done = mark.end;
            out.push_str(tags[0]);
            encode_text_to_string(&self.text[mark], out);
            out.push_str(tags[1]);
        }
        encode_text_to_string(&self.text[done..bytes.end], out);
    }

    /// The bytes of each line, broken at a space or, in a word too long for a line, anywhere.
    pub fn lines(&self, width_px: usize) -> impl Iterator<Item = Range<usize>> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let (start, rest) = (next, self.text.get(next..).filter(|rest| !rest.is_empty())?);
            let mut used = 0;
            let overflow = rest.char_indices().find(|&(_, character)| {
                used += advance_px(character);
                used > width_px
            });
            let length = overflow.map_or(rest.len(), |(at, character)| {
                rest[..at + character.len_utf8()]
                    .rfind(' ')
                    .unwrap_or(at)
                    .max(rest.ceil_char_boundary(1))
            });
            next += length + usize::from(rest[length..].starts_with(' '));
            Some(start..start + length)
        })
    }

    /// The direction of the first letter, which by Unicode's rule is that of the whole. `None` if
    /// there is no letter.
    pub fn is_right_to_left(&self) -> Option<bool> {
        let letter = self.text.chars().find(|character| character.is_alphabetic())?;
        Some(matches!(
            u32::from(letter),
            0x590..=0x8ff
                | 0xfb1d..=0xfdff
                | 0xfe70..=0xfefc
                | 0x10800..=0x10fff
                | 0x1e800..=0x1efff
        ))
    }
}

/// A character's likely width in the picture's font. The viewer picks the font, so there is none to
/// measure.
fn advance_px(character: char) -> usize {
    match character {
        ' ' | ',' | '.' | ':' | ';' | 'i' | 'l' | '(' | ')' => 4,
        _ if character.is_uppercase() => 9,
        _ => 7 * character.width().unwrap_or(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &UnitText, width_px: usize) -> Vec<String> {
        let line = |bytes| {
            let mut line = String::new();
            text.write(bytes, ["[", "]"], &mut line);
            line
        };
        text.lines(width_px).map(line).collect()
    }

    #[test]
    fn marks_survive_overlap_and_wrapping() {
        let text = UnitText::new(" so \r\n that <a>", vec![7..9, 1..11]);
        assert_eq!(lines(&text, 200), ["[so that] &lt;a&gt;"]);
        assert_eq!(lines(&text, 30), ["[so]", "[that]", "&lt;a&gt;"]);
    }

    #[test]
    fn a_long_word_is_broken_but_keeps_its_accents() {
        assert_eq!(lines(&UnitText::new("абв\u{301}где", Vec::new()), 21), ["абв\u{301}", "где"]);
    }
}
