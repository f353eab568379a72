//! The lines of a plain text, and which of them a hard wrap broke off.

use std::ops::Range;

use memchr::memmem;

/// Lines longer than this many characters were not broken by a wrap.
const WIDEST_WRAP: usize = 160;
/// This many lines, spread over the text, show whether it is wrapped.
const SAMPLED_LINES: usize = 200;

/// A line that is not blank.
#[derive(Debug, Clone)]
pub(in crate::formats) struct Line<'a> {
    /// Without the white space around it.
    pub text: &'a str,
    pub start: usize,
    pub indent: usize,
    pub after_blank: bool,
    pub flow: Flow,
}

/// How a line follows the one before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::formats) enum Flow {
    /// It opens a paragraph.
    Opens,
    /// The line before is full and ends a sentence, and the text has no indents to tell.
    Unclear,
    RunsOn,
}

impl Line<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn ends_sentence(&self) -> bool {
        let text = self
            .text
            .trim_end_matches(['»', '«', '"', '”', '“', '’', '\'', ')', ']', '_', '*', '}']);
        text.ends_with(['.', '!', '?', '…', ':', ';'])
    }

    fn width(&self) -> usize {
        // A combining accent takes no column.
        let spacing = self.text.chars().filter(|c| !('\u{300}'..='\u{36F}').contains(c));
        self.indent + spacing.take(WIDEST_WRAP + 1).count()
    }
}

/// The lines with their ends, blank ones too. A lone carriage return ends them in a text with no
/// line feed.
pub(in crate::formats) fn split_lines(source: &str) -> impl Iterator<Item = &str> {
    source.split_inclusive(if source.contains('\n') { '\n' } else { '\r' })
}

/// Splits at every kind of line end. Each line opens a paragraph until [`mark_wraps`] says
/// otherwise.
pub(in crate::formats) fn split(source: &str) -> Vec<Line<'_>> {
    let bytes = source.as_bytes();
    let mut ends: Vec<usize> = memchr::memchr3_iter(b'\n', b'\r', b'\x0C', bytes).collect();
    for rare in ["\u{B}", "\u{85}", "\u{2028}", "\u{2029}"] {
        ends.extend(memmem::find_iter(bytes, rare));
    }
    ends.push(source.len());
    ends.sort();

    let mut lines = Vec::with_capacity(ends.len());
    let (mut start, mut after_blank) = (0, true);
    for end in ends {
        // This is the line feed of a CRLF, which has been passed already.
        if end < start {
            continue;
        }
        let (typed, rest) = (&source[start..end], &source[end..]);
        let text = typed.trim_start();
        if text.is_empty() {
            // A page may break inside a paragraph.
            after_blank |= !rest.starts_with('\x0C');
        } else {
            let margin = &typed[..typed.len() - text.len()];
            let indent = margin.chars().map(|space| if space == '\t' { 4 } else { 1 }).sum();
            let start = start + margin.len();
            lines.push(Line {
                text: text.trim_end(),
                start,
                indent,
                after_blank,
                flow: Flow::Opens,
            });
            after_blank = rest.starts_with('\u{2029}');
        }
        let end_length = if rest.starts_with("\r\n") {
            2
        } else {
            rest.chars().next().map_or(0, char::len_utf8)
        };
        start = end + end_length;
    }
    lines
}

/// Sets each line's flow, if the text is hard-wrapped.
pub(super) fn mark_wraps(lines: &mut [Line]) {
    if lines.len() < 2 {
        return;
    }
    let Some(wrap) = Wrap::measure(lines) else { return };
    for at in 1..lines.len() {
        lines[at].flow = wrap.flow(&lines[at - 1], &lines[at]);
    }
}

struct Wrap {
    /// A line well short of this ends its paragraph.
    width: usize,
    /// The indent of a line that runs on.
    margin: usize,
    /// The indent of a paragraph's first line, if it has one of its own.
    paragraph_indent: Option<usize>,
}

impl Wrap {
    /// A text is wrapped if its widest lines are short of [`WIDEST_WRAP`] and mostly break off in
    /// mid-sentence.
    fn measure(lines: &[Line]) -> Option<Self> {
        // An odd step meets both kinds of line where names and speeches alternate.
        let step = (lines.len() / SAMPLED_LINES) | 1;
        let mut widths: Vec<usize> = lines.iter().step_by(step).map(Line::width).collect();
        widths.sort_unstable();
        let width = *widths.get(widths.len() * 97 / 100)?;
        if width > WIDEST_WRAP {
            return None;
        }
        let pairs = || lines.windows(2).step_by(step);
        let full =
            || pairs().filter(|pair| !pair[1].after_blank && is_full(&pair[0], &pair[1], width));
        let mut margins: Vec<usize> =
            full().filter(|pair| !pair[0].ends_sentence()).map(|pair| pair[1].indent).collect();
        margins.sort_unstable();
        let margin = *margins.get(margins.len() / 2)?;
        if margins.len() * 2 < full().count() {
            return None;
        }
        let mut indents: Vec<usize> = lines
            .iter()
            .step_by(step)
            .map(|line| line.indent)
            .filter(|&indent| indent != margin)
            .collect();
        indents.sort_unstable();
        let has_indents = indents.len() * 10 > widths.len();
        let paragraph_indent = if has_indents { Some(indents[indents.len() / 2]) } else { None };
        // Where blank lines part the paragraphs, a ragged margin must not.
        let blanks = lines.iter().skip(1).step_by(step).filter(|line| line.after_blank).count();
        let width = if blanks * 15 > widths.len() { width * 3 / 4 } else { width };
        Some(Self { width, margin, paragraph_indent })
    }

    fn flow(&self, before: &Line, line: &Line) -> Flow {
        let finished = before.ends_sentence();
        if !finished && line.text.starts_with(char::is_lowercase) && !line.after_blank {
            Flow::RunsOn
        } else if line.after_blank
            || Some(line.indent) == self.paragraph_indent
            || line.indent != self.margin && (finished || line.indent != before.indent)
            || !is_full(before, line, self.width)
        {
            Flow::Opens
        } else if finished && self.paragraph_indent.is_none() {
            Flow::Unclear
        } else {
            Flow::RunsOn
        }
    }
}

/// Whether the next line's first word would have brought this line near the margin.
fn is_full(line: &Line, next: &Line, width: usize) -> bool {
    let word = next.text.chars().take_while(|&letter| letter != ' ').count();
    (line.width() + 1 + word) * 5 > width * 4
}
