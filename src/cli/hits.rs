//! `formulae`, `connectives`, `find` and `run`: the commands that list stretches of text.

mod job;
mod listing;
mod sheet;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::analysis::concordance::Concordance;
use crate::analysis::connectives::Connectives;
use crate::analysis::hits::Finder;
use crate::analysis::marks::Marker;
use crate::error::{Error, Result};
use crate::formats::speech::layout::Layout;
use crate::model::{Model, Reader};
use crate::pack::Pack;
use clap::{Args, ValueEnum};

use self::job::Job;
use super::counting::Counting;
use super::idle::refuse_options;
use super::input::{Inputs, Written};
use super::output::{Stream, format_of, names_a_folder, refuse_workbook_in_terminal};
use super::overwrite::{Force, OutputShape};
use super::table::{TableFormat, write_table};
use super::{Common, Outcome, pairs};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A concordance for the terminal
    Table,
    /// One JSON object a hit
    Jsonl,
    /// A table for spreadsheets, with an empty column for verdicts
    Csv,
    /// The same, as an Excel workbook
    Xlsx,
    /// One page with a chart, the sortable list and the marked texts
    Html,
    /// Each input with {{…}} around the hits
    Braces,
    /// Each input as CoNLL-U, with the hits in the last column
    Conllu,
}

impl Format {
    fn for_table(self) -> TableFormat {
        match self {
            Self::Jsonl => TableFormat::Jsonl,
            Self::Csv => TableFormat::Csv,
            Self::Xlsx => TableFormat::Xlsx,
            Self::Html => TableFormat::Html,
            Self::Table | Self::Braces | Self::Conllu => TableFormat::Table,
        }
    }

    fn shape(self) -> OutputShape {
        match self {
            Self::Jsonl => OutputShape::JsonLines,
            Self::Csv => OutputShape::Csv,
            Self::Xlsx => OutputShape::Workbook,
            Self::Html => OutputShape::Html,
            Self::Table | Self::Braces | Self::Conllu => OutputShape::Any,
        }
    }
}

#[derive(Args)]
pub struct Search {
    /// Files, folders, or - for standard input. JSON Lines give one text a line
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// [default: by the extension of --out, else table]
    #[arg(long, short)]
    format: Option<Format>,
    /// A file or a folder; braces and conllu give one file an input
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    counting: Counting,
    /// List each headword once, with its variants, counts and best examples. With --by, say which
    /// are characteristic of each group
    #[arg(long, short)]
    unique: bool,
    /// How plain text is laid out
    #[arg(long, value_enum, default_value_t)]
    layout: Layout,
}

#[derive(Args)]
pub struct Marks {
    #[command(flatten)]
    search: Search,
    /// One of the task's models: default or lexicon; for connectives also accurate; for Russian formulae also selective, paper, baseline or token
    #[arg(long, short)]
    model: Option<String>,
    /// Which mistakes to avoid: balance, or recall for making a list
    #[arg(long)]
    prefer: Option<String>,
    /// List what scores at least this, from 0 to 1, in place of the model's own threshold
    #[arg(long, value_name = "X", conflicts_with = "prefer")]
    threshold: Option<f32>,
}

#[derive(Args)]
pub struct Run {
    /// A task of the pack
    pub task: String,
    #[command(flatten)]
    pub marks: Marks,
}

#[derive(Args)]
pub struct Find {
    /// A pattern of the rule language; words go in double quotes
    pattern: String,
    #[command(flatten)]
    search: Search,
}

impl Marks {
    pub(super) fn connectives(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let mut connectives = Connectives::open(&pack, self.model.as_deref())?;
        connectives.choose_threshold(self.prefer.as_deref(), self.threshold)?;
        self.search.run("connectives", &pack, &connectives, common)
    }

    pub(super) fn run(&self, task: &str, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        if pack.task(task)?.1.labels_pairs() {
            return self.label_pairs(&pack, task);
        }
        let mut marker = Marker::open(&pack, task, self.model.as_deref())?;
        marker.choose_threshold(self.prefer.as_deref(), self.threshold)?;
        self.search.run(task, &pack, &marker, common)
    }

    fn label_pairs(&self, pack: &Pack, task: &str) -> Result<Outcome> {
        let Search { paths, format, out, force, counting, unique, layout } = &self.search;
        let options = [
            ("--format", format.is_some()),
            ("--by", !counting.by.is_empty()),
            ("--metadata", counting.metadata.is_some()),
            ("--unique", *unique),
            ("--layout", *layout != Layout::Auto),
            ("--prefer", self.prefer.is_some()),
            ("--threshold", self.threshold.is_some()),
        ];
        refuse_options(&options, "a .rels file is written back with its labels")?;
        let inputs = Inputs::list(paths, out.as_deref(), Written::PerInput(pairs::EXTENSION));
        pairs::run(&Model::open(pack, task, self.model.as_deref())?, inputs, out.as_deref(), *force)
    }
}

impl Find {
    pub(super) fn run(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        self.search.run(&self.pattern, &pack, &Concordance::new(&pack, &self.pattern)?, common)
    }
}

impl Search {
    fn run(
        &self,
        title: &str,
        pack: &Pack,
        finder: &dyn Finder,
        common: &Common,
    ) -> Result<Outcome> {
        let out = self.out.as_deref();
        let format = format_of(self.format, out, Format::Table)?;
        refuse_workbook_in_terminal(format == Format::Xlsx, out)?;
        let job = Job {
            title,
            reader: Reader::new(pack)?,
            finder,
            layout: self.layout,
            threads: common.threads(),
            metadata: self.counting.added_metadata(pack)?,
        };
        let extension = format.to_possible_value().unwrap_or_default().get_name().to_owned();
        let written = match format {
            Format::Braces => Written::Braces(&pack.settings.layout),
            Format::Conllu => Written::PerInput(&extension),
            _ => Written::List(&extension),
        };
        let grouping = self.counting.grouping(&finder.fields(), self.unique)?;
        let mut inputs = Inputs::list(&self.paths, out, written);
        let table = self.counting.metadata.as_deref();
        if let Some(table) = table {
            inputs.pass_over(table);
        }
        if matches!(format, Format::Braces | Format::Conllu) {
            let options = [("--by", grouping.is_some()), ("--metadata", table.is_some())];
            refuse_options(&options, "this format gives a text, and no table")?;
        }
        match format {
            Format::Braces | Format::Conllu if self.unique => {
                return Err(Error::Call(
                    "`--unique` gives a list, and this format a text: choose another".into(),
                ));
            }
            Format::Braces => return job.write_braces(inputs, out, self.force),
            Format::Conllu => return job.write_conllu(inputs, out, self.force),
            _ => {}
        }
        let in_folder = out.filter(|out| names_a_folder(out)).map(|folder| {
            let only =
                inputs.paths().next().filter(|path| inputs.len() == 1 && *path != Path::new("-"));
            let stem = only.and_then(Path::file_stem).map_or("hits".into(), OsStr::to_string_lossy);
            folder.join(format!("{stem}.{extension}"))
        });
        let mut stream = Stream::open(
            in_folder.as_deref().or(out),
            self.force,
            format.shape(),
            inputs.paths().chain(table),
        )?;
        if let Some(grouping) = &grouping {
            let (frequencies, counts) = job.count(inputs, grouping)?;
            return counts.finish(|| {
                write_table(
                    format.for_table(),
                    &self.counting.title(title),
                    frequencies.table()?,
                    &mut stream,
                )?;
                stream.finish()
            });
        }
        let tally = match format {
            Format::Html => job.write_page(inputs, !self.unique, &mut stream),
            _ if self.unique => job.write_list(inputs, format, &mut stream),
            _ => job.write_hits(inputs, format, &mut stream),
        };
        tally?.finish(|| stream.finish())
    }
}
