//! The text of a Word document.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::decode::{SAVE_AS_TEXT, UNPACK, decode};
use super::{ReadError, xml};
use crate::limits::MAX_UNPACKED_BYTES;

/// Elements that hold no running text: tracked deletions, tab stops, text boxes and duplicates for old readers.
const LEFT_OUT: [&str; 5] = ["del", "moveFrom", "tabs", "txbxContent", "Fallback"];

/// The paragraphs of the main text, separated by blank lines. Footnotes are in another part, which is not read.
pub(super) fn read(bytes: &[u8]) -> Result<String, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_main = |name: &&str| name.starts_with("word/document") && name.ends_with(".xml");
    let Some(name) = archive.file_names().filter(is_main).min().map(str::to_owned) else {
        let has = |name| archive.index_for_name(name).is_some();
        return Err(if has("content.xml") {
            ReadError::unsupported("an OpenDocument file (.odt, .ods)", SAVE_AS_TEXT)
        } else if has("xl/workbook.xml") {
            ReadError::unsupported("an Excel workbook", SAVE_AS_TEXT)
        } else if has("META-INF/container.xml") {
            ReadError::unsupported("an EPUB book", SAVE_AS_TEXT)
        } else {
            ReadError::unsupported("a zip archive", UNPACK)
        });
    };
    let part = archive.by_name(&name).map_err(damaged)?;
    let size = part.size();
    if size > MAX_UNPACKED_BYTES {
        return Err(ReadError::UnpacksTooLarge);
    }
    let mut document = Vec::new();
    part.take(size + 1).read_to_end(&mut document).map_err(damaged)?;
    paragraphs(&decode(&document)?)
}

fn paragraphs(document: &str) -> Result<String, ReadError> {
    let mut reader = Reader::from_str(document);
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    let mut in_text = false;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().into_inner() {
                "t" => in_text = true,
                "tab" | "ptab" => text.push('\t'),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                name if LEFT_OUT.contains(&name) => {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
                _ => {}
            },
            Event::End(element) => match element.local_name().into_inner() {
                "t" => in_text = false,
                "p" if !text.is_empty() && !text.ends_with("\n\n") => text.push_str("\n\n"),
                "document" => break,
                _ => {}
            },
            Event::Text(run) if in_text => text.push_str(&run),
            Event::CData(run) if in_text => text.push_str(&run),
            Event::GeneralRef(name) if in_text => text.push_str(&xml::resolve_reference(&name).map_err(damaged)?),
            Event::Eof => return Err(damaged("its text is cut short")),
            _ => {}
        }
    }
    if text.ends_with("\n\n") {
        text.pop();
    }
    Ok(text)
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("zipped document", cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    fn zipped(name: &str, content: &str) -> Vec<u8> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn runs_are_joined_and_deletions_left_out() {
        let document = "<w:document><w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Ещё</w:t></w:r>\
            <w:del><w:r><w:tab/><w:delText>нет</w:delText></w:r></w:del><w:ins><w:r><w:t> бы</w:t></w:r></w:ins></w:p>\
            <w:p/><w:p><w:r><w:t>A &amp; B</w:t><w:footnoteReference/><w:tab/><w:t>C</w:t><w:br/>\
            <w:instrText>PAGE</w:instrText><w:t>D</w:t></w:r></w:p></w:body></w:document>";
        assert_eq!(read(&zipped("word/document.xml", document)).unwrap(), "Ещё бы\n\nA & B\tC\nD\n");
    }

    #[test]
    fn other_archives_are_named() {
        assert!(read(&zipped("content.xml", "")).unwrap_err().to_string().contains(".odt"));
        assert!(read(&zipped("play.txt", "")).unwrap_err().to_string().contains("unpack"));
    }

    #[test]
    fn a_part_over_the_limit_is_refused() {
        let mut bytes = zipped("word/document.xml", "<w:document/>");
        let stated_size = memchr::memmem::find(&bytes, b"PK\x01\x02").unwrap() + 24;
        bytes[stated_size..stated_size + 4].copy_from_slice(&(1u32 << 30).to_le_bytes());
        assert!(matches!(read(&bytes), Err(ReadError::UnpacksTooLarge)));
    }
}
