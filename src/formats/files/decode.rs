//! From a file's bytes to its text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use serde::Deserialize;

pub use crate::formats::read_error::ReadError;
use crate::formats::read_error::line_at;
use crate::formats::speech::{Source, archive};
use crate::formats::xml;
use crate::limits::{MAX_FILE_BYTES, TEXT_PIECES};

pub const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
pub const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
pub const SAVE_AS_TEXT: &str = "save it as plain text or .docx";
pub const UNPACK: &str = "unpack it first";

/// Formats that people mistake for text: the signature, the name and what to do.
const FOREIGN_FORMATS: [(&[u8], &str, &str); 4] = [
    (b"%PDF-", "a PDF file", "extract its text first, for example with pdftotext"),
    (
        OLD_OFFICE_SIGNATURE,
        "an old Office file (.doc, .xls) or one locked by a password",
        SAVE_AS_TEXT,
    ),
    (b"{\\rtf", "an RTF document", SAVE_AS_TEXT),
    (b"\x1F\x8B", "a gzip archive", UNPACK),
];

/// The detector is slow, and this much text settles its guess.
const DETECTION_BYTES: usize = 1 << 16;

/// The internet domain of a language's country, such as `ru`. It tells the code page of a text too
/// short to show it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct EncodingHint(Option<String>);

impl TryFrom<String> for EncodingHint {
    type Error = &'static str;

    fn try_from(domain: String) -> Result<Self, Self::Error> {
        if domain.len() == 2 && domain.bytes().all(|letter| letter.is_ascii_lowercase()) {
            Ok(Self(Some(domain)))
        } else {
            Err("a country's domain is two small Latin letters, such as `ru`")
        }
    }
}

/// Reads a text file in any common encoding, or the text of a Word document, an EPUB book or a
/// workbook.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    text_from_bytes(&read_bytes(path)?)
}

/// Reads a file that is within the size limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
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
    Ok(source_from_bytes(bytes, &EncodingHint::default())?.text)
}

/// As [`text_from_bytes`], with what a packed file says besides its text.
pub fn source_from_bytes(bytes: &[u8], hint: &EncodingHint) -> Result<Source, ReadError> {
    within_limit(bytes.len() as u64)?;
    let source = match archive::unpack(bytes, hint)? {
        Some(source) => source,
        None => Source::from(decode_with(bytes, hint)?),
    };
    refuse_many_pieces(&source.text)?;
    Ok(source)
}

/// Takes a text that needs no decoding, within the limits of one that does.
pub fn source_from_text(text: String) -> Result<Source, ReadError> {
    within_limit(text.len() as u64)?;
    refuse_many_pieces(&text)?;
    Ok(text.into())
}

fn refuse_many_pieces(text: &str) -> Result<(), ReadError> {
    if text.len() > TEXT_PIECES && pieces(text.as_bytes()) > TEXT_PIECES {
        return Err(ReadError::TooManyPieces);
    }
    Ok(())
}

/// The start of a file, for a look at it before it is decoded. What cannot be decoded is replaced.
pub fn preview(bytes: &[u8], length: usize, hint: &EncodingHint) -> String {
    let start = &bytes[..bytes.len().min(length)];
    let is_utf8 =
        Encoding::utf8_valid_up_to(start) == start.len() || Encoding::for_bom(start).is_some();
    let encoding = if is_utf8 { UTF_8 } else { encoding_of_invalid_utf8(start, hint) };
    // A byte order mark overrides the encoding.
    encoding.decode(start).0.into_owned()
}

/// About how many words, marks and lines there are, told from the bytes alone, which is quick.
fn pieces(text: &[u8]) -> usize {
    // UTF-8 opens the common marks outside ASCII with these two bytes.
    let counts = |before: u8, byte: u8| {
        byte.is_ascii_punctuation()
            | matches!(byte, 0xc2 | 0xe2 | b'\n')
            | (byte <= b' ') & (before > b' ')
    };
    text.iter().zip(&text[1..]).map(|(before, byte)| usize::from(counts(*before, *byte))).sum()
}

/// Decodes text. A byte order mark is dropped; line ends stay as they are.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    decode_with(bytes, &EncodingHint::default())
}

/// As [`decode`], where the language is known.
pub fn decode_with(bytes: &[u8], hint: &EncodingHint) -> Result<String, ReadError> {
    if let Some((_, format, advice)) =
        FOREIGN_FORMATS.iter().find(|format| bytes.starts_with(format.0))
    {
        return Err(ReadError::unsupported(*format, advice));
    }
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => (encoding, &bytes[mark_length..]),
        None => {
            refuse_binary(bytes)?;
            match UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
                Some(text) => return Ok(text.into_owned()),
                None => (encoding_of_invalid_utf8(bytes, hint), bytes),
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
    if memchr::memchr(0, bytes).is_some() { Err(ReadError::Binary) } else { Ok(()) }
}

fn encoding_of_invalid_utf8(bytes: &[u8], hint: &EncodingHint) -> &'static Encoding {
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &sample[..sample.len().min(DETECTION_BYTES)];
    // UTF-8 with a few bad bytes must be an error: read as a code page, it would be nonsense
    // throughout.
    let invalid: usize = sample.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if invalid * 5 < sample.iter().filter(|byte| !byte.is_ascii()).count() {
        return UTF_8;
    }
    if let Some(declared) =
        xml::declared_encoding(bytes).filter(|declared| declared.output_encoding() != UTF_8)
    {
        return declared;
    }
    let guess = |sample: &[u8]| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() < DETECTION_BYTES);
        detector.guess(hint.0.as_deref().map(str::as_bytes), Utf8Detection::Deny)
    };
    let guessed = guess(sample);
    // The hint only tips the scales, and a few short Cyrillic words still pass for Western ones.
    // But those would have plain letters beside their accented ones. Given no text, the detector
    // names the country's own code page.
    let is_accent = |pair: &[u8]| {
        pair.iter().any(u8::is_ascii_alphabetic) && pair.iter().any(|byte| *byte >= 0xC0)
    };
    let is_word = |pair: &[u8]| pair.iter().all(|byte| *byte >= 0xC0);
    if guessed == WINDOWS_1252
        && sample.windows(2).any(is_word)
        && !sample.windows(2).any(is_accent)
    {
        guess(b"")
    } else {
        guessed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{IBM866, ISO_8859_5, KOI8_R, WINDOWS_1251};

    #[test]
    fn code_pages_are_detected() {
        let russian = "Слышали новость? Соседи продали сад.\r\n";
        for (encoding, text) in [
            (WINDOWS_1251, russian),
            (KOI8_R, russian),
            (IBM866, russian),
            (WINDOWS_1252, "Schöne Grüße, Fräulein!"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn the_hint_settles_a_short_text() {
        let hint = EncodingHint::try_from("ru".to_owned()).unwrap();
        for (encoding, text) in
            [(WINDOWS_1251, "Ну да.\r\n"), (KOI8_R, "Слышали новость?"), (WINDOWS_1252, "Grüße!")]
        {
            assert_eq!(decode_with(&encoding.encode(text).0, &hint).unwrap(), text);
        }
        assert!(EncodingHint::try_from(".RU".to_owned()).is_err());
    }

    #[test]
    fn a_page_names_its_encoding() {
        let page = "<html><META content='text/html; charset=ISO-8859-5'><p>я";
        assert_eq!(decode(&ISO_8859_5.encode(page).0).unwrap(), page);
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
