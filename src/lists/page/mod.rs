//! One self-contained page of hits: a frequency chart, the sortable list, and the marked texts.

mod comparison;
mod table;

use std::io::{self, Read, Write};

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};

pub use self::comparison::{comparison_page, differing_trees};
pub use self::table::table_page;
use super::ranking::{Example, Fields, Headword};
use crate::analysis::hits::Hit;
use crate::analysis::marked_text::Caption;
use crate::analysis::marked_text::MarkedSpeech;
use crate::formats::figures::counted;
use crate::text::Document;

const CHART_BARS: usize = 20;

pub struct Page<'a> {
    pub title: &'a str,
    /// The code of the texts' language.
    pub language: &'a str,
    pub fields: Fields,
    pub ranked: &'a [Headword],
    pub texts: usize,
}

/// A text's speech, a turn a paragraph, with its hits marked.
pub fn marked_text(name: &str, document: &Document, hits: &[Hit], fields: Fields) -> String {
    let caption = |number: usize| {
        let hit = &hits[number];
        let score = fields.score(hit).map(|score| format!("{score:.2}"));
        let facts = [hit.label.map(str::to_owned), Some(fields.function(hit)), score];
        Caption { headword: fields.headword(hit), facts: facts.into_iter().flatten().collect() }
    };
    let words = document.word_count(document.whole()) as usize;
    format!(
        "<details><summary>{} <small>{}, {}</small></summary><div>\n{}</div></details>\n",
        text(name),
        counted(hits.len(), "hit"),
        counted(words, "word"),
        MarkedSpeech::new(document, hits).to_html(caption)
    )
}

impl Page<'_> {
    /// `marked` gives [`marked_text`] of each text. Without it the page has only the chart and the
    /// list.
    pub fn write(&self, out: &mut impl Write, marked: Option<impl Read>) -> io::Result<()> {
        let hits = self.ranked.iter().map(|headword| headword.count).sum();

        let summary = [(hits, "hit"), (self.ranked.len(), "headword"), (self.texts, "text")];
        let summary = summary.map(|(count, thing)| counted(count, thing)).join(" · ");
        out.write_all(head(self.title, self.language, &summary).as_bytes())?;
        if !self.ranked.is_empty() {
            self.write_chart(out)?;
            self.write_list(out)?;
        }
        if let Some(mut marked) = marked {
            writeln!(out, "<section id=\"texts\"><h2>Texts</h2>")?;
            io::copy(&mut marked, out)?;
            writeln!(
                out,
                "</section>\n<nav id=\"steps\" hidden><button data-step=\"-1\">Previous</button><output></output>\
                 <button data-step=\"1\">Next</button><a href=\"#list\">List</a></nav>"
            )?;
        }
        writeln!(out, "<script>\n{}</script></body></html>", include_str!("page.js"))
    }

    fn write_chart(&self, out: &mut impl Write) -> io::Result<()> {
        let top = &self.ranked[..self.ranked.len().min(CHART_BARS)];
        writeln!(out, "<section><h2>Most frequent</h2><ol id=\"chart\">")?;
        for headword in top {
            let (width, count) =
                (100.0 * headword.count as f64 / top[0].count as f64, headword.count);
            let name = text(&headword.text);
            writeln!(
                out,
                "<li><span>{name}</span><span><i style=\"width:{width:.1}%\"></i>{count}</span></li>"
            )?;
        }
        writeln!(out, "</ol></section>")
    }

    fn write_list(&self, out: &mut impl Write) -> io::Result<()> {
        let columns = self.fields.columns();
        let class = |column: &str| {
            if ["count", "plays", "score"].contains(&column) { " class=\"number\"" } else { "" }
        };
        writeln!(
            out,
            "<section id=\"list\"><h2>List</h2><input type=\"search\" placeholder=\"Filter\" aria-label=\"Filter\">\
             <div><table><thead><tr>"
        )?;
        for column in &columns {
            write!(out, "<th{}><button>{column}</button></th>", class(column))?;
        }
        writeln!(out, "</tr></thead><tbody>")?;
        for headword in self.ranked {
            write!(out, "<tr>")?;
            for (column, cell) in columns.iter().zip(headword.cells(&columns)) {
                let content = match *column {
                    "examples" => headword.examples.iter().map(example).collect(),
                    _ => text(&cell.shown()).into_owned(),
                };
                write!(out, "<td{}>{content}</td>", class(column))?;
            }
            writeln!(out, "</tr>")?;
        }
        writeln!(out, "</tbody></table></div></section>")
    }
}

/// A page up to the end of its heading.
fn head(title: &str, language: &str, summary: &str) -> String {
    let (title, language, style) = (text(title), attribute(language), include_str!("page.css"));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{title}</title>\n\
         <style>\n{style}</style></head><body>\n<header><h1>{title}</h1><p>{summary}</p></header>\n"
    )
}

fn example(example: &Example) -> String {
    let [left, hit, right] =
        [&example.left_context, &example.text, &example.right_context].map(text);
    let (file, line, space) = (attribute(&example.file), example.line, example.space());
    format!("<p title=\"{file}:{line}\">{left} <mark>{hit}</mark>{space}{right}</p>")
}
