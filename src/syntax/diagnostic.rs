//! Mistakes in a pack, each with a place and a hint that names the fix.

use std::fmt::{self, Display};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};
use serde::Serialize;

use super::source::{At, Name, Source, Sources};
use crate::limits::{COMPARED_NAMES, SHOWN_MISTAKES};
use crate::text::{printable, printable_name};

/// How much of a mistake is shown, and how much of its line on each side. miette panics on a very
/// long line.
const SHOWN_BYTES: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub at: At,
    pub severity: Severity,
    pub message: String,
    pub hint: String,
}

#[derive(Debug, Clone, Default)]
pub struct Diagnostics {
    found: Vec<Diagnostic>,
    /// The known names that unknown ones have been compared with.
    compared: usize,
}

impl Diagnostics {
    pub fn error(&mut self, at: At, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Diagnostic {
            at,
            severity: Severity::Error,
            message: message.into(),
            hint: hint.into(),
        });
    }

    pub fn warning(&mut self, at: At, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Diagnostic {
            at,
            severity: Severity::Warning,
            message: message.into(),
            hint: hint.into(),
        });
    }

    /// Whether an unknown name is still compared with the known ones. With thousands of both, that
    /// would take minutes.
    pub fn may_compare_names(&self) -> bool {
        self.compared < COMPARED_NAMES
    }

    /// Like [`nearest`], and counted towards the limit.
    pub fn nearest<'a>(
        &mut self,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        nearest(typed, known.into_iter().inspect(|_| self.compared += 1))
    }

    /// Reports that `name` is no known `kind`, and offers the nearest one.
    pub fn unknown<S: AsRef<str>>(
        &mut self,
        kind: &str,
        name: &Name,
        known: impl IntoIterator<Item = S>,
    ) {
        let message = format!("there is no {kind} `{}`", name.text);
        if !self.may_compare_names() {
            return self.error(
                name.at,
                message,
                "mend the other mistakes, and check again for the nearest name",
            );
        }
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let hint = match self.nearest(&name.text, known.iter().copied()) {
            Some(near) => offer(&name.text, near),
            None if known.is_empty() => format!("the pack defines no {kind} yet"),
            None if known.len() > 24 => format!("write one of: {}, …", known[..24].join(", ")),
            None => format!("write one of: {}", known.join(", ")),
        };
        self.error(name.at, message, hint);
    }

    /// In file order, each once.
    pub fn sorted(&self) -> Vec<&Diagnostic> {
        let mut all: Vec<&Diagnostic> = self.found.iter().collect();
        all.sort();
        all.dedup();
        all
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.sorted().iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn has_errors(&self) -> bool {
        self.found.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Each diagnostic of at least this severity, under the line that it is about.
    pub fn render(&self, sources: &Sources, at_least: Severity, colour: bool) -> String {
        let mut text = String::new();
        let mut wanted =
            self.sorted().into_iter().filter(|diagnostic| diagnostic.severity <= at_least);
        for diagnostic in wanted.by_ref().take(SHOWN_MISTAKES) {
            let report = Report { diagnostic, source: sources.file(diagnostic.at.file), sources };
            let plain = report.draw(GraphicalTheme::unicode_nocolor());
            let safe = printable(&plain);
            // Among the colours, a control character of the pack's own could not be told apart.
            text += &if colour && safe == plain {
                report.draw(GraphicalTheme::unicode())
            } else {
                safe
            };
            text.push('\n');
        }
        match wanted.count() {
            0 => text,
            more => format!("{text}… and {more} more\n"),
        }
    }
}

/// Cyrillic letters that look like Latin ones, as a keyboard left in the wrong layout gives them.
const TWINS: [&str; 2] = ["АВСЕНКМОРТХасеорху", "ABCEHKMOPTXaceopxy"];

/// In lower case, with each letter that looks Latin as the Latin one.
fn as_seen(text: &str) -> String {
    let twin = |letter| {
        TWINS[0]
            .chars()
            .zip(TWINS[1].chars())
            .find(|(own, _)| *own == letter)
            .map(|(_, latin)| latin)
    };
    text.chars().map(|letter| twin(letter).unwrap_or(letter)).collect::<String>().to_lowercase()
}

/// The hint that offers `meant` for `typed`.
pub(super) fn offer(typed: &str, meant: &str) -> String {
    if typed.to_lowercase() != meant.to_lowercase() && as_seen(typed) == as_seen(meant) {
        return format!(
            "it has letters of another alphabet, which only look right: retype `{meant}`"
        );
    }
    format!("did you mean `{meant}`?")
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (lower, seen) = (typed.to_lowercase(), as_seen(typed));
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    let distance = |name: &str| {
        if as_seen(name) == seen {
            return 0;
        }
        let name = name.to_lowercase();
        let abridged = lower.len() >= 3
            && name.len() >= 3
            && (name.starts_with(&lower) || lower.starts_with(&name));
        strsim::damerau_levenshtein(&lower, &name).min(if abridged { allowed } else { usize::MAX })
    };
    if typed.len() > 200 {
        return None;
    }
    known
        .into_iter()
        .map(|name| (distance(name), name))
        .filter(|(far, _)| *far <= allowed)
        .min_by_key(|(far, _)| *far)
        .map(|(_, name)| name)
}

#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    source: &'a Source,
    sources: &'a Sources,
}

impl Report<'_> {
    fn draw(&self, theme: GraphicalTheme) -> String {
        let handler =
            GraphicalReportHandler::new_themed(theme).with_context_lines(0).with_width(110);
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = handler.render_report(&mut text, self);
        text
    }

    fn shown(&self) -> std::ops::Range<usize> {
        let bytes = self.diagnostic.at.bytes();
        bytes.start..self.source.text.floor_char_boundary(bytes.end.min(bytes.start + SHOWN_BYTES))
    }
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.diagnostic.message)
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(&self.diagnostic.hint))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new([LabeledSpan::new_primary_with_span(None, self.shown())].into_iter()))
    }
}

/// Gives miette whole lines, and a column in characters where its own would be in bytes.
impl SourceCode for Report<'_> {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let (text, bytes) = (&self.source.text, self.shown());
        let start = text[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        let end = text[bytes.end..].find('\n').map_or(text.len(), |end| bytes.end + end);
        let start = start.max(text.ceil_char_boundary(bytes.start.saturating_sub(SHOWN_BYTES)));
        let end = end.min(text.floor_char_boundary(bytes.end + SHOWN_BYTES));
        let position = self.sources.position(self.diagnostic.at);
        let lines = text[start..end].matches('\n').count() + 1;
        let data = &text.as_bytes()[start..end];
        Ok(Box::new(MietteSpanContents::new_named(
            printable_name(&position.file),
            data,
            (start..end).into(),
            position.line - 1,
            position.column - 1,
            lines,
        )))
    }
}
