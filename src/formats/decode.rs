//! From a file's bytes to its text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

pub use super::read_error::ReadError;
use super::read_error::line_at;
use super::{docx, xml};
use crate::limits::{MAX_FILE_BYTES, TEXT_PIECES};

pub(super) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
pub(super) const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
pub(super) const SAVE_AS_TEXT: &str = "save it as plain text or .docx";
pub(super) const UNPACK: &str = "unpack it first";

/// Formats that people mistake for text: the signature, the name and what to do.
const FOREIGN_FORMATS: [(&[u8], &str, &str); 4] = [
    (b"%PDF-", "a PDF file", "extract its text first, for example with pdftotext"),
    (OLD_OFFICE_SIGNATURE, "an old Office file (.doc, .xls) or one locked by a password", SAVE_AS_TEXT),
    (b"{\\rtf", "an RTF document", SAVE_AS_TEXT),
    (b"\x1F\x8B", "a gzip archive", UNPACK),
];

/// The detector is slow, and this much text settles its guess.
const DETECTION_BYTES: usize = 1 << 16;

/// Reads a text file in any common encoding, or a `.docx` document.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    text_from_bytes(&read_bytes(path)?)
}

/// Reads a file that is within the size limit.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let size = within_limit(file.metadata()?.len())?;
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe states no size.
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

fn within_limit(size: u64) -> Result<u64, ReadError> {
    if size > MAX_FILE_BYTES { Err(ReadError::TooLarge) } else { Ok(size) }
}

/// As [`read_text`], for bytes already read.
pub fn text_from_bytes(bytes: &[u8]) -> Result<String, ReadError> {
    within_limit(bytes.len() as u64)?;
    let text = if bytes.starts_with(ZIP_SIGNATURE) { docx::read(bytes) } else { decode(bytes) }?;
    if text.len() > TEXT_PIECES && pieces(text.as_bytes()) > TEXT_PIECES {
        Err(ReadError::TooManyPieces)
    } else {
        Ok(text)
    }
}

/// About how many words, marks and lines there are, told from the bytes alone, which is quick.
fn pieces(text: &[u8]) -> usize {
    // UTF-8 opens the common marks outside ASCII with these two bytes.
    let counts = |before: u8, byte: u8| {
        byte.is_ascii_punctuation() | matches!(byte, 0xc2 | 0xe2 | b'\n') | (byte <= b' ') & (before > b' ')
    };
    text.iter().zip(&text[1..]).map(|(before, byte)| usize::from(counts(*before, *byte))).sum()
}

/// Decodes text. A byte order mark is dropped; line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if let Some((_, format, advice)) = FOREIGN_FORMATS.iter().find(|format| bytes.starts_with(format.0)) {
        return Err(ReadError::unsupported(*format, advice));
    }
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => (encoding, &bytes[mark_length..]),
        None => {
            refuse_binary(bytes)?;
            match UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
                Some(text) => return Ok(text.into_owned()),
                None => (encoding_of_invalid_utf8(bytes), bytes),
            }
        }
    };
    let (text, malformed) = encoding.decode_without_bom_handling(body);
    refuse_binary(text.as_bytes())?;
    if malformed {
        let line = line_at(text.as_bytes(), text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(ReadError::Encoding { line, encoding: encoding.name() });
    }
    Ok(text.into_owned())
}

fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    memchr::memchr(0, bytes).map_or(Ok(()), |_| Err(ReadError::Binary))
}

fn encoding_of_invalid_utf8(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &sample[..sample.len().min(DETECTION_BYTES)];
    // UTF-8 with a few bad bytes must be an error: read as a code page, it would be nonsense throughout.
    let invalid: usize = sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if invalid * 5 < sample.iter().filter(|byte| !byte.is_ascii()).count() {
        return UTF_8;
    }
    xml::declared_encoding(bytes).filter(|declared| declared.output_encoding() != UTF_8).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() < DETECTION_BYTES);
        detector.guess(None, Utf8Detection::Deny)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{IBM866, ISO_8859_5, KOI8_R, WINDOWS_1251, WINDOWS_1252};

    #[test]
    fn code_pages_are_detected() {
        let russian = "Слышали новость? Соседи продали сад.\r\n";
        for (encoding, text) in
            [(WINDOWS_1251, russian), (KOI8_R, russian), (IBM866, russian), (WINDOWS_1252, "Schöne Grüße, Fräulein!")]
        {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn a_declared_encoding_counts_unless_the_file_was_saved_again_as_utf8() {
        let xml = "<?xml version='1.0' encoding='ISO-8859-5'?><p>я</p>";
        assert_eq!(decode(&ISO_8859_5.encode(xml).0).unwrap(), xml);
        assert_eq!(decode(xml.as_bytes()).unwrap(), xml);
    }

    #[test]
    fn refusals_name_the_cause() {
        let text = "Слышали новость?\nДа".as_bytes();
        for (bytes, cause) in [
            (&text[..text.len() - 1], "line 2: bytes that are not valid UTF-8"),
            (b"\x89PNG\r\n\0\0", "binary"),
            (b"%PDF-1.7", "PDF"),
            (b"{\\rtf1 text}", "RTF"),
            (OLD_OFFICE_SIGNATURE, ".doc"),
            (b"PK\x03\x04cut", "damaged"),
        ] {
            let message = text_from_bytes(bytes).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_file_over_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert!(matches!(read_text(file.path()), Err(ReadError::TooLarge)));
    }
}
