//! The command line: reads the arguments, calls the library, and writes what it returns.

mod check;
mod compare;
mod completions;
mod counting;
#[cfg(feature = "download")]
mod data;
mod eval;
mod explain;
mod hits;
mod idle;
mod input;
mod lexicon;
mod new;
mod ordered;
mod output;
mod overwrite;
mod pairs;
mod parse;
mod read;
mod scoreboard;
#[cfg(feature = "workbench")]
mod serve;
mod table;
mod terminal;
mod test;
mod train;
mod trees;
mod vectors;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};
use crate::pack::Pack;
use crate::pack::PackFiles;
use crate::syntax::Severity;
use clap::{Args, Parser, Subcommand};

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const WRONG_CALL: u8 = 2;

#[derive(Parser)]
#[command(name = "ritor", version, about, max_term_width = 110)]
#[command(after_help = "Example:\n  ritor formulae plays/ --format xlsx --out formulae.xlsx\n\n\
                  Each command has its own: ritor parse --help")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Common options")]
struct Common {
    /// The language [default: ru, or a pack's only one]
    #[arg(long, global = true)]
    lang: Option<String>,
    /// The pack's folder [default: the one that the current folder lies in, else the built-in pack]
    #[arg(long, global = true, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The column of a table, the field of JSON Lines or the tier of ELAN that holds the text
    /// [default: text]
    #[arg(long, global = true, value_name = "NAME")]
    text_column: Option<String>,
}

/// For the commands whose subject is a pack.
#[derive(Args)]
struct PackFolder {
    /// The same as --pack
    #[arg(value_name = "DIR", conflicts_with = "pack")]
    folder: Option<PathBuf>,
}

impl PackFolder {
    fn chosen(self, common: &Common) -> Common {
        Common { pack: self.folder.or_else(|| common.pack.clone()), ..common.clone() }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Find discourse formulae in dialogue
    #[command(
        after_help = "Example:\n  ritor formulae plays/ --prefer recall --format xlsx --out \
                      formulae.xlsx"
    )]
    Formulae(hits::Marks),
    /// Find connectives, with the relations they signal
    #[command(after_help = "Example:\n  ritor connectives article.txt --format jsonl")]
    Connectives(hits::Marks),
    /// Build one RST tree for each text
    #[command(after_help = "Example:\n  ritor parse articles/ --format rs3 --out trees/")]
    Parse(parse::Parse),
    /// Convert, compare and list trees
    #[command(subcommand, after_help = "Example:\n  ritor trees convert gold.rs3 --out gold.svg")]
    Trees(trees::Trees),
    /// List every match of a pattern
    #[command(after_help = "Examples:\n  ritor find '\"ещё бы\"' plays/\n  \
                      ritor find '[ADJF] [lemma \"причина\"]' article.txt")]
    Find(hits::Find),
    /// Run a task of your own
    #[command(after_help = "Example:\n  ritor run requests letters/ --format braces --out marked/")]
    Run(hits::Run),
    /// Show how a file is read: its format, its layout, its turns, and what is left out
    #[command(
        after_help = "Examples:\n  ritor read play.txt\n  ritor read corpus/ --format summary"
    )]
    Read(read::Read),
    /// Write an editable pack: a copy of a built-in one, or a starter for another language
    #[command(after_help = "Examples:\n  ritor new my-pack\n  ritor new finnish --lang fi")]
    New(new::New),
    /// Report every mistake in a pack
    #[command(after_help = "Example:\n  ritor check --pack my-pack")]
    Check(PackFolder),
    /// Run a pack's examples, and compare its output for its samples with the accepted snapshots
    #[command(after_help = "Examples:\n  ritor test --watch\n  ritor test --pack my-pack --accept")]
    Test {
        #[command(flatten)]
        test: test::Test,
        #[command(flatten)]
        folder: PackFolder,
    },
    /// Give the reasons for the decisions in a typed sentence, or at a place in a file
    #[command(after_help = "Examples:\n  ritor explain \"— Ты придёшь? — Ещё бы!\"\n  \
                      ritor explain play.txt:120 --rule too_long\n  \
                      ritor explain \"Мы ушли, потому что стемнело.\" --task relations")]
    Explain(explain::Explain),
    /// Show what each rule, feature and lexicon entry does over a corpus
    #[command(after_help = "Examples:\n  ritor scoreboard plays/ --kind rule\n  \
                      ritor scoreboard --task relations --kind group,entry --sort importance\n  \
                      ritor scoreboard articles/ --task connectives --idle")]
    Scoreboard(scoreboard::Scoreboard),
    /// Show what one pack finds that another does not
    #[command(after_help = "Example:\n  ritor compare built-in my-pack plays/")]
    Compare(compare::Compare),
    /// Open the workbench, to edit a pack in a browser
    #[command(after_help = "Example:\n  ritor serve --pack my-pack")]
    #[cfg(feature = "workbench")]
    Serve(serve::Serve),
    /// Train a model from its recipe
    #[command(after_help = "Examples:\n  ritor train formulae --model paper\n  \
                      ritor train formulae --also reviewed/\n  ritor train parse\n  \
                      ritor train --all-languages")]
    Train(train::Train),
    /// Score a model, by cross-validation or on given gold
    #[command(after_help = "Examples:\n  ritor eval formulae --gold marked/\n  \
                      ritor eval formulae --model default,paper\n  \
                      ritor eval parse --gold treebank/test")]
    Eval(eval::Eval),
    /// Import, export or extend a lexicon
    #[command(
        subcommand,
        after_help = "Example:\n  ritor lexicon export connectives --format dimlex"
    )]
    Lexicon(lexicon::Lexicon),
    /// Bring the public corpora that the models learn from
    #[command(subcommand, after_help = "Example:\n  ritor data get")]
    #[cfg(feature = "download")]
    Data(data::Data),
    /// Print the script that completes commands and options in a shell
    #[command(after_help = "Examples:\n  \
                      ritor completions bash > ~/.local/share/bash-completion/completions/ritor\n  \
                      ritor completions fish > ~/.config/fish/completions/ritor.fish")]
    Completions { shell: clap_complete::Shell },
    /// Convert word vectors to a compact file that loads at once
    #[command(after_help = "Example:\n  ritor vectors cc.ru.300.vec --out models/ru/words.vectors")]
    Vectors(vectors::Compact),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Success,
    /// It has already said what failed.
    Failure,
}

impl Outcome {
    fn of(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Failure }
    }
}

impl Common {
    fn files(&self) -> Result<PackFiles> {
        PackFiles::locate(self.pack.as_deref(), self.lang.as_deref())
    }

    /// The pack lasts as long as the process, which spares freeing every word that it has met.
    fn open(&self) -> Result<ManuallyDrop<Pack>> {
        Pack::open(self.files()?).map(|pack| ManuallyDrop::new(self.applied_to(pack)))
    }

    /// The pack with the options that override its settings.
    fn applied_to(&self, mut pack: Pack) -> Pack {
        pack.settings.layout.text_column.clone_from(&self.text_column);
        pack
    }

    fn threads(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }
}

/// Runs the `ritor` command, and returns its exit code. The first argument is the program's name.
///
/// It is meant to be all that a process does: it writes to the standard streams, may exit, and does
/// not free its pack.
pub fn run_command(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let Arguments { command, common } = match Arguments::try_parse_from(&arguments) {
        Ok(arguments) => arguments,
        // clap would quote the argument as it is, and it may be a file's name.
        Err(error)
            if arguments
                .iter()
                .any(|argument| argument.to_string_lossy().contains(char::is_control)) =>
        {
            terminal::say(error.to_string().trim_end());
            return WRONG_CALL;
        }
        Err(error) => error.exit(),
    };
    match run(command, &common) {
        Ok(Outcome::Success) => SUCCESS,
        Ok(Outcome::Failure) => FAILURE,
        // The reader has seen enough, as `head` does. What had failed by then has still failed.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            if HAS_REPORTED.load(Ordering::Relaxed) { FAILURE } else { SUCCESS }
        }
        Err(error) => {
            report(&error);
            if is_wrong_call(&error) { WRONG_CALL } else { FAILURE }
        }
    }
}

fn is_wrong_call(error: &Error) -> bool {
    match error {
        Error::Io(error) => error.kind() == io::ErrorKind::AlreadyExists,
        error => matches!(error, Error::Call(_)),
    }
}

fn run(command: Command, common: &Common) -> Result<Outcome> {
    idle::refuse_common_options(&command, common)?;
    if common.threads.is_some() {
        rayon::ThreadPoolBuilder::new()
            .num_threads(common.threads())
            .build_global()
            .map_err(io::Error::other)?;
    }
    match command {
        Command::Formulae(marks) => marks.run("formulae", common),
        Command::Connectives(marks) => marks.connectives(common),
        Command::Parse(parse) => parse.run(common),
        Command::Trees(trees) => trees.run(common),
        Command::Find(find) => find.run(common),
        Command::Run(run) => run.marks.run(&run.task, common),
        Command::Read(read) => read.run(common),
        Command::New(new) => new.run(common),
        Command::Check(folder) => check::run(&folder.chosen(common)),
        Command::Test { test, folder } => test.run(&folder.chosen(common)),
        Command::Explain(explain) => explain.run(common),
        Command::Scoreboard(scoreboard) => scoreboard.run(common),
        Command::Compare(compare) => compare.run(common),
        #[cfg(feature = "workbench")]
        Command::Serve(serve) => serve.run(common),
        Command::Train(train) => train.run(common),
        Command::Eval(eval) => eval.run(common),
        Command::Lexicon(lexicon) => lexicon.run(common),
        #[cfg(feature = "download")]
        Command::Data(data) => data.run(common),
        Command::Completions { shell } => completions::run(shell),
        Command::Vectors(vectors) => vectors.run(common),
    }
}

static HAS_REPORTED: AtomicBool = AtomicBool::new(false);

fn report(error: &Error) {
    HAS_REPORTED.store(true, Ordering::Relaxed);
    match error {
        Error::Mistakes(mistakes) => terminal::say_styled(
            mistakes
                .diagnostics
                .render(
                    &mistakes.sources,
                    Severity::Error,
                    terminal::may_colour(io::stderr().is_terminal()),
                )
                .trim_end(),
        ),
        error => terminal::say(&format!("error: {error}")),
    }
}
