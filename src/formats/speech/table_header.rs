//! Whether a text is a table in CSV or TSV, and which of its lines names the columns.

use super::rows::{names_speaker, names_text, wanted_column};
use crate::formats::ReadError;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::tables::TableRow;
use crate::formats::tables::csv_reader::{self, NO_SEPARATOR};

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// A header stands among this many first lines that are not blank, below any title.
const HEADER_LINES: usize = 10;
/// This much of a text shows whether it is a table.
const SAMPLED_BYTES: usize = 64 << 10;
const SAMPLED_ROWS: usize = 30;
const LONGEST_NAME_BYTES: usize = 120;
const LONGEST_TITLE_WORDS: usize = 8;

/// The row that names the columns.
pub(super) struct HeaderLine {
    /// The byte at which it starts.
    pub start: usize,
    pub separator: u8,
}

pub(super) fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}

/// The separator by which one of the line's cells names the text's column.
pub(super) fn separator_of(line: &str, settings: &LayoutSettings) -> Option<u8> {
    // This spares looking at each clause of every text's first sentences.
    let is_sentence = line.contains(", ") && line.trim_end().ends_with(['.', '!', '?', '…']);
    if settings.text_column.is_none() && is_sentence && !line.contains([';', '\t']) {
        return None;
    }
    let is_wanted =
        |cell: &str| cell.len() <= LONGEST_NAME_BYTES && names_text(unquoted(cell), settings);
    // A word alone on its line may well be a title, so only these are the header of a single
    // column.
    if unquoted(line) == "text" && settings.text_column.is_none()
        || settings.text_column.is_some() && is_wanted(line)
    {
        return Some(NO_SEPARATOR);
    }
    SEPARATORS.into_iter().find(|&separator| {
        line.as_bytes().contains(&separator) && line.split(char::from(separator)).any(is_wanted)
    })
}

/// The line that names the text's column, if the rows below bear out that it is a header and not a
/// sentence.
pub(super) fn find_header(source: &str, settings: &LayoutSettings) -> Option<HeaderLine> {
    let sample = &source[..source.floor_char_boundary(SAMPLED_BYTES)];
    let (mut start, mut seen, mut is_below_prose) = (0, 0, false);
    for line in sample.split_inclusive(['\n', '\r']) {
        if let Some(separator) = separator_of(line, settings) {
            let is_header = if separator == NO_SEPARATOR {
                seen == 0 || settings.text_column.is_some()
            } else if is_surely_header(line, separator, settings) {
                true
            } else {
                !is_below_prose
                    && heads_table(&sample[start..], separator, sample.len() < source.len())
            };
            if is_header {
                return Some(HeaderLine { start, separator });
            }
        }
        is_below_prose |= is_sentence(line);
        start += line.len();
        seen += usize::from(line.contains(char::is_alphanumeric));
        if seen == HEADER_LINES {
            break;
        }
    }
    None
}

/// Prose never quotes each of its cells, as a workbook's rows do. A column that the user has named
/// needs no proof either.
fn is_surely_header(line: &str, separator: u8, settings: &LayoutSettings) -> bool {
    let separator = char::from(separator);
    let is_quoted = line.starts_with('"') && line.contains(&format!("\"{separator}\""));
    let is_spaced = separator != '\t' && line.contains(&format!("{separator} "));
    is_quoted || settings.text_column.is_some() && !is_spaced
}

/// What stands above a header is dropped, so it must be no more than a title.
fn is_sentence(line: &str) -> bool {
    let line = line.trim_end().trim_end_matches(['"', '»', '”', '“', ')']);
    line.ends_with(['.', '!', '?', '…', ':'])
        || line.split_whitespace().count() > LONGEST_TITLE_WORDS
}

/// Whether the first line of `text` holds names, and nine in ten of the rows below have a cell for
/// each.
fn heads_table(text: &str, separator: u8, is_cut_short: bool) -> bool {
    let text = text.trim_start_matches('\u{FEFF}');
    // It is not yet known whether the file's quotation marks enclose cells.
    for quoting in [true, false] {
        let rows: Vec<TableRow> =
            csv_reader::rows(text, separator, quoting).take(SAMPLED_ROWS).collect();
        let Some((header, body)) = rows.split_first() else { continue };
        // A survey's columns are named by its questions.
        let is_question =
            |cell: &str| separator != b',' && cell.ends_with('?') && !cell.starts_with(' ');
        if body.is_empty()
            || !header.cells.iter().all(|name| is_name(name.trim()) || is_question(name))
        {
            continue;
        }
        let mut fitting = 0;
        for (index, row) in body.iter().enumerate() {
            let may_be_cut = is_cut_short && index + 1 == body.len();
            let is_prose =
                is_spaced(row) && !is_spaced(header) && row.cells[0].trim().contains(' ');
            if may_be_cut || row.cells.len() >= header.cells.len() && !is_prose {
                fitting += 1;
            }
        }
        if fitting * 10 >= body.len() * 9 {
            return true;
        }
    }
    false
}

/// Whether a space follows each separator, as it follows a sentence's commas.
fn is_spaced(row: &TableRow) -> bool {
    row.cells.iter().skip(1).all(|cell| cell.starts_with(' '))
}

fn is_name(cell: &str) -> bool {
    cell.len() <= LONGEST_NAME_BYTES
        && !cell.starts_with(' ')
        && !cell.ends_with(['.', ':'])
        && cell.chars().all(|mark| mark.is_alphanumeric() || " _-.:/#№%()[]@$+\"".contains(mark))
        && cell.split_whitespace().count() <= 4
}

/// Refuses a table that has no column of text, so that its cells are not run together as prose.
pub(super) fn refuse_other_table(text: &str, settings: &LayoutSettings) -> Result<(), ReadError> {
    let sample = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    let first_lines = || sample.split(['\n', '\r']).filter(|line| !line.is_empty()).take(4);
    for separator in SEPARATORS {
        // Prose has a space after its commas, and a tab only before its paragraphs.
        let parts_cells = |line: &str| {
            let mut cells = line.trim().split(char::from(separator)).skip(1);
            cells.any(|cell| !cell.is_empty() && !cell.starts_with(' '))
        };
        let is_quoted = text.starts_with('"')
            && first_lines().all(|line| line.starts_with('"') && line.contains("\",\""));
        if !is_quoted && first_lines().filter(|line| parts_cells(line)).count() < 2 {
            continue;
        }
        let mut rows: Vec<TableRow> =
            csv_reader::rows(sample, separator, separator != b'\t').take(SAMPLED_ROWS).collect();
        if sample.len() < text.len() && rows.len() > 2 {
            // The sample may end inside it.
            rows.pop();
        }
        let titles = rows.iter().take(2).take_while(|row| row.cells.len() == 1).count();
        let Some((header, body)) = rows[titles..].split_first() else { continue };
        let is_even =
            header.cells.len() > 1 && body.iter().all(|row| row.cells.len() == header.cells.len());
        if is_even && (is_quoted || looks_like_table(header, body, settings)) {
            let names: Vec<&str> = header
                .cells
                .iter()
                .take(20)
                .map(|name| &name[..name.floor_char_boundary(60)])
                .collect();
            return Err(ReadError::NoTextColumn {
                wanted: wanted_column(settings),
                found: names.join("`, `"),
            });
        }
    }
    Ok(())
}

/// For rows that all have the same number of cells. That alone shows little: a play may have a tab
/// after each name, and a chat or verse a comma a line. So the first row must be plainly a header.
fn looks_like_table(header: &TableRow, body: &[TableRow], settings: &LayoutSettings) -> bool {
    let names = &header.cells;
    let recurs = body.iter().any(|row| row.cells[0] == names[0]);
    // With a column of text, it has already been found to be prose.
    let has_text = names.iter().any(|name| names_text(name, settings));
    if body.is_empty() || recurs || has_text || !names.iter().all(|name| is_name(name)) {
        return false;
    }
    for (column, name) in names.iter().enumerate() {
        let is_over_numbers = body.len() > 1
            && !name.contains(char::is_numeric)
            && body.iter().all(|row| row.cells[column].parse::<f64>().is_ok());
        if is_over_numbers || name.eq_ignore_ascii_case("id") || names_speaker(name, settings) {
            return true;
        }
    }
    let is_identifier = |name: &String| {
        !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'_')
    };
    settings.text_column.is_some() || names.iter().all(is_identifier)
}
