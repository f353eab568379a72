//! What a file says about its text and its turns, besides their words.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::limits::{METADATA_BYTES, METADATA_FIELDS};

/// Named values, in the order of the file. A copy shares them, so that every turn of a speaker can
/// have one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Metadata(Arc<[Field]>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub value: FieldValue,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum FieldValue {
    Text(String),
    Number(serde_json::Number),
}

impl Metadata {
    /// Keeps the fields that have a value.
    pub fn new(fields: impl IntoIterator<Item = Field>) -> Self {
        let has_value =
            |field: &Field| !matches!(&field.value, FieldValue::Text(text) if text.is_empty());
        Self(fields.into_iter().filter(has_value).take(METADATA_FIELDS).collect())
    }

    pub fn fields(&self) -> &[Field] {
        &self.0
    }

    pub fn get(&self, name: &str) -> Option<&FieldValue> {
        self.0.iter().find(|field| field.name == name).map(|field| &field.value)
    }

    /// Case does not count.
    fn has(&self, name: &str) -> bool {
        let folded = |name: &str| name.chars().flat_map(char::to_lowercase).collect::<Vec<_>>();
        self.0
            .iter()
            .any(|field| field.name.len() == name.len() && folded(&field.name) == folded(name))
    }

    /// These fields, and then those of `wider` that have other names.
    #[must_use]
    pub fn or(&self, wider: &Metadata) -> Metadata {
        if wider.0.is_empty() {
            return self.clone();
        }
        let added = wider.0.iter().filter(|field| !self.has(&field.name));
        Self::new(self.0.iter().chain(added).cloned())
    }
}

impl Serialize for Metadata {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|field| (&field.name, &field.value)))
    }
}

impl Field {
    pub fn text(name: &str, value: &str) -> Self {
        Self { name: bounded(name), value: FieldValue::Text(bounded(value)) }
    }

    /// A value from a format that has no types. It is a number if nothing is lost by that: `007`
    /// stays text.
    pub fn guessed(name: &str, value: &str) -> Self {
        let value = value.trim();
        if value.starts_with(|first: char| first.is_ascii_digit() || first == '-')
            && let Ok(number) = value.parse::<serde_json::Number>()
            && number.to_string() == value
        {
            return Self { name: bounded(name), value: FieldValue::Number(number) };
        }
        Self::text(name, value)
    }
}

/// Every hit repeats a field, so a long one is cut.
fn bounded(text: &str) -> String {
    let text = text.trim();
    if text.len() <= METADATA_BYTES {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(METADATA_BYTES)])
}

impl fmt::Display for FieldValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(out),
            Self::Number(number) => number.fmt(out),
        }
    }
}

/// When something is said in a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub start: Timestamp,
    pub end: Timestamp,
}

/// A moment, counted from the start of a recording. It is shown as `00:01:02.500`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp {
    pub milliseconds: u64,
}

impl fmt::Display for Timestamp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.milliseconds / 1000;
        write!(
            out,
            "{:02}:{:02}:{:02}.{:03}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60,
            self.milliseconds % 1000
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_a_number_only_if_it_reads_back_the_same() {
        let cells = [" 2020", "-0.5", "007", "1e3", "1,5", ""];
        let metadata = Metadata::new(cells.map(|cell| Field::guessed("a", cell)));
        let values: Vec<&FieldValue> = metadata.fields().iter().map(|field| &field.value).collect();
        assert_eq!(serde_json::to_string(&values).unwrap(), r#"[2020,-0.5,"007","1e3","1,5"]"#);
    }

    #[test]
    fn a_long_value_is_cut() {
        assert_eq!(
            Field::text("a", &"я".repeat(5000)).value.to_string(),
            "я".repeat(METADATA_BYTES / 2) + "…"
        );
    }
}
