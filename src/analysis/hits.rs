//! What every job that finds stretches of text gives, and the records that are written of it.

use std::borrow::Cow;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use crate::engine::Scan;
use crate::formats::speech::braces;
use crate::formats::speech::conllu::Layer;
use crate::formats::tables::Cell;
use crate::text::{Document, Field, Locator, Span, Unit};

/// Tokens of context on each side of a hit.
const CONTEXT_TOKENS: u32 = 24;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value<'a> {
    Text(Cow<'a, str>),
    Integer(usize),
    Score(f64),
    List(Vec<&'a str>),
    Json(serde_json::Value),
    Absent,
}

impl Value<'_> {
    /// Three decimals, so that the last digits of a platform's arithmetic do not show.
    pub fn score(score: f32) -> Self {
        Self::Score((f64::from(score) * 1000.0).round() / 1000.0)
    }

    pub fn into_cell(self) -> Cell<'static> {
        match self {
            Self::Text(text) => Cell::Text(text.into_owned().into()),
            Self::Integer(number) => Cell::Integer(number as u64),
            Self::Score(score) => Cell::Number(score),
            Self::List(items) => Cell::Text(items.join(", ").into()),
            Self::Json(value) => Cell::Text(value.to_string().into()),
            Self::Absent => Cell::Empty,
        }
    }
}

impl<'a> From<Option<&'a str>> for Value<'a> {
    fn from(text: Option<&'a str>) -> Self {
        text.map_or(Self::Absent, |text| Self::Text(text.into()))
    }
}

pub struct Hit<'a> {
    /// More than one for a paired connective.
    pub parts: SmallVec<[Span; 2]>,
    /// What goes after `|` in braces, where a task has several labels.
    pub label: Option<&'a str>,
    /// One for each of the finder's own fields.
    pub values: Vec<Value<'a>>,
}

impl Hit<'_> {
    pub fn span(&self) -> Span {
        Span::new(self.parts[0].start, self.parts[self.parts.len() - 1].end)
    }
}

/// A job that finds stretches of text.
pub trait Finder: Send + Sync {
    /// The names of the values that it adds to those of every hit.
    fn fields(&self) -> Vec<&str>;

    /// The key of its attribute in CoNLL-U, and the value for a hit that has no label.
    fn attribute(&self) -> [&str; 2] {
        ["Mark", "mark"]
    }

    /// The hits, in text order.
    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>>;

    /// The same without their values, for an output that only marks the text.
    fn places<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        self.hits(scan)
    }
}

/// A hit with its place in a file and its context.
pub struct Record<'a> {
    pub file: &'a str,
    pub line: usize,
    /// Offsets in characters of the decoded file.
    pub start: usize,
    pub end: usize,
    pub text: Cow<'a, str>,
    pub speaker: Option<&'a str>,
    pub hit: Hit<'a>,
    document: &'a Document,
}

/// Places a document's hits.
pub fn records<'a>(
    file: &'a str,
    document: &'a Document,
    hits: Vec<Hit<'a>>,
) -> impl Iterator<Item = Record<'a>> {
    let mut locator = Locator::new(&document.source);
    hits.into_iter().map(move |hit| {
        let span = hit.span();
        let place = locator.locate(document.source_bytes(span));
        let (text, speaker) = (document.typed(span), document.speaker(span.start));
        Record {
            file,
            line: place.line,
            start: place.chars.start,
            end: place.chars.end,
            text,
            speaker,
            hit,
            document,
        }
    })
}

/// The speech before a span, which reaches into the previous turn, since a reply is read against
/// what it answers.
pub fn left_context(document: &Document, span: Span) -> Cow<'_, str> {
    let turn = document.enclosing(Unit::Turn, span.start);
    let floor =
        turn.start.checked_sub(1).map_or(0, |last| document.enclosing(Unit::Turn, last).start);
    let start = span.start.saturating_sub(CONTEXT_TOKENS).max(floor);
    let start =
        if start == floor { start } else { document.core(Span::new(start, span.start)).start };
    if start >= turn.start || turn.start == span.start {
        return document.spoken(Span::new(start, span.start));
    }
    format!(
        "{} / {}",
        document.spoken(Span::new(start, turn.start)),
        document.spoken(Span::new(turn.start, span.start))
    )
    .into()
}

/// The speech after a span, in its own turn.
pub fn right_context(document: &Document, span: Span) -> Cow<'_, str> {
    document.spoken(Span::new(
        span.end,
        (span.end + CONTEXT_TOKENS).min(document.enclosing(Unit::Turn, span.end - 1).end),
    ))
}

impl<'a> Record<'a> {
    pub fn left_context(&self) -> Cow<'a, str> {
        left_context(self.document, self.hit.span())
    }

    pub fn right_context(&self) -> Cow<'a, str> {
        right_context(self.document, self.hit.span())
    }

    /// The hit's time, then what the file says about its turn and its text. These differ from file
    /// to file. A field that has the name of one of `columns` gets `source_` before it.
    pub fn metadata(&self, columns: &[&str]) -> Vec<Field> {
        let (speech, span) = (&self.document.speech, self.hit.span());
        let mut fields = Vec::new();
        if let Some(time) = speech.time_of(self.document.speech_bytes(span)) {
            fields.push(Field::text("time", &time.start.to_string()));
            fields.push(Field::text("time_end", &time.end.to_string()));
        }
        let of_turn = &self.document.spoken_turn(span.start).metadata;
        let of_text =
            speech.metadata.fields().iter().filter(|field| of_turn.get(&field.name).is_none());
        for field in of_turn.fields().iter().chain(of_text) {
            let mut field = field.clone();
            if columns
                .iter()
                .chain(&["verdict"])
                .any(|column| column.eq_ignore_ascii_case(&field.name))
            {
                field.name.insert_str(0, "source_");
            }
            fields.push(field);
        }
        fields
    }

    /// The names of [`Record::into_values`].
    pub fn columns(finder: &dyn Finder) -> Vec<&str> {
        let common =
            ["file", "line", "start", "end", "speaker", "left_context", "text", "right_context"];
        common.into_iter().chain(finder.fields()).collect()
    }

    pub fn into_values(self) -> impl Iterator<Item = Value<'a>> {
        let [line, start, end] = [self.line, self.start, self.end].map(Value::Integer);
        let [left, right] = [self.left_context(), self.right_context()].map(Value::Text);
        let common = [
            Value::Text(self.file.into()),
            line,
            start,
            end,
            self.speaker.into(),
            left,
            Value::Text(self.text),
            right,
        ];
        common.into_iter().chain(self.hit.values)
    }

    /// Appends one line of JSON.
    pub fn write_json(self, columns: &[&str], out: &mut Vec<u8>) -> serde_json::Result<()> {
        let metadata = self.metadata(columns);
        let mut serializer = serde_json::Serializer::new(&mut *out);
        let mut object = serializer.serialize_map(None)?;
        for (name, value) in columns.iter().zip(self.into_values()) {
            object.serialize_entry(name, &value)?;
        }
        for field in &metadata {
            object.serialize_entry(&field.name, &field.value)?;
        }
        object.end()?;
        out.push(b'\n');
        Ok(())
    }
}

/// The hits for CoNLL-U. Each part of a paired connective is a span of its own.
pub fn conllu_layer<'a>(
    finder: &'a dyn Finder,
    document: &Document,
    hits: &[Hit<'a>],
) -> Layer<'a> {
    let [key, label] = finder.attribute();
    let spans = hits
        .iter()
        .flat_map(|hit| hit.parts.iter().map(|part| (*part, hit.label.unwrap_or(label))));
    Layer::of_spans(document, key, spans)
}

/// The decoded file with `{{…}}` around each hit.
pub fn with_braces(document: &Document, hits: &[Hit]) -> String {
    braces::write(
        &document.source,
        hits.iter()
            .flat_map(|hit| hit.parts.iter().map(|part| (document.source_bytes(*part), hit.label))),
    )
}
