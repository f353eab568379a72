//! Joins the page's edits to a file with another program's.

use std::ops::Range;

use serde::Serialize;
use similar::{DiffTag, MergeResolution, TextDiff, TextMerge};

/// Whole lines of the merged file.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum Piece {
    Agreed(String),
    /// Both have changed these lines, each in its own way.
    Overlap {
        mine: String,
        theirs: String,
    },
}

pub(super) fn merge(base: &str, mine: &str, theirs: &str) -> Vec<Piece> {
    let merged = TextMerge::from_lines(base, mine, theirs);
    let mut pieces = Vec::new();
    for region in merged.regions() {
        let mine: String = region.ours_range().filter_map(|line| merged.ours_line(line)).collect();
        let theirs: String =
            region.theirs_range().filter_map(|line| merged.theirs_line(line)).collect();
        pieces.push(match region.resolution() {
            MergeResolution::Conflict => {
                let base: String =
                    region.base_range().filter_map(|line| merged.base_line(line)).collect();
                match with_both(&base, &mine, &theirs) {
                    Some(lines) => Piece::Agreed(lines),
                    None => Piece::Overlap { mine, theirs },
                }
            }
            MergeResolution::Theirs => Piece::Agreed(theirs),
            _ => Piece::Agreed(mine),
        });
    }
    pieces
}

/// A merge takes edits to neighbouring lines for a conflict, but in a lexicon each line is an entry
/// of its own. So both are made, unless they share a line or add lines at one place.
fn with_both(base: &str, mine: &str, theirs: &str) -> Option<String> {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for changed in [mine, theirs] {
        let lines: Vec<&str> = changed.split_inclusive('\n').collect();
        for edit in TextDiff::from_lines(base, changed).ops() {
            if edit.tag() != DiffTag::Equal {
                edits.push((edit.old_range(), lines.get(edit.new_range())?.concat()));
            }
        }
    }
    edits.sort_by_key(|(lines, _)| (lines.start, lines.end));
    let base: Vec<&str> = base.split_inclusive('\n').collect();
    let (mut text, mut last) = (String::new(), None::<Range<usize>>);
    for (lines, new) in edits {
        let lacks_line_end = !text.is_empty() && !text.ends_with('\n');
        if last.as_ref() == Some(&lines) || lacks_line_end {
            return None;
        }
        // A range that starts before the last one's end has no lines before it.
        text += &base.get(last.map_or(0, |last| last.end)..lines.start)?.concat();
        text += &new;
        last = Some(lines);
    }
    Some(text + &base.get(last?.end..)?.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pieces: Vec<Piece>) -> String {
        let show = |piece| match piece {
            Piece::Agreed(lines) => lines,
            Piece::Overlap { mine, theirs } => format!("<{mine}|{theirs}>"),
        };
        pieces.into_iter().map(show).collect()
    }

    #[test]
    fn edits_apart_are_joined_and_an_overlap_keeps_both() {
        assert_eq!(shown(merge("a\nb\nc\n", "A\nb\nc\n", "a\nb\nc\nd")), "A\nb\nc\nd");
        assert_eq!(shown(merge("a\nb\nc\n", "a\nB\nc\n", "a\nc\n")), "a\n<B\n|>c\n");
        assert_eq!(shown(merge("a\nb\n", "a\nB\n", "A\nb\n")), "A\nB\n");
        assert_eq!(shown(merge("a\n", "a\nb\n", "a\nc\n")), "a\n<b\n|c\n>");
        assert_eq!(shown(merge("a\nb\n", "c\n", "A\nb\n")), "<c\n|A\nb\n>");
    }
}
