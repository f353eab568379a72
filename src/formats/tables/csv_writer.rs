//! CSV that Excel and LibreOffice open as it is meant.

use std::io::{self, Write};

use super::Cell;

/// Put before text that a spreadsheet would take for a formula.
pub(super) const GUARD: char = '\'';

/// Text that already looks guarded is guarded again, so that reading restores it.
pub(super) fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(GUARD).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Streams comma-separated UTF-8, with the byte order mark by which Excel knows the encoding.
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(mut out: W, header: &[&str]) -> io::Result<Self> {
        out.write_all("\u{FEFF}".as_bytes())?;
        let mut writer = Self(csv::Writer::from_writer(out));
        writer.row(&header.iter().map(|&name| Cell::Text(name.into())).collect::<Vec<_>>())?;
        Ok(writer)
    }

    /// Writes one cell for each column of the header.
    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        for cell in cells {
            match cell {
                Cell::Text(text) if needs_guard(text) => {
                    self.0.write_field(format!("{GUARD}{text}"))
                }
                Cell::Text(text) => self.0.write_field(text.as_bytes()),
                Cell::Integer(value) => self.0.write_field(value.to_string()),
                Cell::Number(value) if value.is_finite() => self.0.write_field(value.to_string()),
                Cell::Number(_) | Cell::Empty => self.0.write_field(""),
            }
            .map_err(to_io_error)?;
        }
        self.0.write_record(None::<&[u8]>).map_err(to_io_error)
    }

    /// Flushes, and hands back the output.
    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(|error| error.into_error())
    }
}

/// Keeps the kind, by which a caller knows a closed pipe.
fn to_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
