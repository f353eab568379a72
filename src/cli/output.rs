//! Where results go. No output overwrites an input or another output, and none is left half
//! written.

mod per_input;

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::speech::Source;
use crate::pack::Pack;

use super::input::Inputs;
use super::overwrite::{Force, OutFile, OutputShape};
use super::{Outcome, ordered, report, terminal};
use crate::analysis::inputs::Input;

pub use per_input::PerInput;

/// Standard output, or one file that appears when it is whole.
pub enum Stream {
    Standard(BufWriter<Box<dyn Write>>),
    File(OutFile),
}

impl Stream {
    pub fn open<'a>(
        path: Option<&Path>,
        force: Force,
        shape: OutputShape,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if force.is_given() {
                return Err(Error::Call(
                    "`--force` lets a file be replaced, and none is named: add `--out`".into(),
                ));
            }
            return Ok(Self::Standard(BufWriter::with_capacity(1 << 16, terminal::results())));
        };
        refuse_as_file(path, inputs)?;
        Ok(Self::File(OutFile::create(path, force, shape)?))
    }

    /// Lets a reader at the other end of a pipe see what there is so far.
    pub fn pass_on(&mut self) -> io::Result<()> {
        if let Self::Standard(out) = self { out.flush() } else { Ok(()) }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Standard(mut out) => Ok(out.flush()?),
            Self::File(file) => file.finish(),
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on()
    }
}

/// Whether `out` is a folder, or is typed as one.
pub fn names_a_folder(out: &Path) -> bool {
    out.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator)
}

/// Refuses a folder or one of the inputs as the one file to write, even under `--force`.
pub fn refuse_as_file<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    if names_a_folder(path) {
        let problem = format!(
            "{} is a folder, and this format gives one file: name the file",
            path.display()
        );
        return Err(Error::Call(problem));
    }
    refuse_input(path, &identities(inputs))
}

/// The format that `--format` gives, or else the extension of `out`, or else the `usual` one.
pub fn format_of<F: clap::ValueEnum>(given: Option<F>, out: Option<&Path>, usual: F) -> Result<F> {
    if let Some(format) = given {
        return Ok(format);
    }
    let file = out.filter(|out| !names_a_folder(out));
    let Some(extension) = file.and_then(Path::extension) else { return Ok(usual) };
    if extension.eq_ignore_ascii_case("txt") {
        return Ok(usual);
    }
    F::from_str(&extension.to_string_lossy(), true).map_err(|_| {
        let formats = F::value_variants().iter().filter_map(F::to_possible_value);
        let names: Vec<String> = formats.map(|format| format.get_name().to_owned()).collect();
        Error::Call(format!(
            "`.{}` names no format of this command. Choose one with `--format`: {}",
            extension.display(),
            names.join(", ")
        ))
    })
}

pub fn refuse_workbook_in_terminal(is_workbook: bool, out: Option<&Path>) -> Result<()> {
    if is_workbook && out.is_none() && io::stdout().is_terminal() {
        return Err(Error::Call(
            "a workbook cannot be shown in the terminal: add `--out FILE.xlsx`".into(),
        ));
    }
    Ok(())
}

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Writes all of `text` to standard output. If its reader has seen enough, as `head` does, the
/// command still goes on to do its work and to give its exit code.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Ordering::Relaxed)
        }
        written => written?,
    }
    Ok(())
}

/// Whether something that was printed went unread.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

fn identities<'a>(paths: impl IntoIterator<Item = &'a Path>) -> HashSet<PathBuf> {
    paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect()
}

fn refuse_input(path: &Path, inputs: &HashSet<PathBuf>) -> Result<()> {
    if path.canonicalize().is_ok_and(|path| inputs.contains(&path)) {
        return Err(Error::Call(format!(
            "{} is an input, and the output would overwrite it: choose another `--out`",
            path.display()
        )));
    }
    Ok(())
}

/// How a run over inputs went.
pub struct RunCounts {
    pub done: usize,
    pub failed: usize,
}

impl RunCounts {
    /// Completes the output, unless nothing was read: then an earlier, good one is left as it is.
    pub fn finish(self, complete: impl FnOnce() -> Result<()>) -> Result<Outcome> {
        if self.done > 0 {
            complete()?;
        }
        Ok(Outcome::of(self.failed == 0))
    }
}

/// Runs `work` on each input's name and text, and hands its results to `consume` in order. A bad
/// input stops no other.
pub fn for_each_input<T: Send>(
    inputs: Inputs,
    pack: &Pack,
    threads: usize,
    work: impl Fn(&str, Source) -> Result<T> + Sync,
    mut consume: impl FnMut(&Path, T) -> Result<()>,
) -> Result<RunCounts> {
    let bar = terminal::progress_bar(inputs.len());
    let mut counts = RunCounts { done: 0, failed: 0 };
    let run = |input: Result<Input>| {
        let input = input?;
        let (name, relative) = (input.name.clone(), input.relative.clone());
        Ok((
            relative,
            input
                .source(&pack.settings.layout)
                .and_then(|source| work(&name, source))
                .in_file(&name)?,
        ))
    };
    let ended = ordered::for_each(
        threads,
        inputs.stream(&pack.settings.layout),
        run,
        |result: Result<(PathBuf, T)>| {
            bar.inc(1);
            match result {
                Ok((relative, result)) => {
                    counts.done += 1;
                    bar.suspend(|| consume(&relative, result))
                }
                Err(error) => {
                    counts.failed += 1;
                    bar.suspend(|| report(&error));
                    Ok(())
                }
            }
        },
    );
    bar.finish_and_clear();
    ended.map(|()| counts)
}
