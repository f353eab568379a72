//! The cues of ASS and SSA files.

use super::cues::{Cue, timestamp};
use crate::formats::ReadError;
use crate::formats::speech::layout::lines;
use crate::text::Time;

const USUAL_FIELDS: &str =
    "Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text";

/// The `Dialogue` lines in the order of time, since a file may keep them by style.
pub(super) fn cues(source: &str) -> Result<Vec<Cue<'_>>, ReadError> {
    let (mut cues, mut fields) = (Vec::new(), FieldPositions::new(USUAL_FIELDS));
    for line in lines::split(source) {
        let Some((kind, values)) = line.text.split_once(':') else { continue };
        // Styles have a `Format` line too.
        if kind.eq_ignore_ascii_case("format") && values.to_ascii_lowercase().ends_with("text") {
            fields = FieldPositions::new(values);
        } else if kind.eq_ignore_ascii_case("dialogue") {
            // The text is last, and may hold commas.
            let values: Vec<&str> = values.splitn(fields.count, ',').collect();
            if values.len() < fields.count {
                let cause = ReadError::damaged(
                    "ASS file",
                    "a `Dialogue` line has fewer fields than `Format` names",
                );
                return Err(cause.at_byte(source, line.start));
            }
            let value = |field: Option<usize>| field.map_or("", |field| values[field].trim());
            let times = timestamp(value(fields.start)).zip(timestamp(value(fields.end)));
            let end = line.bytes().end;
            cues.push(Cue {
                time: times.map(|(start, end)| Time { start, end }),
                speaker: Some(value(fields.name)).filter(|name| !name.is_empty()),
                text: end - values[fields.count - 1].len()..end,
            });
        }
    }
    if cues.iter().all(|cue| cue.time.is_some()) {
        cues.sort_by_key(|cue| cue.time.map(|time| time.start));
    }
    Ok(cues)
}

/// Whether a line is a cue, or names the fields of cues.
pub(super) fn has_fields(line: &str) -> bool {
    let Some((kind, values)) = line.trim_start().split_once(':') else { return false };
    let is_cue = kind.eq_ignore_ascii_case("dialogue")
        && values.split(',').any(|value| timestamp(value).is_some());
    is_cue
        || kind.eq_ignore_ascii_case("format")
            && values.trim_end().to_ascii_lowercase().ends_with("text")
}

/// Where the values stand in a line.
struct FieldPositions {
    count: usize,
    start: Option<usize>,
    end: Option<usize>,
    name: Option<usize>,
}

impl FieldPositions {
    fn new(names: &str) -> Self {
        let find = |wanted: &str| {
            names.split(',').position(|name| name.trim().eq_ignore_ascii_case(wanted))
        };
        Self {
            count: names.split(',').count(),
            start: find("start"),
            end: find("end"),
            name: find("name").or(find("actor")),
        }
    }
}
