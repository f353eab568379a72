//! Rows from xlsx, xls and ods files.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader, SheetType, SheetVisible};
use zip::ZipArchive;

use super::{TableRow, fold};
use crate::formats::ReadError;
use crate::formats::files::decode::ZIP_SIGNATURE;
use crate::limits::MAX_UNPACKED_BYTES;

/// The table of a workbook.
#[derive(Default)]
pub(in crate::formats) struct Sheets {
    pub rows: Vec<TableRow>,
    /// The names of the visible sheets that hold something else.
    pub unread: Vec<String>,
}

/// The first visible sheet that holds a table rather than a note, and the later ones that have most
/// of its columns.
pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Sheets, ReadError> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        check_unpacked_size(bytes)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| {
        ReadError::unsupported(
            "not a workbook, or one that is damaged or locked",
            "save the table as .xlsx or CSV",
        )
    })?;
    let (mut sheets, mut first_name) = (Sheets::default(), None);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let found = sheet_rows(&workbook.worksheet_range(&sheet.name).map_err(damaged)?);
        if found.is_empty() {
            continue;
        }
        if sheets.rows.is_empty() || !is_table(&sheets.rows) && is_table(&found) {
            sheets.rows = found;
            if let Some(displaced) = first_name.replace(sheet.name) {
                sheets.unread.push(displaced);
            }
        } else if !append(&mut sheets.rows, found) {
            sheets.unread.push(sheet.name);
        }
    }
    Ok(sheets)
}

fn filled_cells(row: &TableRow) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_table(rows: &[TableRow]) -> bool {
    rows.iter().filter(|row| filled_cells(row) > 1).nth(1).is_some()
}

/// The first row that is not a title: it fills more than half as many cells as the fullest.
fn header_row(rows: &[TableRow]) -> usize {
    let fullest = rows.iter().map(filled_cells).max().unwrap_or(0);
    rows.iter().position(|row| filled_cells(row) * 2 > fullest).unwrap_or(0)
}

/// Adds a sheet's rows under the columns of the same names, if it has most of them. Its other
/// columns go last.
fn append(rows: &mut Vec<TableRow>, sheet: Vec<TableRow>) -> bool {
    let (header, own_header) = (header_row(rows), header_row(&sheet));
    let mut unmatched: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (column, name) in rows[header].cells.iter().enumerate() {
        unmatched.entry(fold(name)).or_default().push_back(column);
    }
    let (mut names, mut columns, mut shared) = (rows[header].cells.clone(), Vec::new(), 0);
    for name in &sheet[own_header].cells {
        if let Some(column) = unmatched.get_mut(&fold(name)).and_then(VecDeque::pop_front) {
            columns.push(column);
            shared += usize::from(!name.is_empty());
        } else {
            columns.push(names.len());
            names.push(name.clone());
        }
    }
    if shared * 2 <= filled_cells(&rows[header]) {
        return false;
    }
    for row in sheet.into_iter().skip(own_header + 1) {
        let mut cells = vec![String::new(); names.len()];
        for (cell, column) in row.cells.into_iter().zip(&columns) {
            cells[*column] = cell;
        }
        rows.push(TableRow { line: row.line, cells });
    }
    rows[header].cells = names;
    true
}

/// Counts what the parts really unpack to, since calamine trusts them.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut allowance = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(allowance + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        allowance = allowance.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
    }
    Ok(())
}

fn sheet_rows(sheet: &Range<Data>) -> Vec<TableRow> {
    let first_line = sheet.start().map_or(0, |(row, _)| row as usize) + 1;
    let mut rows = Vec::new();
    for (cells, line) in sheet.rows().zip(first_line..) {
        if cells.iter().all(|cell| *cell == Data::Empty) {
            continue;
        }
        let row = TableRow { line, cells: cells.iter().map(shown).collect() };
        if !row.is_blank() {
            rows.push(row);
        }
    }
    rows
}

/// A date is stored as a count of days, which would mean nothing as text.
fn shown(cell: &Data) -> String {
    let Data::DateTime(moment) = cell else { return cell.to_string() };
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64() * 86_400.0).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("workbook", cause)
}
