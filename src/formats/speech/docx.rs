//! The text of a Word document.

use std::collections::HashMap;

use quick_xml::events::BytesStart;

use super::archive::{Archive, damaged};
use super::{Container, Source};
use crate::formats::ReadError;
use crate::formats::xml::{self, XmlStep};
use crate::text::Block;

/// Elements that hold no running text: tracked deletions and earlier formatting, tab stops, text
/// boxes, and the small letters above a word.
const LEFT_OUT: [&str; 7] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "tabs", "txbxContent", "rt"];
const STYLES: &str = "word/styles.xml";

/// The paragraphs of the main text, separated by blank lines. Footnotes are in another part, which
/// is not read.
pub(super) fn read(archive: &mut Archive, main: &str) -> Result<Source, ReadError> {
    let styles = if archive.has(STYLES) {
        read_styles(&archive.text(STYLES)?).map_err(damaged)?
    } else {
        HashMap::new()
    };
    let document = archive.text(main)?;
    let mut reader = DocxReader { styles, ..DocxReader::default() };
    let visit = |step| {
        match step {
            XmlStep::Open(element) => reader.enter(&element),
            XmlStep::Close => reader.leave(),
            XmlStep::Text(bytes) if reader.is_in_text() => reader.push(&document[bytes]),
            XmlStep::Entity(text, _) if reader.is_in_text() => reader.push(&text),
            XmlStep::Unknown(error) if reader.is_in_text() => return Err(error),
            _ => {}
        }
        Ok(())
    };
    xml::walk(&document, visit).map_err(damaged)?;
    let DocxReader { mut text, blocks, .. } = reader;
    if text.ends_with("\n\n") {
        text.pop();
    }
    Ok(Source { container: Some(Container::Docx), blocks, ..Source::from(text) })
}

/// The styles of headings and list items, by their ids. Word translates the ids, and keeps the
/// names in English.
fn read_styles(source: &str) -> Result<HashMap<String, Block>, ReadError> {
    let (mut styles, mut id) = (HashMap::new(), String::new());
    xml::walk(source, |step| {
        let XmlStep::Open(element) = step else { return Ok(()) };
        let block = match element.local_name().into_inner() {
            "style" => {
                id = xml::attribute(&element, "w:styleId").unwrap_or_default();
                None
            }
            "name" => block_of_style(&value(&element)),
            _ => block_of_property(&element),
        };
        if let Some(block) = block {
            styles.entry(id.clone()).or_insert(block);
        }
        Ok(())
    })?;
    Ok(styles)
}

fn value(element: &BytesStart) -> String {
    xml::attribute(element, "w:val").unwrap_or_default()
}

fn block_of_style(name: &str) -> Option<Block> {
    let name = name.to_ascii_lowercase();
    let level =
        if name == "title" { 0 } else { name.strip_prefix("heading")?.trim().parse().ok()? };
    Some(Block::Heading { level })
}

fn block_of_property(element: &BytesStart) -> Option<Block> {
    match element.local_name().into_inner() {
        // Level 9 is body text, and list 0 is no list.
        "outlineLvl" => match value(element).parse::<u8>() {
            Ok(level @ 0..=8) => Some(Block::Heading { level: level + 1 }),
            _ => None,
        },
        "numId" if value(element) != "0" => Some(Block::FLAT_ITEM),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DocxRole {
    Paragraph,
    Run,
    Text,
    LeftOut,
    Other,
}

#[derive(Default)]
struct DocxReader {
    styles: HashMap<String, Block>,
    text: String,
    blocks: Vec<(usize, Block)>,
    open: Vec<DocxRole>,
    is_run_hidden: bool,
    /// How deep the paragraph is nested in its list, from 0.
    list_level: u8,
    /// Where the text stood when a choice between a new form and one for old readers began.
    choice_start: usize,
}

impl DocxReader {
    fn enter(&mut self, element: &BytesStart) {
        let name = element.local_name().into_inner();
        let role = match name {
            _ if self.open.last() == Some(&DocxRole::LeftOut) || LEFT_OUT.contains(&name) => {
                DocxRole::LeftOut
            }
            // The form for old readers repeats the new one, unless that gave no text, as an emoji
            // does not.
            "Fallback" if self.text.len() > self.choice_start => DocxRole::LeftOut,
            "p" => DocxRole::Paragraph,
            "r" => DocxRole::Run,
            "t" => DocxRole::Text,
            _ => DocxRole::Other,
        };
        self.open.push(role);
        match name {
            _ if role == DocxRole::LeftOut => {}
            "p" => {
                self.blocks.push((self.text.len(), Block::Paragraph));
                self.list_level = 0;
            }
            "ilvl" => self.list_level = value(element).parse().unwrap_or(0),
            "r" => self.is_run_hidden = false,
            "vanish" => {
                self.is_run_hidden = !matches!(value(element).as_str(), "0" | "false" | "off")
            }
            "AlternateContent" => self.choice_start = self.text.len(),
            "tab" | "ptab" => self.push("\t"),
            "br" | "cr" => self.push("\n"),
            "noBreakHyphen" => self.push("-"),
            // Its character is a place in some font, so all that is known is that it parts two
            // words.
            "sym" => self.push(" "),
            "pStyle" => {
                let id = value(element);
                self.describe_paragraph(
                    self.styles.get(&id).copied().or_else(|| block_of_style(&id)),
                );
            }
            _ => self.describe_paragraph(block_of_property(element)),
        }
    }

    /// The first description counts, so a numbered heading stays a heading.
    fn describe_paragraph(&mut self, found: Option<Block>) {
        if let (Some(found), Some((_, block @ Block::Paragraph))) = (found, self.blocks.last_mut())
        {
            *block = found;
        }
        if let Some((start, Block::ListItem { depth, number })) = self.blocks.last_mut() {
            (*depth, *number) = (self.list_level.saturating_add(1), *start + 1);
        }
    }

    fn leave(&mut self) {
        match self.open.pop() {
            Some(DocxRole::Paragraph) if !self.text.is_empty() && !self.text.ends_with("\n\n") => {
                self.text += "\n\n"
            }
            Some(DocxRole::Run) => self.is_run_hidden = false,
            _ => {}
        }
    }

    fn is_in_text(&self) -> bool {
        self.open.last() == Some(&DocxRole::Text)
    }

    fn push(&mut self, text: &str) {
        if !self.is_run_hidden {
            self.text += text;
        }
    }
}
