//! The paragraphs of an FB2 book.

use quick_xml::events::BytesStart;

use super::header::Header;
use super::paragraphs::Paragraphs;
use crate::formats::ReadError;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::xml::{self, Step};
use crate::text::{Block, Reason, Speech};

pub(super) fn read(source: &str, settings: &LayoutSettings) -> Result<Speech, ReadError> {
    let paragraphs = Paragraphs::new(source, settings);
    let mut walk = Walk {
        paragraphs,
        open: Vec::new(),
        header: Header::default(),
        value: String::new(),
        bodies: 0,
    };
    xml::walk(source, |step| {
        match (step, walk.here().place) {
            (Step::Open(element), _) => walk.enter(&element),
            (Step::Close, _) => walk.leave(),
            (Step::Text(bytes), Place::Body) => walk.paragraphs.text(bytes),
            (Step::Text(bytes), Place::Note) => {
                walk.paragraphs.builder.leave_out(Reason::Note, bytes)
            }
            (Step::Text(bytes), Place::Field(_)) => walk.value += &source[bytes],
            (Step::Entity(text, bytes), Place::Body) => walk.paragraphs.substitute(&text, bytes),
            (Step::Entity(text, _), Place::Field(_)) => walk.value += &text,
            (Step::Unknown(error), Place::Body) => return Err(error),
            _ => {}
        }
        Ok(())
    })?;
    Ok(walk.paragraphs.finish(walk.header.metadata()))
}

/// The part of the file that an element is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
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
struct Open {
    place: Place,
    block: Block,
    sections: u8,
    is_paragraph: bool,
}

struct Walk<'a> {
    paragraphs: Paragraphs<'a>,
    open: Vec<Open>,
    header: Header,
    /// The text of the header's field that is being read.
    value: String,
    bodies: usize,
}

impl Walk<'_> {
    fn here(&self) -> Open {
        self.open.last().copied().unwrap_or_default()
    }

    fn enter(&mut self, element: &BytesStart) {
        let mut open = Open { is_paragraph: false, ..self.here() };
        let attribute = |name| xml::attribute(element, name).unwrap_or_default();
        match (open.place, element.local_name().into_inner()) {
            (Place::Outside, "title-info") => open.place = Place::TitleInfo,
            (Place::Outside, "year") => open.place = Place::Field(FieldName::Year),
            (Place::Outside, "body") => {
                let holds_notes = self.bodies > 0
                    && ["notes", "footnotes", "comments"].contains(&&*attribute("name"));
                open.place = if holds_notes { Place::Note } else { Place::Body };
                self.bodies += 1;
            }
            (Place::TitleInfo, "author") => open.place = Place::Field(FieldName::Author),
            (Place::TitleInfo, "book-title") => open.place = Place::Field(FieldName::Title),
            (Place::TitleInfo, "date") => {
                self.header.add_date(&attribute("value"));
                open.place = Place::Field(FieldName::Date);
            }
            (Place::Field(_), "id" | "email" | "home-page") => open.place = Place::Outside,
            (Place::Field(_), "nickname") if !self.value.trim().is_empty() => {
                open.place = Place::Outside
            }
            (Place::Field(_), _) => self.value.push(' '),
            (Place::Body, "a") if attribute("type") == "note" => open.place = Place::Note,
            (Place::Body, "section") => open.sections = open.sections.saturating_add(1),
            (Place::Body, "title") => {
                open.block = Block::Heading { level: open.sections.saturating_add(1) }
            }
            (Place::Body, "subtitle") => {
                open.block = Block::Heading { level: open.sections.saturating_add(2) };
                open.is_paragraph = true;
            }
            (Place::Body, "p" | "stanza" | "text-author" | "date" | "td" | "th") => {
                open.is_paragraph = true
            }
            (Place::Body, "v") => self.paragraphs.builder.space(),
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
        if let Place::Field(field) = closed.place
            && self.here().place != closed.place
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
