//! What the streaming XML readers share.

use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::ReadError;
use super::read_error::line_at;
use crate::limits::MAX_XML_DEPTH;
use crate::text::Locator;

/// One step through an XML file. Ranges are bytes of the file.
pub(super) enum XmlStep<'a> {
    Open(BytesStart<'a>),
    Close,
    Text(Range<usize>),
    /// What a reference stands for, and where it is.
    Entity(String, Range<usize>),
    /// A reference that nothing declares, which is a fault only where its text is wanted.
    Unknown(ReadError),
}

/// Hands each step of a well-formed file to `visit`. An empty element opens and closes.
pub(super) fn walk<'a>(
    source: &'a str,
    mut visit: impl FnMut(XmlStep<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let line = |offset| line_at(source.as_bytes(), offset);
    let malformed = |offset, cause| ReadError::Xml { line: line(offset), cause };
    // The reader would skip a byte order mark without counting it.
    let body = source.trim_start_matches('\u{FEFF}');
    let skipped = source.len() - body.len();
    let mut reader = Reader::from_str(body);
    let mut entities: HashMap<String, String> = HashMap::new();
    let mut depth = 0;
    // Lines are counted onwards, since a file may have an unknown reference on each.
    let mut locator = Locator::new(source);
    loop {
        let start = skipped + reader.buffer_position() as usize;
        let event = reader.read_event();
        let end = skipped + reader.buffer_position() as usize;
        match event.map_err(|error| {
            malformed(skipped + reader.error_position() as usize, error.to_string())
        })? {
            Event::Start(_) if depth == MAX_XML_DEPTH => {
                return Err(ReadError::TooDeep { line: line(start) });
            }
            Event::Start(element) => {
                depth += 1;
                visit(XmlStep::Open(element))?;
            }
            Event::Empty(element) => {
                visit(XmlStep::Open(element))?;
                visit(XmlStep::Close)?;
            }
            Event::End(_) => {
                depth -= 1;
                visit(XmlStep::Close)?;
            }
            Event::Text(_) => visit(XmlStep::Text(start..end))?,
            Event::CData(_) => visit(XmlStep::Text(start + "<![CDATA[".len()..end - "]]>".len()))?,
            Event::DocType(_) => entities = declared_entities(&source[start..end]),
            Event::GeneralRef(name) => {
                let text = match entities.get(&name[..]) {
                    Some(declared) => Ok(declared.clone()),
                    None => resolve_reference(&name),
                };
                visit(match text {
                    Ok(text) => XmlStep::Entity(text, start..end),
                    Err(cause) => XmlStep::Unknown(ReadError::Xml {
                        line: locator.locate(start..end).line,
                        cause,
                    }),
                })?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => {
                return Err(malformed(start, "the file ends before its closing tags".into()));
            }
            _ => {}
        }
    }
}

/// The encoding that an XML declaration or a page's `meta` tag names.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.utf8_chunks().next()?.valid();
    if let Ok(Event::Decl(declaration)) = Reader::from_str(start).read_event() {
        return Encoding::for_label(declaration.encoding()?.ok()?.as_bytes());
    }
    let start = start[..start.floor_char_boundary(1024)].to_ascii_lowercase();
    let (_, label) = start.split_once("<meta")?.1.split_once("charset=")?;
    Encoding::for_label(
        label.trim_start_matches(['"', '\'']).split(['"', '\'', ' ', '/', '>']).next()?.as_bytes(),
    )
}

/// These make a text markup even if it declares nothing and is cut short.
const KNOWN_ROOTS: [&str; 5] = ["TEI", "html", "FictionBook", "ANNOTATION_DOCUMENT", "rst"];

/// The local name of the root element, if the text is XML or HTML and does not merely open with
/// `<`.
pub(super) fn root_name(source: &str) -> Option<String> {
    let source = source.trim();
    if !source.starts_with('<') {
        return None;
    }
    let mut reader = Reader::from_str(source);
    let mut declared = false;
    loop {
        match reader.read_event().ok()? {
            Event::Start(root) | Event::Empty(root) => {
                let name = root.local_name().into_inner();
                let closed = source.ends_with(&format!("</{}>", root.name().into_inner()));
                let is_markup =
                    declared || closed || root.contains("xmlns") || KNOWN_ROOTS.contains(&name);
                return is_markup.then(|| name.to_owned());
            }
            Event::Decl(_) | Event::DocType(_) => declared = true,
            Event::Comment(_) | Event::PI(_) => {}
            Event::Text(text) if text.trim().is_empty() => {}
            _ => return None,
        }
    }
}

/// The text of a reference such as `&amp;`, `&#160;` or `&mdash;`, given without its `&` and `;`.
pub(super) fn resolve_reference(name: &str) -> Result<String, String> {
    // Old pages number their dashes and quotation marks by the Windows code page, as browsers
    // allow.
    if let Some(Ok(byte @ 128..=159)) = name.strip_prefix('#').map(str::parse::<u8>) {
        return Ok(encoding_rs::WINDOWS_1252.decode(&[byte]).0.into_owned());
    }
    let reference = format!("&{name};");
    let text = html_escape::decode_html_entities(&reference);
    if text == reference {
        Err(format!("unknown entity {reference}"))
    } else {
        Ok(text.into_owned())
    }
}

/// The meaning and the length of the reference that `text` opens with, where markup need not be
/// well formed.
pub(super) fn leading_reference(text: &str) -> Option<(String, usize)> {
    let rest = text.strip_prefix('&')?;
    let length = rest
        .bytes()
        .take(40)
        .take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#')
        .count();
    let has_semicolon = rest[length..].starts_with(';');
    if !has_semicolon && rest[length..].starts_with('=') {
        // A parameter of an address.
        return None;
    }
    Some((resolve_reference(&rest[..length]).ok()?, 1 + length + usize::from(has_semicolon)))
}

/// A longer value could make a small file expand without bound.
const LONGEST_ENTITY_BYTES: usize = 256;

/// The general entities that a DOCTYPE declares as short plain text.
fn declared_entities(doctype: &str) -> HashMap<String, String> {
    let entity = |declaration: &str| {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let quote = rest.trim_start().chars().next().filter(|quote| ['"', '\''].contains(quote))?;
        let value = rest.split(quote).nth(1)?;
        let text = html_escape::decode_html_entities(value).replace(['\n', '\r'], " ");
        let is_plain =
            !value.contains('<') && !text.contains('&') && text.len() <= LONGEST_ENTITY_BYTES;
        (name.is_ascii() && is_plain).then(|| (name.to_owned(), text))
    };
    doctype.split("<!ENTITY").skip(1).filter_map(entity).collect()
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.into_inner() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}
