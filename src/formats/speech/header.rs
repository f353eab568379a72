//! The title, author and year of a text, whichever format gives them.

use crate::text::{Field, Metadata, on_one_line};

#[derive(Default)]
pub(super) struct Header {
    title: String,
    authors: Vec<String>,
    year: Option<u16>,
}

impl Header {
    /// The first title counts.
    pub fn add_title(&mut self, title: &str) {
        if self.title.is_empty() {
            self.title = on_one_line(title.trim()).into_owned();
        }
    }

    pub fn add_author(&mut self, name: &str) {
        if !name.trim().is_empty() {
            self.authors.push(on_one_line(name.trim()).into_owned());
        }
    }

    /// The earliest year counts, since later ones are those of editions. It is the first run of
    /// four digits.
    pub fn add_date(&mut self, date: &str) {
        let digits =
            date.split(|mark: char| !mark.is_ascii_digit()).find(|digits| digits.len() == 4);
        // Some programs write the year 101 for an unknown date.
        if let Some(Ok(year @ 102..)) = digits.map(str::parse::<u16>) {
            self.year = Some(self.year.map_or(year, |known| known.min(year)));
        }
    }

    pub fn has_year(&self) -> bool {
        self.year.is_some()
    }

    pub fn metadata(&self) -> Metadata {
        let year = self.year.map(|year| year.to_string()).unwrap_or_default();
        let author = self.authors.join(", ");
        Metadata::new([
            Field::text("author", &author),
            Field::text("title", &self.title),
            Field::guessed("year", &year),
        ])
    }
}
