//! An example's text: its turns and its marks.

use super::Malformed;
use crate::engine::Failure;
use crate::engine::{Context, Expr, Scan};
use crate::formats::speech::braces::{self, BraceError, Marked};
use crate::formats::speech::layout::{Layout, with_voices};
use crate::model::Reader;
use crate::pack::Pack;
use crate::syntax::Example;
use crate::text::{Document, Span, Speech};

pub(super) fn read_marks(example: &Example) -> Result<Marked, Malformed> {
    let marked = braces::read(&example.text.text).map_err(|error| match error {
        BraceError::Unclosed(_) => {
            Malformed("a `{{` in this example is never closed".into(), "end the mark with `}}`")
        }
        BraceError::Unopened(_) => {
            Malformed("a `}}` in this example closes nothing".into(), "start the mark with `{{`")
        }
    })?;
    if marked.text.trim().is_empty() {
        return Err(Malformed("this example is empty".into(), "put a sentence between the quotes"));
    } else if marked.marks.iter().any(|mark| marked.text[mark.bytes.clone()].trim().is_empty()) {
        return Err(Malformed(
            "a mark in this example is empty".into(),
            "put the braces around words: {{like this}}",
        ));
    } else if marked.marks.is_empty() && marked.text.contains('{') && marked.text.contains('}') {
        return Err(Malformed("single braces mark nothing".into(), "double them: {{like this}}"));
    }
    Ok(marked)
}

pub(super) struct MarkedText<'a> {
    pub pack: &'a Pack,
    pub example: &'a Example,
    pub document: Document,
    /// None is empty.
    pub marks: Vec<Span>,
}

impl<'a> MarkedText<'a> {
    /// With `Layout::Dialogue`, speech is told from narration. Otherwise each line is a turn, as it
    /// is typed.
    pub fn read(
        example: &'a Example,
        reader: &Reader<'a>,
        layout: Layout,
    ) -> Result<Self, Malformed> {
        let Marked { text, marks } = read_marks(example)?;
        let text = reader.pack.settings.layout.with_turns_on_lines(&text);
        let may_name_speakers = layout == Layout::Dialogue
            && text.lines().count() > 1
            && text.lines().all(|line| line.contains(": "));
        let named = may_name_speakers.then(|| reader.read_plain(text.clone(), Layout::Auto));
        let named =
            named.filter(|named| named.speech.turns.iter().all(|turn| turn.speaker.is_some()));
        let document = named.unwrap_or_else(|| {
            let turns = text
                .split_inclusive('\n')
                .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())..*end));
            let mut speech = Speech::from_ranges(&text, turns);
            if layout == Layout::Dialogue {
                speech = with_voices(speech, &reader.pack.settings.layout);
            }
            reader.read_speech(text, speech)
        });
        let marks: Vec<Span> =
            marks.into_iter().map(|mark| document.span_of_source(mark.bytes)).collect();
        if marks.iter().any(|mark| mark.is_empty()) {
            return Err(Malformed(
                "a mark holds nothing visible".into(),
                "put the braces around words",
            ));
        }
        Ok(Self { pack: reader.pack, example, document, marks })
    }

    pub fn scan(&self) -> Scan<'_> {
        Scan::new(&self.pack.program, &self.document)
    }

    /// Without the punctuation at its edges, unless that is all there is.
    pub fn trimmed(&self, span: Span) -> Span {
        let core = self.document.core(span);
        if core.is_empty() { span } else { core }
    }

    /// Whether a span touches a mark. With no marks, the whole example is meant.
    pub fn concerns(&self, span: Span) -> bool {
        self.marks.is_empty() || self.marks.iter().any(|mark| self.trimmed(*mark).overlaps(span))
    }

    pub fn quote(&self, parts: &[Span]) -> String {
        format!(
            "“{}”",
            parts.iter().map(|part| self.document.spoken(*part)).collect::<Vec<_>>().join(" … ")
        )
    }

    /// The first part of a condition that fails, with its place and what was found instead.
    pub fn failure(&self, condition: &Expr, context: &Context) -> Option<String> {
        Some(self.in_words(&condition.failure(context)?))
    }

    pub fn in_words(&self, failure: &Failure) -> String {
        let sources = &self.pack.sources;
        let written = sources.text(failure.at).split_whitespace().collect::<Vec<_>>().join(" ");
        format!("`{written}` ({}) fails: {}", sources.position(failure.at), failure.reason)
    }
}
