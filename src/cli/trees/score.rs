//! `trees score`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value};

use crate::analysis::table::Table;
use crate::analysis::treebank::comparison::Comparison;
use crate::analysis::treebank::pairing::{Pairs, pairs_to_score};
use crate::cli::output::Stream;
use crate::cli::table::{TableFormat, TableOutput, as_text, write_table};
use crate::cli::terminal::say;
use crate::cli::{Common, Outcome};
use crate::error::Result;
use crate::lists::page::{comparison_page, differing_trees};

#[derive(Args)]
pub struct Score {
    /// A folder or a file of the gold trees, or of one annotator's
    gold: PathBuf,
    /// Those of a parser or another annotator, under the same names
    other: PathBuf,
    /// Compare relations by their own names, and not by the pack's classes for them
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    output: TableOutput,
}

impl Score {
    pub fn run(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let (format, mut stream) = self.output.open("scores", [&*self.gold, &*self.other])?;
        let Pairs { pairs, notes } = pairs_to_score(&pack, &self.gold, &self.other, self.raw)?;
        let (mut comparison, mut pictures) = (Comparison::default(), String::new());
        for (number, pair) in pairs.into_iter().enumerate() {
            if let Some(differences) = comparison.add(&pair)
                && format == TableFormat::Html
            {
                pictures += &differing_trees(number, &pair, &differences);
            }
        }
        for note in comparison.failures.iter().chain(&notes) {
            say(&format!("note: {note}"));
        }
        match format {
            TableFormat::Table => stream.write_all(text(&comparison).as_bytes())?,
            TableFormat::Jsonl => write_json_lines(&comparison, &mut stream)?,
            TableFormat::Html => {
                let title = format!("{} against {}", self.other.display(), self.gold.display());
                stream.write_all(comparison_page(&title, &comparison, &pictures).as_bytes())?;
            }
            _ => write_table(format, "", one_sheet(&comparison), &mut stream)?,
        }
        stream.finish().map(|()| Outcome::Success)
    }
}

fn text(comparison: &Comparison) -> String {
    // Names would make the matrix too wide, so its columns go by the numbers of its rows.
    let mut confusion = comparison.confusion();
    confusion.columns.insert(0, String::new());
    for (number, row) in confusion.rows.iter_mut().enumerate() {
        confusion.columns[number + 2] = (number + 1).to_string();
        row.insert(0, (number + 1).into());
    }
    [comparison.totals(), comparison.relations(), confusion].map(|table| as_text(&table)).join("\n")
}

fn write_json_lines(comparison: &Comparison, stream: &mut Stream) -> Result<()> {
    for totals in comparison.totals().records() {
        writeln!(stream, "{}", Value::Object(totals))?;
    }
    let (relations, confusion) = (comparison.relations(), comparison.confusion());
    for (mut line, counts) in relations.records().zip(confusion.records()) {
        let counts: Map<_, _> =
            counts.into_iter().skip(1).filter(|(_, count)| count != 0).collect();
        line.insert("confusion".into(), counts.into());
        writeln!(stream, "{}", Value::Object(line))?;
    }
    Ok(())
}

/// The totals are the first row, and each relation has its row of the matrix beside its scores.
fn one_sheet(comparison: &Comparison) -> Table {
    let (totals, mut sheet, confusion) =
        (comparison.totals(), comparison.relations(), comparison.confusion());
    let mut first = vec![Value::Null; sheet.columns.len()];
    first[0] = "all".into();
    first.extend(totals.rows.concat());
    for (row, counts) in sheet.rows.iter_mut().zip(confusion.rows) {
        row.resize(first.len(), Value::Null);
        row.extend(counts.into_iter().skip(1));
    }
    sheet.columns.extend(totals.columns);
    sheet.columns.extend(confusion.columns.iter().skip(1).map(|name| format!("as {name}")));
    first.resize(sheet.columns.len(), Value::Null);
    sheet.rows.insert(0, first);
    sheet
}
