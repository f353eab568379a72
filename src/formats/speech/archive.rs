//! Packed files: what each is, and the text in it.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Container, Source, docx, epub};
use crate::formats::ReadError;
use crate::formats::files::decode::{
    EncodingHint, OLD_OFFICE_SIGNATURE, SAVE_AS_TEXT, UNPACK, ZIP_SIGNATURE, decode_with,
};
use crate::formats::tables::workbook::{self, Sheets};
use crate::limits::MAX_UNPACKED_BYTES;

/// A zip archive whose parts may together unpack to no more than the limit.
pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    hint: &'a EncodingHint,
    allowance: u64,
}

pub(super) fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(OLD_OFFICE_SIGNATURE)
}

pub(super) fn may_be_workbook(bytes: &[u8]) -> bool {
    let hint = EncodingHint::default();
    bytes.starts_with(OLD_OFFICE_SIGNATURE)
        || Archive::open(bytes, &hint).is_ok_and(|mut zip| zip.is_workbook())
}

/// The text of a packed file, or `None` if these bytes are not one that holds any.
pub(in crate::formats) fn unpack(
    bytes: &[u8],
    hint: &EncodingHint,
) -> Result<Option<Source>, ReadError> {
    if bytes.starts_with(OLD_OFFICE_SIGNATURE) {
        // An old Word file has the same signature as an old workbook.
        return workbook::read(bytes).ok().map(as_table).transpose();
    }
    if !bytes.starts_with(ZIP_SIGNATURE) {
        return Ok(None);
    }
    let mut archive = Archive::open(bytes, hint)?;
    let source = if let Some(main) =
        archive.find(|name| name.starts_with("word/document") && name.ends_with(".xml"))
    {
        docx::read(&mut archive, &main)?
    } else if archive.is_workbook() {
        as_table(workbook::read(bytes)?)?
    } else if archive.has(epub::CONTAINER) {
        epub::read(&mut archive)?
    } else if archive.has("content.xml") {
        return Err(ReadError::unsupported("an OpenDocument text (.odt)", SAVE_AS_TEXT));
    } else if let Some(book) = archive.find(|name| name.ends_with(".fb2"))
        && archive.zip.len() == 1
    {
        Source::from(archive.text(&book)?)
    } else {
        return Err(ReadError::unsupported("a zip archive", UNPACK));
    };
    Ok(Some(source))
}

impl<'a> Archive<'a> {
    fn open(bytes: &'a [u8], hint: &'a EncodingHint) -> Result<Self, ReadError> {
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?,
            hint,
            allowance: MAX_UNPACKED_BYTES,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        self.zip.file_names().filter(|name| is_wanted(name)).min().map(str::to_owned)
    }

    fn is_workbook(&mut self) -> bool {
        self.has("xl/workbook.xml")
            || self.has("content.xml")
                && self.text("mimetype").is_ok_and(|kind| kind.contains("spreadsheet"))
    }

    /// One part, decoded.
    pub fn text(&mut self, name: &str) -> Result<String, ReadError> {
        let part = self.zip.by_name(name).map_err(|error| damaged(format!("{name}: {error}")))?;
        let size = part.size();
        self.allowance = self.allowance.checked_sub(size).ok_or(ReadError::UnpacksTooLarge)?;
        let mut bytes = Vec::new();
        part.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        decode_with(&bytes, self.hint)
    }
}

/// The table as CSV. Every cell is quoted and every row has two or more, so that it is never taken
/// for prose.
fn as_table(sheets: Sheets) -> Result<Source, ReadError> {
    let width = sheets.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(2);
    let (mut text, mut line) = (String::new(), 1);
    for row in &sheets.rows {
        // An empty row stays an empty line, so that a hit's line is its row.
        text += &"\n".repeat(row.line.saturating_sub(line));
        line = row.line + 1;
        for column in 0..width {
            text.extend([
                "\"",
                &row.cell(column).replace('"', "\"\""),
                if column + 1 < width { "\"," } else { "\"\n" },
            ]);
        }
        if text.len() as u64 > MAX_UNPACKED_BYTES {
            return Err(ReadError::UnpacksTooLarge);
        }
    }
    Ok(Source {
        container: Some(Container::Workbook),
        unread_sheets: sheets.unread,
        ..Source::from(text)
    })
}

pub(super) fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("zipped document", cause)
}
