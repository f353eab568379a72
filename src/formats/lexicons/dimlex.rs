//! DiMLex XML, the format of Connective-Lex. What it has no place for goes in an element `ritor`.

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::lex::{EXAMPLE_KINDS, GAP, WrittenEntry, WrittenExample, tidy};
use crate::formats::one_line::fit_for_xml;
use crate::formats::read_error::line_at;
use crate::formats::{ReadError, xml};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DimlexEntry {
    pub line: usize,
    /// Each spelling's parts, the canonical spelling first.
    pub spellings: Vec<Vec<String>>,
    /// Its senses are the signals, the commonest first, and its category is the class. Only our own
    /// files give a pattern.
    pub entry: WrittenEntry,
    /// For writing: the sense of each signal in the Penn Discourse Treebank 3, if it has one.
    pub pdtb_senses: Vec<Option<String>>,
}

pub fn is_dimlex(source: &str) -> bool {
    xml::root_name(source).is_some_and(|root| root.eq_ignore_ascii_case("dimlex"))
}

#[derive(Default)]
struct OpenEntry {
    found: DimlexEntry,
    word: String,
    parts: Vec<String>,
    is_canonical: bool,
    spellings: Vec<(bool, Vec<String>)>,
    senses: Vec<(String, u64)>,
    /// The senses of our own files, beside which the others are only translations.
    relations: Vec<String>,
    in_sense: bool,
    in_own: bool,
    example_kind: usize,
}

pub fn read(source: &str) -> Result<Vec<DimlexEntry>, ReadError> {
    let source = source.trim_start_matches('\u{feff}');
    let malformed =
        |at: u64, cause| ReadError::Xml { line: line_at(source.as_bytes(), at as usize), cause };
    let mut reader = Reader::from_str(source);
    reader.config_mut().expand_empty_elements = true;
    let (mut entries, mut open, mut text) = (Vec::new(), OpenEntry::default(), String::new());
    let (mut depth, mut line) = (0, 1);
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event();
        match event.map_err(|error| malformed(reader.error_position(), error.to_string()))? {
            Event::Start(element) => {
                depth += 1;
                text.clear();
                open.enter(&element, line);
            }
            Event::End(element) => {
                depth -= 1;
                match element.local_name().into_inner() {
                    "entry" => entries.push(std::mem::take(&mut open).finish()),
                    name => open.leave(name, std::mem::take(&mut text)),
                }
            }
            Event::Text(piece) => text.push_str(&piece),
            Event::CData(piece) => text.push_str(&piece),
            Event::GeneralRef(name) => {
                text += &xml::resolve_reference(&name).map_err(|why| malformed(start, why))?
            }
            Event::Eof if depth == 0 => return Ok(entries),
            Event::Eof => {
                return Err(malformed(start, "the file ends before its closing tags".into()));
            }
            _ => {}
        }
        let consumed = &source.as_bytes()[start as usize..reader.buffer_position() as usize];
        line += memchr::memchr_iter(b'\n', consumed).count();
    }
}

impl OpenEntry {
    fn enter(&mut self, element: &BytesStart, line: usize) {
        let attribute =
            |name| xml::attribute(element, name).map(|value| tidy(&value)).unwrap_or_default();
        match element.local_name().into_inner() {
            "entry" => {
                self.found.line = line;
                self.word = attribute("word");
            }
            "orth" => self.is_canonical = attribute("canonical") == "1",
            "sem" => self.in_sense = true,
            "ritor" => {
                self.in_own = true;
                self.found.entry.side = attribute("side");
                self.found.entry.rank = attribute("rank");
            }
            "example" => {
                self.example_kind =
                    EXAMPLE_KINDS.iter().position(|kind| *kind == attribute("kind")).unwrap_or(0);
            }
            _ if !attribute("sense").is_empty() => {
                if element.local_name().into_inner() == "rst_relation" {
                    self.relations.push(attribute("sense"));
                }
                let frequency =
                    ["freq", "pdtb_freq"].into_iter().find_map(|name| attribute(name).parse().ok());
                self.senses.push((attribute("sense"), frequency.unwrap_or(0)));
            }
            _ => {}
        }
    }

    fn leave(&mut self, name: &str, text: String) {
        let entry = &mut self.found.entry;
        match name {
            "part" => self.parts.push(tidy(&text)),
            "orth" => self.spellings.push((self.is_canonical, std::mem::take(&mut self.parts))),
            "cat" if entry.class.is_empty() => entry.class = tidy(&text),
            "sem" => self.in_sense = false,
            "pattern" if self.in_own => entry.pattern = tidy(&text),
            "condition" if self.in_own => entry.condition = tidy(&text),
            "example" if self.in_own => {
                entry.examples.push(WrittenExample { kind: self.example_kind, text })
            }
            // It does not mark its connective, so it cannot be a test.
            "example" if self.in_sense && entry.note.is_empty() => entry.note = tidy(&text),
            _ => {}
        }
    }

    fn finish(mut self) -> DimlexEntry {
        self.spellings.sort_by_key(|(is_canonical, _)| !is_canonical);
        self.senses.sort_by_key(|(_, frequency)| std::cmp::Reverse(*frequency));
        self.found.entry.signals = self.senses.into_iter().map(|(sense, _)| sense).collect();
        self.found.spellings = self.spellings.into_iter().map(|(_, parts)| parts).collect();
        if self.found.spellings.iter().all(Vec::is_empty) {
            self.found.spellings = vec![vec![self.word]];
        }
        if self.in_own {
            self.found.entry.note.clear();
            self.found.entry.signals = self.relations;
        }
        self.found
    }
}

fn escaped(text: &str) -> String {
    let fit = |character| if character == '\n' { character } else { fit_for_xml(character) };
    escape(text.chars().map(fit).collect::<String>()).into_owned()
}

/// A line with one element, unless it would be empty.
fn element(indent: usize, name: &str, attributes: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("{:indent$}<{name}{attributes}>{}</{name}>\n", "", escaped(text))
}

pub fn write(entries: &[DimlexEntry]) -> String {
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<dimlex>\n");
    for (DimlexEntry { spellings, entry, pdtb_senses, .. }, number) in entries.iter().zip(1..) {
        let word =
            spellings.first().map(|parts| parts.join(&format!(" {GAP} "))).unwrap_or_default();
        out += &format!("  <entry id=\"e{number}\" word=\"{}\">\n    <orths>\n", escaped(&word));
        for (parts, orth) in spellings.iter().zip(1..) {
            let kind = if parts.len() > 1 { "discont" } else { "cont" };
            let canonical = u8::from(orth == 1);
            out += &format!(
                "      <orth type=\"{kind}\" canonical=\"{canonical}\" \
                 orth_id=\"e{number}o{orth}\">\n"
            );
            for part in parts {
                let kind =
                    if part.contains(' ') { " type=\"phrasal\"" } else { " type=\"single\"" };
                out += &element(8, "part", kind, part);
            }
            out += "      </orth>\n";
        }
        out += &format!("    </orths>\n    <syn>\n{}", element(6, "cat", "", &entry.class));
        let mut example = entry.examples.iter().find(|example| example.kind == 0);
        for (signal, pdtb_sense) in entry.signals.iter().zip(pdtb_senses) {
            let plain =
                example.take().map(|example| example.text.replace("{{", "").replace("}}", ""));
            out += "      <sem>\n";
            if let Some(sense) = pdtb_sense {
                out += &format!("        <pdtb3_relation sense=\"{}\"/>\n", escaped(sense));
            }
            out += &format!("        <rst_relation sense=\"{}\"/>\n", escaped(signal));
            out += &(element(8, "example", "", &plain.unwrap_or_default()) + "      </sem>\n");
        }
        out += &format!(
            "    </syn>\n    <ritor side=\"{}\" rank=\"{}\">\n",
            escaped(&entry.side),
            escaped(&entry.rank)
        );
        out += &(element(6, "pattern", "", &entry.pattern)
            + &element(6, "condition", "", &entry.condition));
        for example in &entry.examples {
            out += &element(
                6,
                "example",
                &format!(" kind=\"{}\"", EXAMPLE_KINDS[example.kind]),
                &example.text,
            );
        }
        out += "    </ritor>\n  </entry>\n";
    }
    out + "</dimlex>\n"
}
