//! The flat lists that a file's XML holds.

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use rustc_hash::FxHashMap;

use super::{MULTINUC, RST, Repair, RepairKind, TreeError};

/// A segment or a group.
pub struct Element {
    pub line: usize,
    pub id: String,
    pub parent: String,
    pub relation: String,
    pub multinuclear: bool,
    /// `None` for a group.
    pub text: Option<String>,
}

pub struct SignalElement {
    pub line: usize,
    pub source: String,
    pub kind: String,
    pub subtype: String,
    pub tokens: String,
}

/// The types that the header gives one relation name.
#[derive(Clone, Copy, Default)]
pub struct Declared {
    satellite: bool,
    multinuclear: bool,
    other: bool,
}

impl Declared {
    /// Whether the name is also that of a satellite's relation.
    pub fn has_both_types(self) -> bool {
        self.satellite && self.multinuclear
    }

    /// Whether a child with this relation is one of its parent's nuclei.
    pub fn makes_nucleus(self, parent_is_multinuclear: bool) -> bool {
        match (self.satellite, self.multinuclear, self.other) {
            (false, true, false) => true,
            (true, false, false) => false,
            _ => parent_is_multinuclear,
        }
    }
}

#[derive(Default)]
pub struct Markup {
    /// By the key that an [`Element`] has as its relation.
    pub relations: FxHashMap<String, Declared>,
    /// What the file first calls each of those keys.
    pub names: FxHashMap<String, String>,
    pub elements: Vec<Element>,
    pub signals: Vec<SignalElement>,
}

impl Markup {
    pub fn parse(source: &str, repairs: &mut Vec<Repair>) -> Result<Self, TreeError> {
        let source = source.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(source);
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().expand_empty_elements = true;
        let mut markup = Self::default();
        // For each open tag, the segment that its text belongs to.
        let mut open: Vec<Option<usize>> = Vec::new();
        let (mut line, mut counted) = (1, 0);
        loop {
            let position = (reader.buffer_position() as usize).clamp(counted, source.len());
            line += memchr::memchr_iter(b'\n', &source.as_bytes()[counted..position]).count();
            counted = position;
            let broken = |reason: String| TreeError::Xml { line, reason };
            let segment = open.last().copied().flatten();
            let text = segment.and_then(|index| markup.elements[index].text.as_mut());
            match (reader.read_event().map_err(|error| broken(error.to_string()))?, text) {
                (Event::Start(tag), _) => {
                    open.push(markup.add(&tag, line, repairs).map_err(broken)?.or(segment))
                }
                (Event::End(_), _) => drop(open.pop()),
                (Event::Text(piece), Some(text)) => {
                    let piece = piece.into_inner();
                    if piece.starts_with('&') {
                        repairs.push(bare_ampersand(&piece, line));
                    }
                    text.push_str(&piece);
                }
                (Event::CData(piece), Some(text)) => text.push_str(&piece.into_inner()),
                (Event::GeneralRef(reference), Some(text)) => {
                    push_reference(reference, line, text, repairs)
                }
                (Event::Eof, _) if open.is_empty() => return Ok(markup),
                (Event::Eof, _) => {
                    return Err(broken("the file ends before its tags are closed".to_owned()));
                }
                _ => {}
            }
        }
    }

    /// The key of a relation whose type is known where it is used, and so cannot be mistaken.
    pub fn declare_apart(&mut self, name: &str, multinuclear: bool) -> String {
        let key = format!("{name} {multinuclear}");
        let declared = Declared { satellite: !multinuclear, multinuclear, other: false };
        self.relations.insert(key.clone(), declared);
        self.names.insert(key.clone(), name.to_owned());
        key
    }

    /// Records a tag, and returns its index if it is a segment.
    fn add(
        &mut self,
        tag: &BytesStart<'_>,
        line: usize,
        repairs: &mut Vec<Repair>,
    ) -> Result<Option<usize>, String> {
        let attribute = |name: &str| match tag.try_get_attribute(name) {
            Ok(found) => Ok(found
                .map(|each| html_escape::decode_html_entities(&each.value).into_owned())
                .unwrap_or_default()),
            Err(error) => Err(error.to_string()),
        };
        match tag.local_name().into_inner() {
            name @ ("segment" | "group") => {
                let is_segment = name == "segment";
                let written = attribute("relname")?;
                let relation = written.to_lowercase();
                if !self.names.contains_key(&relation) {
                    self.names.insert(relation.clone(), written);
                }
                self.elements.push(Element {
                    line,
                    id: attribute("id")?,
                    parent: attribute("parent")?,
                    relation,
                    multinuclear: !is_segment && attribute("type")? == MULTINUC,
                    text: is_segment.then(String::new),
                });
                return Ok(is_segment.then_some(self.elements.len() - 1));
            }
            "rel" => {
                let declared = self.relations.entry(attribute("name")?.to_lowercase()).or_default();
                match attribute("type")?.as_str() {
                    RST => declared.satellite = true,
                    MULTINUC => declared.multinuclear = true,
                    _ => declared.other = true,
                }
            }
            "signal" => self.signals.push(SignalElement {
                line,
                source: attribute("source")?,
                kind: attribute("type")?,
                subtype: attribute("subtype")?,
                tokens: attribute("tokens")?,
            }),
            "secedge" => {
                let detail =
                    format!("from id `{}` to id `{}`", attribute("source")?, attribute("target")?);
                repairs.push(Repair { line, kind: RepairKind::SecondaryEdge, detail });
            }
            _ => {}
        }
        Ok(None)
    }
}

fn bare_ampersand(text: &str, line: usize) -> Repair {
    Repair { line, kind: RepairKind::BareAmpersand, detail: text.chars().take(20).collect() }
}

fn push_reference(
    reference: BytesRef<'_>,
    line: usize,
    text: &mut String,
    repairs: &mut Vec<Repair>,
) {
    if let Ok(Some(character)) = reference.resolve_char_ref() {
        return text.push(character);
    }
    let name = reference.into_inner();
    if let Some(resolved) = resolve_xml_entity(&name) {
        return text.push_str(resolved);
    }
    let written = format!("&{name};");
    let decoded = html_escape::decode_html_entities(&written);
    text.push_str(&decoded);
    repairs.push(if decoded == written {
        bare_ampersand(&written, line)
    } else {
        Repair { line, kind: RepairKind::HtmlEntity, detail: written }
    });
}
