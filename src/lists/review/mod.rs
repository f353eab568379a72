//! A reviewed table of hits or headwords, brought back as lexicon entries and as gold.

mod entries;
mod gold;
mod identify;
mod place;
mod row_texts;
mod rows;
mod words;

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use rayon::prelude::*;

pub use rows::{Review, Row, Unreviewed, Verdict};

use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::read_text;
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::Layout;
use crate::formats::tables::Table;
use crate::model::Reader;
use crate::pack::Pack;
use crate::text::{Document, on_one_line};

/// A row that could not be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowProblem {
    pub line: usize,
    pub document: String,
    pub phrase: String,
    pub cause: RowProblemKind,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RowProblemKind {
    #[error("`{0}` is not a verdict: write 1 or 0, or add the word to `verdicts` in pack.yaml")]
    UnknownVerdict(String),
    #[error("it has no words")]
    NoWords,
    #[error("the task has no label `{0}`")]
    UnknownLabel(String),
    #[error("none of the texts is this document")]
    NoText,
    #[error("these words are not in the text")]
    Absent,
    #[error("its context does not tell where in the text it is")]
    NoContext,
    #[error("row {0} has the same place")]
    Taken(usize),
    #[error("its turn is left out of the gold, since row {0} there has no verdict")]
    BesideUnreviewed(usize),
}

impl fmt::Display for RowProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "row {}, `{}`: {}", self.line, on_one_line(&self.phrase), self.cause)
    }
}

/// One text with `{{…}}` around its accepted rows.
#[derive(Debug, Clone)]
pub struct GoldText {
    pub source: PathBuf,

    pub text: String,
    pub marks: usize,
    /// Turns that hold a row without a verdict, which gold would present as rejected.
    pub omitted_turns: usize,
}

#[derive(Debug, Default)]
pub struct Placed {
    /// In the order of the texts. A text in which no row has a verdict has no gold.
    pub gold: Vec<GoldText>,
    /// In the order of the table.
    pub unplaced: Vec<RowProblem>,
    pub unreadable: Vec<Error>,
}

/// Places a table's rows for `task` on `texts`, which are files or folders.
pub fn place_table(pack: &Pack, task: &str, table: &Table, texts: &[PathBuf]) -> Result<Placed> {
    let review = Review::read(pack, task, table, Unreviewed::Omit)?;
    let mut placed = review.place(texts, Layout::Auto)?;
    placed.unplaced.extend(review.problems);
    placed.unplaced.sort_by_key(|problem| problem.line);
    Ok(placed)
}

impl Review<'_> {
    /// Finds each row's text, by name or else by content, and its place there, by offsets or else
    /// by context.
    pub fn place(&self, texts: &[PathBuf], layout: Layout) -> Result<Placed> {
        if !self.has_places {
            return Err(Error::Call(
                "gold needs a table of hits, with `start` or `left_context`: \
                 a verdict on a headword does not say which of its uses are right"
                    .into(),
            ));
        }
        let paths =
            texts.iter().flat_map(|root| files_under(root).map(move |path| path.in_file(root)));
        let paths = paths.collect::<Result<Vec<_>>>()?;
        let reader = Reader::without_tagger(self.pack);
        // The texts are numbered: first the files, and then the documents that are rows of files.
        let (row_texts, row_homes) =
            row_texts::find(&self.rows, &paths, &self.pack.settings.layout);
        let known: Vec<Option<usize>> =
            row_homes.iter().map(|home| home.map(|text| paths.len() + text)).collect();
        let path_of = |text: usize| {
            if text < paths.len() { &paths[text] } else { &row_texts[text - paths.len()].path }
        };
        let read = |text: usize| -> Result<Document> {
            let path = path_of(text);
            if text < paths.len() {
                reader.read(read_text(path).in_file(path)?, layout).in_file(path)
            } else {
                reader
                    .read_source(row_texts[text - paths.len()].source.clone(), layout)
                    .in_file(path)
            }
        };
        let (homes, unreadable) = identify::texts_of_rows(&self.rows, &known, &paths, &read);
        let mut placed = Placed { unreadable, ..Placed::default() };
        let mut by_text: BTreeMap<usize, Vec<&Row>> = BTreeMap::new();
        for (row, home) in self.rows.iter().zip(homes) {
            match home {
                Some(text) => by_text.entry(text).or_default().push(row),
                None => placed.unplaced.push(row.problem(RowProblemKind::NoText)),
            }
        }
        let mark = |(text, rows): (&usize, &Vec<&Row>)| {
            let document = read(*text)?;
            let (spans, mut problems) = place::place_rows(&document, rows);
            Ok((gold::write(self, path_of(*text), &document, &spans, &mut problems), problems))
        };
        let marked: Vec<Result<_>> = by_text.par_iter().map(mark).collect();
        for (result, rows) in marked.into_iter().zip(by_text.values()) {
            match result {
                Ok((gold, problems)) => {
                    placed.gold.extend(gold);
                    placed.unplaced.extend(problems);
                }
                Err(error) => {
                    placed.unreadable.push(error);
                    placed
                        .unplaced
                        .extend(rows.iter().map(|row| row.problem(RowProblemKind::NoText)));
                }
            }
        }
        placed.unplaced.sort_by_key(|problem| problem.line);
        Ok(placed)
    }
}
