//! Stretches of text that were found.

use std::ops::Deref;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::text::Opened;
use crate::analysis::hits::{self, Finder, Record, records};
use crate::analysis::marked_text::{Caption, MarkedSpeech};
use crate::text::Document;

/// A formula, a connective, a match or another mark. It serialises as a line of `--format jsonl`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The name of its [`Text`](crate::Text).
    pub file: String,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The offset of its first character in the text.
    pub start: usize,
    /// The offset of the character after its last.
    pub end: usize,
    /// Who says it, if the text tells.
    pub speaker: Option<String>,
    /// The speech before it, which reaches into the previous turn.
    pub left_context: String,
    /// Its words as they are typed, without markup.
    pub text: String,
    /// The speech after it, in its own turn.
    pub right_context: String,
    /// What its task says about it, such as `headword`, `function` and `score`. Then come its time
    /// and what the file says about its turn and its text.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

impl Hit {
    /// The lexicon's name for it, or else its normal form.
    pub fn headword(&self) -> &str {
        // The first field is the normal form, under a name that the task chooses.
        let headword = self.fields.get("headword").or(self.fields.values().next());
        headword.and_then(Value::as_str).unwrap_or(&self.text)
    }

    /// What a formula does in this use.
    pub fn function(&self) -> Option<&str> {
        self.fields.get("function")?.as_str()
    }

    /// The likeliest relation of a connective in this use.
    pub fn relation(&self) -> Option<&str> {
        self.fields.get("relation")?.as_str()
    }

    /// How sure the model is of it, from 0 to 1.
    pub fn score(&self) -> Option<f64> {
        self.fields.get("score")?.as_f64()
    }

    fn of(record: Record, finder: &dyn Finder, skipped: usize) -> Self {
        let metadata = record.metadata(&Record::columns(finder));
        let (left_context, right_context) = (record.left_context(), record.right_context());
        let mut fields = Map::new();
        for (name, value) in finder.fields().into_iter().zip(record.hit.values) {
            fields.insert(name.to_owned(), json!(value));
        }
        for field in metadata {
            fields.insert(field.name, json!(field.value));
        }
        Self {
            file: record.file.to_owned(),
            line: record.line,
            start: skipped + record.start,
            end: skipped + record.end,
            speaker: record.speaker.map(str::to_owned),
            left_context: left_context.into_owned(),
            text: record.text.into_owned(),
            right_context: right_context.into_owned(),
            fields,
        }
    }
}

/// The hits of one text, in its order. It derefs to a slice of them.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct Hits {
    hits: Vec<Hit>,
    #[serde(skip)]
    speech: MarkedSpeech,
    #[serde(skip)]
    notes: Vec<String>,
}

impl Hits {
    pub(super) fn new(
        text: Opened,
        document: &Document,
        finder: &dyn Finder,
        found: Vec<hits::Hit>,
    ) -> Self {
        let speech = MarkedSpeech::new(document, &found);
        let records = records(&text.name, document, found);
        let hits = records.map(|record| Hit::of(record, finder, text.skipped)).collect();
        Self { hits, speech, notes: text.notes }
    }

    /// What the user should know about the text: that much of it was left out, or that it looks
    /// like another language.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The text's speech as HTML paragraphs, with each hit in a `mark`.
    pub fn to_html(&self) -> String {
        self.speech.to_html(|number| {
            let hit = &self.hits[number];
            let facts = [
                hit.function().or(hit.relation()).map(str::to_owned),
                hit.score().map(|score| format!("{score:.2}")),
            ];
            Caption {
                headword: hit.headword().to_owned(),
                facts: facts.into_iter().flatten().collect(),
            }
        })
    }
}

impl Deref for Hits {
    type Target = [Hit];

    fn deref(&self) -> &[Hit] {
        &self.hits
    }
}

impl IntoIterator for Hits {
    type Item = Hit;
    type IntoIter = std::vec::IntoIter<Hit>;

    fn into_iter(self) -> Self::IntoIter {
        self.hits.into_iter()
    }
}

impl<'a> IntoIterator for &'a Hits {
    type Item = &'a Hit;
    type IntoIter = std::slice::Iter<'a, Hit>;

    fn into_iter(self) -> Self::IntoIter {
        self.hits.iter()
    }
}
