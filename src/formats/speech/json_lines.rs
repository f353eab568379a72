//! The rows of JSON Lines.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::rows::{Escapes, KeyColumns, Row, RowDocument, Rows, wanted_column};
use crate::formats::ReadError;
use crate::formats::files::decode::decode_with;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::speech::layout::lines::split_lines;
use crate::text::{Field, FieldValue};

/// A line's values as they are typed, so that the place of each is known.
type Object<'a> = IndexMap<String, &'a RawValue>;

fn opens_object(line: &str) -> bool {
    line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Whether these first lines are objects. The very first may be damaged, and the last cut short.
pub(super) fn is_json_lines(lines: &[&str]) -> bool {
    match lines {
        [only] => opens_object(only),
        [first, second, ..] if opens_object(first) => first.ends_with('}') || opens_object(second),
        [first, second, third, ..] => {
            !first.starts_with(['[', '{']) && opens_object(second) && opens_object(third)
        }
        _ => false,
    }
}

/// Whether a file that opens with this line is a document a line, and so can be read as it comes.
pub fn opens_stream(line: &[u8], settings: &LayoutSettings) -> bool {
    if !line.trim_ascii_end().ends_with(b"}") {
        return false;
    }
    let Ok(line) = decode_with(line, &settings.country_domain) else { return false };
    let Ok(object) = serde_json::from_str::<Object>(&line) else { return false };
    let columns = KeyColumns::among(object.keys().map(String::as_str), settings);
    columns.text.is_some() && columns.speaker.is_none()
}

/// One line of such a stream. `number` counts from 1.
pub fn document_of_line(
    line: &str,
    number: usize,
    settings: &LayoutSettings,
) -> Result<RowDocument, ReadError> {
    Ok(row(line, 0, number, settings)?.into_document(line))
}

pub(super) fn rows<'a>(source: &'a str, settings: &'a LayoutSettings) -> Rows<'a> {
    let (mut lines, mut end) = (split_lines(source).zip(1..), 0);
    Box::new(std::iter::from_fn(move || {
        loop {
            let (line, number) = lines.next()?;
            // Files that were joined have a byte order mark at each seam.
            let object = line.trim_start_matches('\u{FEFF}');
            end += line.len();
            if !object.trim().is_empty() {
                let row = row(object, end - object.len(), number, settings);
                return Some(
                    row.map_err(|cause| ReadError::InLine { line: number, cause: Box::new(cause) }),
                );
            }
        }
    }))
}

/// The row of a line that begins at byte `start` of its file.
fn row(
    line: &str,
    start: usize,
    number: usize,
    settings: &LayoutSettings,
) -> Result<Row, ReadError> {
    let unfit = |cause: String| ReadError::JsonLine { wanted: wanted_column(settings), cause };
    let object: Object = serde_json::from_str(line).map_err(|error| unfit(error.to_string()))?;
    let columns = KeyColumns::among(object.keys().map(String::as_str), settings);
    let Some(text_column) = columns.text else {
        let names: Vec<&str> = object.keys().map(String::as_str).take(20).collect();
        return Err(unfit(format!("this one has only `{}`", names.join("`, `"))));
    };
    let typed = object[text_column].get();
    // The value is a slice of the line.
    let at = start + (typed.as_ptr().addr() - line.as_ptr().addr());
    let text = match typed.as_bytes() {
        [b'"', ..] => at + 1..at + typed.len() - 1,
        b"null" => at..at,
        [b'[' | b'{', ..] => return Err(unfit("here it is not a string".into())),
        _ => at..at + typed.len(),
    };
    let mut row =
        Row { line: number, text, escapes: Escapes::Json, speaker: None, fields: Vec::new() };
    for (column, (name, value)) in object.iter().enumerate() {
        if column == text_column || value.get() == "null" {
            continue;
        }
        let field = match serde_json::from_str::<String>(value.get()) {
            Ok(text) => Field::text(name, &text),
            Err(_) => Field::guessed(name, value.get()),
        };
        if Some(column) != columns.speaker {
            row.fields.push(field);
        } else if field.value != FieldValue::Text(String::new()) {
            row.speaker = Some(field.value.to_string());
        }
    }
    Ok(row)
}

/// The meaning and the length of the escape that a valid JSON string goes on with.
pub(super) fn unescape(text: &str) -> (char, usize) {
    let unit = |at: usize| match text.as_bytes().get(at..at + 6)? {
        [b'\\', b'u', ..] => u16::from_str_radix(text.get(at + 2..at + 6)?, 16).ok(),
        _ => None,
    };
    let Some(first) = unit(0) else {
        let meaning = match text.as_bytes().get(1) {
            Some(b'n') => '\n',
            Some(b'r') => '\r',
            Some(b't') => '\t',
            Some(b'b') => '\u{8}',
            Some(b'f') => '\u{C}',
            Some(&mark) => char::from(mark),
            None => return ('\\', 1),
        };
        return (meaning, 2);
    };
    if let Some(meaning) = char::from_u32(first.into()) {
        return (meaning, 6);
    }
    // An emoji takes two escapes, and a cut text may end after the first.
    match char::decode_utf16([first, unit(6).unwrap_or(0)]).next() {
        Some(Ok(meaning)) => (meaning, 12),
        _ => (char::REPLACEMENT_CHARACTER, 6),
    }
}
