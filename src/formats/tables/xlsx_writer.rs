//! Excel workbooks.

use std::borrow::Cow;
use std::io;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::Cell;

/// The rows that a sheet holds, with its header.
const SHEET_ROWS: u32 = 1 << 20;
/// What a cell holds, in UTF-16 code units.
const CELL_LENGTH: usize = 32_767;
/// A spreadsheet rounds numbers of more digits.
const LARGEST_EXACT_INTEGER: u64 = 999_999_999_999_999;
const WIDEST_COLUMN: usize = 60;
/// Room for the filter's button.
const COLUMN_PADDING: usize = 3;
const NUMBER_WIDTH: usize = 8;
/// The usual level would take longer than finding the hits.
const COMPRESSION: u8 = 2;

/// Builds a workbook, whose rows wait in a temporary file. Rows that overflow a sheet go on to
/// another under the same header.
pub struct XlsxWriter {
    workbook: Workbook,
    sheet: Worksheet,
    header: Vec<String>,
    widths: Vec<usize>,
    last_row: u32,
    pub(super) sheet_rows: u32,
}

impl XlsxWriter {
    pub fn new(header: &[&str]) -> io::Result<Self> {
        let mut workbook = Workbook::new();
        // A fixed date makes the same rows give the same bytes.
        let date = ExcelDateTime::from_ymd(2000, 1, 1).map_err(io::Error::other)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
        workbook.set_zip_compression_level(COMPRESSION);
        let header: Vec<String> = header.iter().map(|&name| name.to_owned()).collect();
        Ok(Self {
            sheet: open_sheet(&mut workbook, &header).map_err(io::Error::other)?,
            workbook,
            widths: header.iter().map(|name| name.chars().count()).collect(),
            header,
            last_row: 0,
            sheet_rows: SHEET_ROWS,
        })
    }

    /// Writes one cell for each column of the header. Text too long for a cell is cut, and ends
    /// with `…`.
    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        if self.last_row + 1 == self.sheet_rows {
            self.close_sheet().map_err(io::Error::other)?;
            self.sheet = open_sheet(&mut self.workbook, &self.header).map_err(io::Error::other)?;
        }
        self.last_row += 1;
        for (cell, column) in cells.iter().zip(0..=u16::MAX) {
            let width = self.write_cell(column, cell).map_err(io::Error::other)?;
            if let Some(widest) = self.widths.get_mut(usize::from(column)) {
                *widest = width.max(*widest);
            }
        }
        Ok(())
    }

    /// The bytes of the `.xlsx` file.
    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        self.close_sheet().and_then(|()| self.workbook.save_to_buffer()).map_err(io::Error::other)
    }

    /// Returns the width that the cell needs.
    fn write_cell(&mut self, column: u16, cell: &Cell) -> Result<usize, XlsxError> {
        let (sheet, row) = (&mut self.sheet, self.last_row);
        let text = match *cell {
            Cell::Text(ref text) => fit_in_cell(text),
            Cell::Integer(value) if value > LARGEST_EXACT_INTEGER => value.to_string().into(),
            Cell::Integer(value) => {
                return sheet.write_number(row, column, value as f64).map(|_| NUMBER_WIDTH);
            }
            Cell::Number(value) if value.is_finite() => {
                return sheet.write_number(row, column, value).map(|_| NUMBER_WIDTH);
            }
            Cell::Number(_) | Cell::Empty => return Ok(0),
        };
        let width = text.chars().take(WIDEST_COLUMN).count();
        sheet.write_string(row, column, text).map(|_| width)
    }

    fn close_sheet(&mut self) -> Result<(), XlsxError> {
        let mut sheet = std::mem::take(&mut self.sheet);
        let last_row = std::mem::take(&mut self.last_row);
        for (width, column) in self.widths.iter().zip(0..=u16::MAX) {
            sheet.set_column_width(column, (width + COLUMN_PADDING) as f64)?;
        }
        sheet.set_freeze_panes(1, 0)?;
        sheet.autofilter(0, 0, last_row, self.header.len().saturating_sub(1) as u16)?;
        self.workbook.push_worksheet(sheet);
        Ok(())
    }
}

fn open_sheet(workbook: &mut Workbook, header: &[String]) -> Result<Worksheet, XlsxError> {
    let mut sheet = workbook.new_worksheet_with_constant_memory()?;
    let bold = Format::new().set_bold();
    for (name, column) in header.iter().zip(0..=u16::MAX) {
        sheet.write_string_with_format(0, column, name, &bold)?;
    }
    Ok(sheet)
}

fn fit_in_cell(text: &str) -> Cow<'_, str> {
    if text.len() <= CELL_LENGTH || text.encode_utf16().count() <= CELL_LENGTH {
        return text.into();
    }
    let mut length = 0;
    let fits = |c: &char| {
        length += c.len_utf16();
        length < CELL_LENGTH
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
