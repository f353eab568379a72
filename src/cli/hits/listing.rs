//! Hits and headwords for the terminal.

use crate::analysis::hits::{Record, Value};
use crate::lists::ranking::{Example, Headword};
use crate::text::on_one_line;

use crate::cli::terminal::{push_fitted, push_padded, table};

/// Longer cells of the ranked list are cut.
const CELL_CHARS: usize = 32;
/// What an example shows on each side of its hit.
const CONTEXT_CHARS: usize = 24;

/// The file's name, then a line a hit: its line, its speaker, what precedes it, itself, and what is
/// known of it.
pub fn concordance<'a>(
    name: &str,
    columns: &[&str],
    records: impl Iterator<Item = Record<'a>>,
) -> String {
    // The score is first, since it alone has a fixed width.
    const SHOWN: [&str; 6] = ["score", "label", "function", "relation", "parts", "rule"];
    let mut out = String::new();
    for record in records {
        if out.is_empty() {
            push_padded(&mut out, name, 0);
            out.push('\n');
        }
        push_fitted(&mut out, &record.line.to_string(), 7, true);
        out.push_str("  ");
        if let Some(speaker) = record.speaker {
            push_fitted(&mut out, speaker, 14, false);
        }
        push_fitted(&mut out, &record.left_context(), 38, true);
        let right = record.right_context();
        let mut rest = format!(
            "  [{}]{}",
            on_one_line(&record.text),
            if right.starts_with(char::is_alphanumeric) { " " } else { "" }
        );
        let room = 42usize.saturating_sub(rest.chars().count());
        push_fitted(&mut rest, &right, room, false);
        push_padded(&mut out, &rest, 0);
        let fields = &columns[columns.len() - record.hit.values.len()..];
        let value_of = |name: &&str| {
            fields.iter().position(|field| field == name).map(|at| &record.hit.values[at])
        };
        let mut shown = SHOWN;
        if !fields.contains(&"score") {
            // Where no model has judged a match, none has chosen among its relations.
            shown[3] = "relations";
        }
        for value in shown.iter().filter_map(value_of) {
            let width = if matches!(value, Value::Score(_)) { 0 } else { 16 };
            push_padded(&mut out, &format!("  {}", value.clone().into_cell().shown()), width);
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}

/// A line a headword, with its best example.
pub fn ranked(columns: &[&str], ranked: &[Headword]) -> String {
    let mut rows: Vec<Vec<String>> = vec![columns.iter().map(|name| (*name).to_owned()).collect()];
    for headword in ranked {
        // The last column holds all the examples, and a line has room for one.
        let cells = headword.cells(&columns[..columns.len() - 1]);
        let mut row: Vec<String> =
            cells.iter().map(|cell| cut(&cell.shown(), CELL_CHARS)).collect();
        if let Some(example) = headword.examples.first() {
            row.push(short_example(example));
        }
        rows.push(row);
    }
    table(&rows)
}

fn short_example(example: &Example) -> String {
    let left = &example.left_context;
    let start = left.char_indices().nth_back(CONTEXT_CHARS).map_or(0, |(start, _)| start);
    let hit = cut(&example.text, CONTEXT_CHARS);
    let right = cut(&example.right_context, CONTEXT_CHARS);
    format!("{} [{hit}]{}{right}", &left[start..], example.space()).trim_start().to_owned()
}

fn cut(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
