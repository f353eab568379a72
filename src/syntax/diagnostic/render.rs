//! Draws each diagnostic under the line that it is about, with miette.

use std::fmt::{self, Display};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::{Diagnostic, Diagnostics, Severity};
use crate::limits::SHOWN_MISTAKES;
use crate::syntax::source::{Source, Sources};
use crate::text::{printable, printable_name};

/// How much of a mistake is shown, and how much of its line on each side. miette panics on a very
/// long line.
const SHOWN_BYTES: usize = 400;

impl Diagnostics {
    /// Each diagnostic of at least this severity, under the line that it is about.
    pub fn render(&self, sources: &Sources, at_least: Severity, colour: bool) -> String {
        let mut text = String::new();
        let mut wanted =
            self.sorted().into_iter().filter(|diagnostic| diagnostic.severity <= at_least);
        for diagnostic in wanted.by_ref().take(SHOWN_MISTAKES) {
            let report =
                MietteReport { diagnostic, source: sources.file(diagnostic.at.file), sources };
            let plain = report.draw(GraphicalTheme::unicode_nocolor());
            let safe = printable(&plain);
            // Among the colours, a control character of the pack's own could not be told apart.
            if colour && safe == plain {
                text.push_str(&report.draw(GraphicalTheme::unicode()));
            } else {
                text.push_str(&safe);
            }
            text.push('\n');
        }
        match wanted.count() {
            0 => text,
            more => format!("{text}… and {more} more\n"),
        }
    }
}

#[derive(Debug)]
struct MietteReport<'a> {
    diagnostic: &'a Diagnostic,
    source: &'a Source,
    sources: &'a Sources,
}

impl MietteReport<'_> {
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

impl Display for MietteReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.diagnostic.message)
    }
}

impl std::error::Error for MietteReport<'_> {}

impl miette::Diagnostic for MietteReport<'_> {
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
impl SourceCode for MietteReport<'_> {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let text = &self.source.text;
        let bytes = self.shown();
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
