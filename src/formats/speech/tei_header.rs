//! What a TEI header says about the text and its speakers.

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::header::Header;
use crate::formats::xml;
use crate::text::{Field, Metadata};

/// Reads the elements inside `teiHeader` and `standOff`.
#[derive(Default)]
pub(super) struct TeiHeader {
    pub header: Header,
    /// What is known of each speaker, by id.
    pub persons: FxHashMap<String, Metadata>,
    open: Vec<HeaderPart>,
    /// The text of the field that is being read.
    value: String,
    /// The id of the person who is being read, and what is known so far.
    person: (String, Vec<Field>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum HeaderPart {
    #[default]
    Other,
    TitleStatement,
    Title,
    Author,
    Date,
    Person,
    /// A person's `sex` or `age`.
    Trait(&'static str),
    /// Its dates and words are not the text's own.
    Ignored,
}

impl TeiHeader {
    pub fn enter(&mut self, element: &BytesStart) {
        let attribute = |name| xml::attribute(element, name).unwrap_or_default();
        let outer = self.open.last().copied().unwrap_or_default();
        let part = match (outer, element.local_name().into_inner()) {
            (HeaderPart::Other, "titleStmt") => HeaderPart::TitleStatement,
            (
                HeaderPart::Other,
                "revisionDesc" | "encodingDesc" | "settingDesc" | "author" | "editor",
            ) => HeaderPart::Ignored,
            (HeaderPart::Other, "date" | "event") => {
                for name in ["when", "notBefore", "from"] {
                    self.header.add_date(&attribute(name));
                }
                if element.local_name().into_inner() == "date" {
                    HeaderPart::Date
                } else {
                    HeaderPart::Ignored
                }
            }
            (HeaderPart::Other, "person" | "personGrp") => {
                self.person = (attribute("xml:id"), Vec::new());
                for name in ["sex", "gender", "age"] {
                    self.add_trait(name, &attribute(name));
                }
                HeaderPart::Person
            }
            (HeaderPart::Person, name @ ("sex" | "age")) => {
                let name = if name == "sex" { "sex" } else { "age" };
                self.add_trait(name, &attribute("value"));
                HeaderPart::Trait(name)
            }
            (HeaderPart::TitleStatement, "title") if attribute("type") != "sub" => {
                HeaderPart::Title
            }
            (HeaderPart::TitleStatement, "author") => HeaderPart::Author,
            // An author's name may be given again in another language.
            (HeaderPart::Author, "persName") if !self.value.trim().is_empty() => {
                HeaderPart::Ignored
            }
            (HeaderPart::Person | HeaderPart::TitleStatement, _)
            | (_, "idno" | "note" | "date") => HeaderPart::Ignored,
            (HeaderPart::Author, _) => {
                self.value.push(' ');
                HeaderPart::Author
            }
            _ => outer,
        };
        self.open.push(part);
    }

    /// The first value counts.
    fn add_trait(&mut self, name: &str, value: &str) {
        let fields = &mut self.person.1;
        if !value.trim().is_empty() && fields.iter().all(|field| field.name != name) {
            fields.push(Field::guessed(name, value));
        }
    }

    pub fn text(&mut self, text: &str) {
        if matches!(
            self.open.last(),
            Some(HeaderPart::Title | HeaderPart::Author | HeaderPart::Date | HeaderPart::Trait(_))
        ) {
            self.value += text;
        }
    }

    pub fn leave(&mut self) {
        let closed = self.open.pop().unwrap_or_default();
        if self.open.last() == Some(&closed) || closed == HeaderPart::Ignored {
            return;
        }
        let value = std::mem::take(&mut self.value);
        match closed {
            HeaderPart::Title => self.header.add_title(&value),
            HeaderPart::Author => self.header.add_author(&value),
            HeaderPart::Date => self.header.add_date(&value),
            HeaderPart::Trait(name) => self.add_trait(name, &value),
            HeaderPart::Person => {
                let (id, fields) = std::mem::take(&mut self.person);
                self.persons.insert(id, Metadata::new(fields));
            }
            _ => {}
        }
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }
}
