//! Cuts a file into statements and lines, so that each is parsed, and can fail, alone.

use super::source::{At, FileId};

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Without its indent.
    pub text: &'a str,
    pub at: At,
    pub indent: usize,
}

impl<'a> Line<'a> {
    pub fn first_word(&self) -> &'a str {
        self.text
            .split(|mark: char| !mark.is_alphanumeric() && mark != '_')
            .next()
            .unwrap_or_default()
    }
}

pub(super) fn lines(file: FileId, text: &str) -> Vec<Line<'_>> {
    let mut start = 0;
    let mut lines = Vec::new();
    for whole in text.split_inclusive(['\n', '\u{2028}']) {
        let body = whole.trim_start_matches(|mark: char| {
            mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}')
        });
        let margin = &whole[..whole.len() - body.len()];
        let indent = margin
            .chars()
            .filter(|mark| mark.is_whitespace())
            .map(|space| if space == '\t' { 4 } else { 1 })
            .sum();
        let body = body.trim_end();
        if !body.is_empty() && !body.starts_with('#') {
            let from = start + margin.len();
            lines.push(Line { text: body, at: At::new(file, from..from + body.len()), indent });
        }
        start += whole.len();
    }
    lines
}

/// Runs of lines in which each but the first `continues` the first.
pub(super) fn runs<'l, 'a>(
    mut lines: &'l [Line<'a>],
    continues: impl Fn(&Line, &Line) -> bool,
) -> impl Iterator<Item = &'l [Line<'a>]> {
    std::iter::from_fn(move || {
        let (first, rest) = lines.split_first()?;
        lines.split_off(..1 + rest.iter().take_while(|line| continues(first, line)).count())
    })
}

/// The stretch of the file that a run covers.
pub(super) fn extent(run: &[Line]) -> At {
    At { end: run[run.len() - 1].at.end, ..run[0].at }
}
