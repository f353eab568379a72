//! What the streaming XML readers share.

use std::collections::HashMap;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The encoding that an XML declaration names.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = Reader::from_str(bytes.utf8_chunks().next()?.valid()).read_event() else {
        return None;
    };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
}

/// The local name of the root element, if the text is XML or HTML and does not merely open with `<`.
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
                let is_markup = declared || closed || root.contains("xmlns") || matches!(name, "TEI" | "html");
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
    let reference = format!("&{name};");
    let text = html_escape::decode_html_entities(&reference);
    if text == reference { Err(format!("unknown entity {reference}")) } else { Ok(text.into_owned()) }
}

/// A longer value could make a small file expand without bound.
const LONGEST_ENTITY_BYTES: usize = 256;

/// The general entities that a DOCTYPE declares as short plain text.
pub(super) fn declared_entities(doctype: &str) -> HashMap<String, String> {
    let entity = |declaration: &str| {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let quote = rest.trim_start().chars().next().filter(|quote| ['"', '\''].contains(quote))?;
        let value = rest.split(quote).nth(1)?;
        let text = html_escape::decode_html_entities(value).replace(['\n', '\r'], " ");
        let is_plain = !value.contains('<') && !text.contains('&') && text.len() <= LONGEST_ENTITY_BYTES;
        (name.is_ascii() && is_plain).then(|| (name.to_owned(), text))
    };
    doctype.split("<!ENTITY").skip(1).filter_map(entity).collect()
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.into_inner() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}
