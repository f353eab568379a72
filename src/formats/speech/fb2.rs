//! The paragraphs of an FB2 book.

use quick_xml::events::BytesStart;

use super::header::Header;
use super::paragraphs::Paragraphs;
use crate::formats::ReadError;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::xml::{self, XmlStep};
use crate::text::{Block, Reason, Speech};

pub(super) fn read(source: &str, settings: &LayoutSettings) -> Result<Speech, ReadError> {
    let paragraphs = Paragraphs::new(source, settings);
    let mut reader = Fb2Reader {
        paragraphs,
        open: Vec::new(),
        header: Header::default(),
        value: String::new(),
        bodies: 0,
    };
    xml::walk(source, |step| {
        match (step, reader.here().part) {
            (XmlStep::Open(element), _) => reader.enter(&element),
            (XmlStep::Close, _) => reader.leave(),
            (XmlStep::Text(bytes), BookPart::Body) => reader.paragraphs.text(bytes),
            (XmlStep::Text(bytes), BookPart::Note) => {
                reader.paragraphs.builder.leave_out(Reason::Note, bytes)
            }
            (XmlStep::Text(bytes), BookPart::Field(_)) => reader.value += &source[bytes],
            (XmlStep::Entity(text, bytes), BookPart::Body) => {
                reader.paragraphs.substitute(&text, bytes)
            }
            (XmlStep::Entity(text, _), BookPart::Field(_)) => reader.value += &text,
            (XmlStep::Unknown(error), BookPart::Body) => return Err(error),
            _ => {}
        }
        Ok(())
    })?;
    Ok(reader.paragraphs.finish(reader.header.metadata()))
}

/// The part of the file that an element is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum BookPart {
    #[default]
    Outside,
    /// The description of the book itself, and not of its file or its original.
    TitleInfo,
    Field(FieldName),
    Body,
    Note,
}

#[derive(Clone, Copy, PartialEq)]
enum FieldName {
    Author,
    Title,
    Date,
    /// Of the printed edition, which serves if the book has no date.
    Year,
}

#[derive(Clone, Copy, Default)]
struct Fb2Element {
    part: BookPart,
    block: Block,
    sections: u8,
    is_paragraph: bool,
}

struct Fb2Reader<'a> {
    paragraphs: Paragraphs<'a>,
    open: Vec<Fb2Element>,
    header: Header,
    /// The text of the header's field that is being read.
    value: String,
    bodies: usize,
}

impl Fb2Reader<'_> {
    fn here(&self) -> Fb2Element {
        self.open.last().copied().unwrap_or_default()
    }

    fn enter(&mut self, element: &BytesStart) {
        let mut open = Fb2Element { is_paragraph: false, ..self.here() };
        let attribute = |name| xml::attribute(element, name).unwrap_or_default();
        match (open.part, element.local_name().into_inner()) {
            (BookPart::Outside, "title-info") => open.part = BookPart::TitleInfo,
            (BookPart::Outside, "year") => open.part = BookPart::Field(FieldName::Year),
            (BookPart::Outside, "body") => {
                let holds_notes = self.bodies > 0
                    && ["notes", "footnotes", "comments"].contains(&&*attribute("name"));
                open.part = if holds_notes { BookPart::Note } else { BookPart::Body };
                self.bodies += 1;
            }
            (BookPart::TitleInfo, "author") => open.part = BookPart::Field(FieldName::Author),
            (BookPart::TitleInfo, "book-title") => open.part = BookPart::Field(FieldName::Title),
            (BookPart::TitleInfo, "date") => {
                self.header.add_date(&attribute("value"));
                open.part = BookPart::Field(FieldName::Date);
            }
            (BookPart::Field(_), "id" | "email" | "home-page") => open.part = BookPart::Outside,
            (BookPart::Field(_), "nickname") if !self.value.trim().is_empty() => {
                open.part = BookPart::Outside
            }
            (BookPart::Field(_), _) => self.value.push(' '),
            (BookPart::Body, "a") if attribute("type") == "note" => open.part = BookPart::Note,
            (BookPart::Body, "section") => open.sections = open.sections.saturating_add(1),
            (BookPart::Body, "title") => {
                open.block = Block::Heading { level: open.sections.saturating_add(1) }
            }
            (BookPart::Body, "subtitle") => {
                open.block = Block::Heading { level: open.sections.saturating_add(2) };
                open.is_paragraph = true;
            }
            (BookPart::Body, "p" | "stanza" | "text-author" | "date" | "td" | "th") => {
                open.is_paragraph = true
            }
            (BookPart::Body, "v") => self.paragraphs.builder.space(),
            _ => {}
        }
        if open.is_paragraph {
            self.paragraphs.begin(open.block);
        }
        self.open.push(open);
    }

    fn leave(&mut self) {
        let closed = self.open.pop().unwrap_or_default();
        if closed.is_paragraph {
            self.paragraphs.begin(self.here().block);
        }
        if let BookPart::Field(field) = closed.part
            && self.here().part != closed.part
        {
            let value = std::mem::take(&mut self.value);
            match field {
                FieldName::Author => self.header.add_author(&value),
                FieldName::Title => self.header.add_title(&value),
                FieldName::Year if self.header.has_year() => {}
                FieldName::Date | FieldName::Year => self.header.add_date(&value),
            }
        }
    }
}
