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
    open: Vec<Place>,
    /// The text of the field that is being read.
    value: String,
    /// The id of the person who is being read, and what is known so far.
    person: (String, Vec<Field>),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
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
        let place = match (outer, element.local_name().into_inner()) {
            (Place::Other, "titleStmt") => Place::TitleStatement,
            (
                Place::Other,
                "revisionDesc" | "encodingDesc" | "settingDesc" | "author" | "editor",
            ) => Place::Ignored,
            (Place::Other, "date" | "event") => {
                for name in ["when", "notBefore", "from"] {
                    self.header.add_date(&attribute(name));
                }
                if element.local_name().into_inner() == "date" {
                    Place::Date
                } else {
                    Place::Ignored
                }
            }
            (Place::Other, "person" | "personGrp") => {
                self.person = (attribute("xml:id"), Vec::new());
                for name in ["sex", "gender", "age"] {
                    self.add_trait(name, &attribute(name));
                }
                Place::Person
            }
            (Place::Person, name @ ("sex" | "age")) => {
                let name = if name == "sex" { "sex" } else { "age" };
                self.add_trait(name, &attribute("value"));
                Place::Trait(name)
            }
            (Place::TitleStatement, "title") if attribute("type") != "sub" => Place::Title,
            (Place::TitleStatement, "author") => Place::Author,
            // An author's name may be given again in another language.
            (Place::Author, "persName") if !self.value.trim().is_empty() => Place::Ignored,
            (Place::Person | Place::TitleStatement, _) | (_, "idno" | "note" | "date") => {
                Place::Ignored
            }
            (Place::Author, _) => {
                self.value.push(' ');
                Place::Author
            }
            _ => outer,
        };
        self.open.push(place);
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
            Some(Place::Title | Place::Author | Place::Date | Place::Trait(_))
        ) {
            self.value += text;
        }
    }

    pub fn leave(&mut self) {
        let closed = self.open.pop().unwrap_or_default();
        if self.open.last() == Some(&closed) || closed == Place::Ignored {
            return;
        }
        let value = std::mem::take(&mut self.value);
        match closed {
            Place::Title => self.header.add_title(&value),
            Place::Author => self.header.add_author(&value),
            Place::Date => self.header.add_date(&value),
            Place::Trait(name) => self.add_trait(name, &value),
            Place::Person => {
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
