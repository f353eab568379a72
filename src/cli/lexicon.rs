//! `lexicon import`, `export` and `suggest`

mod out;

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::authoring::train::Data;
use crate::error::{Error, Result};
use crate::formats::lexicons::lex;
use crate::formats::speech::layout::Layout;
use crate::lists::lexicon::{Draft, Existing, ExportFormat, Wanted, export, import, suggest};
use crate::lists::review::{Review, RowProblem, RowProblemKind, Unreviewed, Verdict};
use crate::pack::Pack;
use clap::{Args, Subcommand};

use super::idle::refuse_options;
use super::input::{Inputs, Written};
use super::output::{PerInput, Stream, format_of, print, refuse_workbook_in_terminal};
use super::overwrite::{Force, OutputShape};
use super::terminal::say;
use super::{Common, Outcome, report};

#[derive(Subcommand)]
pub enum Lexicon {
    /// Make lexicon entries, and gold, of a reviewed table, a lexicon's spreadsheet or DiMLex
    #[command(after_help = "Examples:\n  \
        ritor lexicon import reviewed.xlsx --out lexicons/ru/reviewed.lex\n  \
        ritor lexicon import reviewed.xlsx --texts plays/ --gold reviewed/\n  \
        ritor lexicon import dimlex.xml --lang de")]
    Import(Import),
    /// Write a lexicon as DiMLex, a spreadsheet or a list
    #[command(after_help = "Examples:\n  ritor lexicon export connectives --format dimlex\n  \
        ritor lexicon export formulae --variants --out formulae.xlsx")]
    Export(Export),
    /// Rank the phrases of a treebank that predict a relation and are not in the lexicon
    #[command(after_help = "Example:\n  ritor lexicon suggest treebank/train --top 30")]
    Suggest(Suggest),
}

#[derive(Args)]
pub struct Import {
    /// CSV, TSV, xlsx, xls, ods or DiMLex XML
    table: PathBuf,
    /// The .lex file to write, which must be new unless --append, --replace or --force is given
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Add to the end of --out
    #[arg(long, requires = "out", conflicts_with = "all")]
    append: bool,
    /// Also give the entries that the lexicon already has, for a file that takes its place
    #[arg(long)]
    all: bool,
    /// Put the entries in the place of this lexicon's in --out, and keep the rest of that file
    #[arg(long, requires_all = ["out", "all"])]
    replace: bool,
    #[command(flatten)]
    force: Force,
    /// The lexicon that the entries are for [default: the task's; for DiMLex, that of the
    /// relations]
    #[arg(long, value_name = "NAME")]
    lexicon: Option<String>,
    /// The task whose hits the table lists [default: formulae]
    #[arg(long)]
    task: Option<String>,
    /// What an empty verdict means [default: omit]
    #[arg(long, value_enum)]
    unreviewed: Option<Unreviewed>,
    /// The files or folders that the hits are in
    #[arg(long, num_args = 1.., value_name = "PATH", requires = "gold")]
    texts: Vec<PathBuf>,
    /// The folder for the texts with {{…}} around the accepted hits
    #[arg(long, value_name = "DIR", requires = "texts")]
    gold: Option<PathBuf>,
    /// The table has every right answer in these texts, since you added those that the model missed
    #[arg(long, requires = "gold")]
    complete: bool,
    /// How plain text is laid out
    #[arg(long, value_enum, default_value_t, requires = "texts")]
    layout: Layout,
}

#[derive(Args)]
pub struct Export {
    /// A lexicon of the pack, such as connectives or formulae
    name: String,
    /// [default: by the extension of --out, else list]
    #[arg(long, short)]
    format: Option<ExportFormat>,
    /// Add each entry's regular variants
    #[arg(long)]
    variants: bool,
    /// The file to write
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

#[derive(Args)]
pub struct Suggest {
    /// Files or folders of rs3 trees [default: the data of the task that learns relations]
    treebank: Vec<PathBuf>,
    /// How many phrases to give
    #[arg(long, default_value_t = 50)]
    top: usize,
    /// How often a phrase must go with its relation
    #[arg(long, default_value_t = 4, value_name = "COUNT")]
    min_count: usize,
    /// The folder that the recipes' paths start from [default: the pack's data]
    #[arg(long, value_name = "DIR", conflicts_with = "treebank")]
    data: Option<PathBuf>,
}

impl Lexicon {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        match self {
            Self::Import(import) => import.run(&pack),
            Self::Export(export) => export.run(&pack),
            Self::Suggest(suggest) => suggest.run(&pack),
        }
    }
}

impl Import {
    fn run(&self, pack: &Pack) -> Result<Outcome> {
        let texts = Inputs::list(&self.texts, self.gold.as_deref(), Written::Gold);
        let target = self.target(pack, &texts)?;
        let task = self.task.as_deref().unwrap_or("formulae");
        let unreviewed = self.unreviewed.unwrap_or_default();
        let mut imported = import(pack, &self.table, task, self.lexicon.as_deref(), unreviewed)?;
        let (mut problems, mut is_sound) = (imported.problems, true);
        if let Some(review) = &mut imported.review {
            review.is_complete |= self.complete;
            let [accepted, rejected, open] = [Verdict::Accepted, Verdict::Rejected, Verdict::Open]
                .map(|verdict| review.count(verdict));
            say(&format!(
                "rows: {accepted} accepted, {rejected} rejected, {open} without a verdict"
            ));
        } else {
            let of_hits =
                [("--task", self.task.is_some()), ("--unreviewed", self.unreviewed.is_some())];
            refuse_options(&of_hits, "this is a lexicon, and not a table of hits")?;
        }
        let existing = if self.all { Existing::Replaced } else { Existing::Kept };
        let draft =
            Draft::for_target(pack, &imported.lexicon, imported.entries, existing, &target)?;
        let passes = draft.passes_check();
        // A row that could not be read would take its entry out of a file that is replaced.
        let is_whole = problems.is_empty() || !self.replace;
        if is_whole {
            self.admit(&draft, imported.review.is_some())?;
        }
        // Gold with a signal that the pack lacks could not be learnt from.
        if let Some(folder) = &self.gold
            && draft.unknown_signals.is_empty()
        {
            let Some(review) = &imported.review else {
                return Err(Error::Call(
                    "this is a lexicon, and gold needs a table of hits".into(),
                ));
            };
            is_sound = self.write_gold(review, texts, folder, &mut problems)?;
        }
        self.write(&draft, passes && is_whole)?;
        list_problems(&self.table, &mut problems);
        say(&format!(
            "entries: {} for `{}`, {} left out as already there",
            draft.entries, imported.lexicon, draft.known
        ));
        is_sound &= problems.is_empty() && passes;
        if !draft.unknown_signals.is_empty() {
            say(&format!(
                "error: `ritor check` will refuse signals that the pack lacks. \
                 In rules/{}/pack.yaml, map them under `imported.senses`, \
                 or add them to this list, and import again:\n  signals:\n    {}: [{}]",
                pack.files.language,
                imported.lexicon,
                Vec::from_iter(draft.unknown_signals).join(", ")
            ));
        }
        if let Some(mistakes) = draft.mistakes {
            report(&Error::Mistakes(Box::new(mistakes)));
        }
        Ok(Outcome::of(is_sound))
    }

    /// Tells whether every text could be read.
    fn write_gold(
        &self,
        review: &Review,
        texts: Inputs,
        folder: &Path,
        problems: &mut Vec<RowProblem>,
    ) -> Result<bool> {
        let mut output = PerInput::folder(folder, self.force, &texts)?;
        let placed = review.place(&texts.into_paths()?, self.layout)?;
        for gold in &placed.gold {
            output.write(
                Path::new(gold.source.file_name().unwrap_or_default()),
                "txt",
                gold.text.as_bytes(),
            )?;
        }
        let marks: usize = placed.gold.iter().map(|gold| gold.marks).sum();
        let omitted: usize = placed.gold.iter().map(|gold| gold.omitted_turns).sum();
        say(&format!(
            "gold: {marks} marks in {} texts, in {}",
            placed.gold.len(),
            folder.display()
        ));
        if omitted > 0 {
            say(&format!(
                "gold: {omitted} turns left out, since a row in each has no verdict (see \
                 `--unreviewed`)"
            ));
        }
        for error in &placed.unreadable {
            report(error);
        }
        problems.extend(placed.unplaced);
        output.finish()?;
        Ok(placed.unreadable.is_empty())
    }
}

/// Neighbouring rows of a document that is missing share one line.
fn list_problems(table: &Path, problems: &mut [RowProblem]) {
    problems.sort_by_key(|problem| problem.line);
    let share_a_line = |one: &RowProblem, other: &RowProblem| {
        one.cause == RowProblemKind::NoText
            && (&one.cause, &one.document) == (&other.cause, &other.document)
    };
    for run in problems.chunk_by(share_a_line) {
        say(&match run {
            [first, .., last] => {
                let rows = format!("{} rows from {} to {}", run.len(), first.line, last.line);
                format!("{}: {rows}, of `{}`: {}", table.display(), first.document, first.cause)
            }
            _ => format!("{}: {}", table.display(), run[0]),
        });
    }
}

impl Export {
    fn run(&self, pack: &Pack) -> Result<Outcome> {
        let out = self.out.as_deref();
        let format = format_of(self.format, out, ExportFormat::List)?;
        refuse_workbook_in_terminal(format == ExportFormat::Xlsx, out)?;
        let own_files = pack.files.entries(&format!("lexicons/{}", pack.files.language));
        let own_files: Vec<PathBuf> =
            own_files.iter().map(|path| pack.files.on_disk(path)).collect();
        let mut stream = Stream::open(
            out,
            self.force,
            OutputShape::Any,
            own_files.iter().map(PathBuf::as_path).filter(|path| is_lex(path)),
        )?;
        stream.write_all(&export(pack, &self.name, format, self.variants)?)?;
        stream.finish().map(|()| Outcome::Success)
    }
}

fn is_lex(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "lex")
}

impl Suggest {
    fn run(self, pack: &Pack) -> Result<Outcome> {
        let data = Data { instead: self.treebank, ..Data::of(pack, self.data.as_deref()) };
        let entries = suggest(pack, &data, &Wanted { top: self.top, min_count: self.min_count })?;
        if entries.is_empty() {
            say("no phrase outside the lexicon goes with a relation often enough: \
                 try a lower `--min-count`");
        }
        print(&lex::write(
            pack.settings.relations.lexicon.as_deref().unwrap_or_default(),
            &entries,
        ))?;
        Ok(Outcome::Success)
    }
}
