//! Rows from xlsx, xls and ods files.

use std::io::{self, Cursor, Read};

use calamine::{Data, Range, Reader, SheetType, SheetVisible};
use zip::ZipArchive;

use super::TableRow;
use crate::formats::ReadError;
use crate::formats::decode::ZIP_SIGNATURE;
use crate::limits::MAX_UNPACKED_BYTES;

/// The first visible sheet that holds a table rather than a note, and the later ones that continue it under the same first row.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<TableRow>, ReadError> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        check_unpacked_size(bytes)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| {
        ReadError::unsupported("not a workbook, or one that is damaged or locked", "save the table as .xlsx or CSV")
    })?;
    let mut rows: Vec<TableRow> = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let found = sheet_rows(&workbook.worksheet_range(&sheet.name).map_err(damaged)?);
        if rows.is_empty() || !is_table(&rows) && is_table(&found) {
            rows = found;
        } else if found.first().is_some_and(|first| first.cells == rows[0].cells) {
            rows.extend(found.into_iter().skip(1));
        }
    }
    Ok(rows)
}

fn is_table(rows: &[TableRow]) -> bool {
    let is_record = |row: &&TableRow| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    rows.iter().filter(is_record).nth(1).is_some()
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
    let rows = sheet.rows().zip(first_line..).filter(|(cells, _)| cells.iter().any(|cell| *cell != Data::Empty));
    let rows = rows.map(|(cells, line)| TableRow { line, cells: cells.iter().map(Data::to_string).collect() });
    rows.filter(|row| !row.is_blank()).collect()
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("workbook", cause)
}
