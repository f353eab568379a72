//! Joins the page's edits to a file with another program's.

use serde::Serialize;
use similar::{MergeResolution, TextMerge};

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
        let theirs = region.theirs_range().filter_map(|line| merged.theirs_line(line)).collect();
        pieces.push(match region.resolution() {
            MergeResolution::Conflict => Piece::Overlap { mine, theirs },
            MergeResolution::Theirs => Piece::Agreed(theirs),
            _ => Piece::Agreed(mine),
        });
    }
    pieces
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
    }
}
