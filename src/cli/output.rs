//! Where results go. No output overwrites an input or another output, and none is left half written.

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ritor::error::InFile;
use ritor::formats::atomic::{AtomicFile, write_atomically};
use ritor::{Error, Result};

use super::input::{Input, Inputs};
use super::{Outcome, ordered, report, terminal};

/// Standard output, or one file that appears when it is whole.
pub enum Stream {
    Standard(BufWriter<io::Stdout>),
    File(AtomicFile, PathBuf),
}

impl Stream {
    pub fn open<'a>(path: Option<&Path>, inputs: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::Standard(BufWriter::with_capacity(1 << 16, io::stdout())));
        };
        if names_a_folder(path) {
            return Err(Error::Call(format!(
                "{} is a folder, and this format gives one file: name the file",
                path.display()
            )));
        }
        refuse_input(path, &identities(inputs))?;
        Ok(Self::File(AtomicFile::create(path).in_file(path)?, path.to_owned()))
    }

    /// Lets a reader at the other end of a pipe see what there is so far.
    pub fn pass_on(&mut self) -> io::Result<()> {
        if let Self::Standard(out) = self { out.flush() } else { Ok(()) }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Standard(mut out) => Ok(out.flush()?),
            Self::File(file, path) => file.commit().in_file(path),
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file, path) => {
                file.write(bytes).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
            }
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

/// The format that the extension of `out` names. One that names none is pointed out.
pub fn format_of<F: clap::ValueEnum>(out: Option<&Path>) -> Option<F> {
    let extension = out.filter(|out| !names_a_folder(out))?.extension()?.to_str()?;
    let format = F::from_str(extension, true).ok();
    if format.is_none() && extension != "txt" {
        terminal::say(&format!("note: `.{extension}` names no format, so the default one is written: see `--format`"));
    }
    format
}

pub fn refuse_workbook_in_terminal(is_workbook: bool, out: Option<&Path>) -> Result<()> {
    if is_workbook && out.is_none() && io::stdout().is_terminal() {
        return Err(Error::Call("a workbook cannot be shown in the terminal: add `--out FILE.xlsx`".into()));
    }
    Ok(())
}

/// Writes all of `text` to standard output.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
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

/// For formats that give one file an input.
pub enum PerInput {
    One(Stream),
    Folder { folder: PathBuf, inputs: HashSet<PathBuf>, taken: HashSet<String> },
}

impl PerInput {
    /// `out` is a folder, unless there is one input and `out` has the format's own extension, `txt` or `xml`.
    pub fn open(out: Option<&Path>, inputs: &Inputs, extension: &str) -> Result<Self> {
        let names_a_file = |out: &Path| {
            out == Path::new("-")
                || inputs.len() == 1
                    && !names_a_folder(out)
                    && out.extension().is_some_and(|own| {
                        [extension, "txt", "xml"].iter().any(|known| own.eq_ignore_ascii_case(known))
                    })
        };
        match out {
            Some(folder) if !names_a_file(folder) && folder.is_file() => {
                Err(Error::Call(format!("{} is a file, and this format needs a folder", folder.display())))
            }
            Some(folder) if !names_a_file(folder) => Ok(Self::Folder {
                folder: folder.to_owned(),
                inputs: identities(inputs.paths()),
                taken: HashSet::new(),
            }),
            _ => Stream::open(out, inputs.paths()).map(Self::One),
        }
    }

    /// Where two inputs have one stem, the later gets a number after it.
    pub fn write(&mut self, relative: &Path, extension: &str, bytes: &[u8]) -> Result<()> {
        match self {
            Self::One(stream) => Ok(stream.write_all(bytes).and_then(|()| stream.pass_on())?),
            Self::Folder { folder, inputs, taken } => {
                let stem = relative.with_extension("").display().to_string();
                let mut names = (1..).map(|number| {
                    if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") }
                });
                // Some file systems do not tell case.
                let path = folder.join(names.find(|name| taken.insert(name.to_lowercase())).unwrap_or(stem.clone()));
                refuse_input(&path, inputs)?;
                if path.file_stem() != relative.file_stem() {
                    terminal::say(&format!(
                        "note: two inputs are called {stem}, so the later goes to {}",
                        path.display()
                    ));
                }
                write_atomically(&path, bytes).in_file(path)
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Self::One(stream) = self { stream.finish() } else { Ok(()) }
    }
}

/// How a run over inputs went.
pub struct Tally {
    pub done: usize,
    pub failed: usize,
}

impl Tally {
    /// Completes the output, unless nothing was read: then an earlier, good one is left as it is.
    pub fn finish(self, complete: impl FnOnce() -> Result<()>) -> Result<Outcome> {
        if self.done > 0 {
            complete()?;
        }
        Ok(Outcome::of(self.failed == 0))
    }
}

/// Runs `work` on each input's name and text, and hands its results to `consume` in order. A bad input stops no other.
pub fn for_each_input<T: Send>(
    inputs: Inputs,
    threads: usize,
    work: impl Fn(&str, String) -> Result<T> + Sync,
    mut consume: impl FnMut(&Path, T) -> Result<()>,
) -> Result<Tally> {
    let bar = terminal::progress_bar(inputs.len());
    let mut tally = Tally { done: 0, failed: 0 };
    let run = |input: Result<Input>| {
        let input = input?;
        let (name, relative) = (input.name.clone(), input.relative.clone());
        Ok((relative, input.text().and_then(|text| work(&name, text)).in_file(&name)?))
    };
    let ended = ordered::for_each(threads, inputs.stream(), run, |result: Result<(PathBuf, T)>| {
        bar.inc(1);
        match result {
            Ok((relative, result)) => {
                tally.done += 1;
                bar.suspend(|| consume(&relative, result))
            }
            Err(error) => {
                tally.failed += 1;
                bar.suspend(|| report(&error));
                Ok(())
            }
        }
    });
    bar.finish_and_clear();
    ended.map(|()| tally)
}
