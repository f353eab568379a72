//! The one rule for every output: a file that holds something else is replaced only under
//! `--force`.
//!
//! Writing the same bytes again is no error, so an output is compared with the file in its place
//! while it is made. The command stops at the first difference, and by then nothing on the disk has
//! changed.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::error::InFile;
use crate::error::Result;
use crate::formats::files::atomic::{AtomicFile, ManyFiles, is_stream};
use crate::formats::tables::read_table;
use clap::Args;

#[derive(Args, Clone, Copy, Default)]
pub struct Force {
    /// Let the output replace a file that holds something else
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn is_given(self) -> bool {
        self.force
    }

    /// The file at `path`, if the rule protects it. An empty file has nothing to lose, and neither
    /// has a device.
    fn protected(self, path: &Path) -> Result<Option<BufReader<File>>> {
        let has_content = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if self.force || !has_content || is_stream(path) {
            return Ok(None);
        }
        Ok(Some(BufReader::new(File::open(path).in_file(path)?)))
    }

    /// Refuses to put `content` in the place of something else.
    pub fn admit(self, path: &Path, content: impl BufRead) -> Result<()> {
        if let Some(earlier) = self.protected(path)?
            && !is_same(earlier, content).in_file(path)?
        {
            return Err(refusal(path).into());
        }
        Ok(())
    }

    /// Refuses, before the work, a file that the output cannot turn out to equal.
    pub fn admit_if(self, path: &Path, may_be_the_same: impl FnOnce() -> bool) -> Result<()> {
        if self.protected(path)?.is_some() && !may_be_the_same() {
            return Err(refusal(path).into());
        }
        Ok(())
    }
}

/// It is an I/O error so that it can come out of a writer. Its kind tells it from the others.
fn refusal(path: &Path) -> io::Error {
    let message = format!(
        "{} exists and holds something else, so nothing was written. Write to another place, \
         or add `--force` to overwrite it",
        path.display()
    );
    io::Error::new(io::ErrorKind::AlreadyExists, message)
}

/// Reads as many bytes as `wanted` has, and tells whether they are those.
fn goes_on_with(reader: &mut impl Read, wanted: &[u8]) -> io::Result<bool> {
    let mut found = Vec::with_capacity(wanted.len());
    reader.take(wanted.len() as u64).read_to_end(&mut found)?;
    Ok(found == wanted)
}

fn is_same(mut one: impl BufRead, mut other: impl BufRead) -> io::Result<bool> {
    loop {
        let piece = other.fill_buf()?;
        let length = piece.len();
        if length == 0 {
            return Ok(one.fill_buf()?.is_empty());
        }
        if !goes_on_with(&mut one, piece)? {
            return Ok(false);
        }
        other.consume(length);
    }
}

/// What every output of a format is like, whatever is found.
#[derive(Clone, Copy)]
pub enum OutputShape {
    Any,
    JsonLines,
    Html,
    Csv,
    Workbook,
}

impl OutputShape {
    fn fits(self, path: &Path) -> bool {
        let opening = match self {
            Self::Any => "",
            Self::JsonLines => "{\"",
            Self::Html => "<!DOCTYPE html>",
            Self::Csv => "\u{feff}",
            Self::Workbook => "PK",
        };
        let Ok(mut file) = File::open(path) else { return false };
        if !goes_on_with(&mut file, opening.as_bytes()).unwrap_or(false) {
            return false;
        }
        // A table is written with its verdicts empty.
        !(matches!(self, Self::Csv | Self::Workbook) && has_verdicts(path))
    }
}

fn has_verdicts(path: &Path) -> bool {
    let Ok(table) = read_table(path) else { return false };
    let Some(header) = table.find_header(&["verdict"]) else { return false };
    let Some(column) = header.column("verdict") else { return false };
    table.rows[header.row + 1..].iter().any(|row| !row.cell(column).is_empty())
}

/// One output file, which appears when it is whole.
pub struct OutFile {
    path: PathBuf,
    force: Force,
    draft: AtomicFile,
    /// The protected file in its place, read as far as the draft is written.
    earlier: Option<BufReader<File>>,
}

impl OutFile {
    pub fn create(path: &Path, force: Force, shape: OutputShape) -> Result<Self> {
        force.admit_if(path, || shape.fits(path))?;
        let draft = AtomicFile::create(path).in_file(path)?;
        Ok(Self { path: path.to_owned(), force, draft, earlier: force.protected(path)? })
    }

    pub fn finish(mut self) -> Result<()> {
        // Someone may have saved the file while the command ran, so it is read afresh.
        self.earlier = None;
        if !self.force.is_given()
            && let Some(written) = self.draft.read_back().in_file(&self.path)?
        {
            self.force.admit(&self.path, BufReader::new(written))?;
        }
        self.draft.commit().in_file(&self.path)
    }
}

impl Write for OutFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let named = |error: io::Error| {
            io::Error::new(error.kind(), format!("{}: {error}", self.path.display()))
        };
        if let Some(earlier) = &mut self.earlier
            && !goes_on_with(earlier, bytes).map_err(named)?
        {
            return Err(refusal(&self.path));
        }
        self.draft.write_all(bytes).map_err(named)?;
        Ok(bytes.len())
    }

    /// Nothing reads the draft before it is finished.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Output files in a folder. If one of them is refused, none is written.
pub struct OutFolder {
    force: Force,
    /// `None` where nothing can be refused, and files are written as they come.
    waiting: Option<Waiting>,
    files: ManyFiles,
}

/// Files end to end in one nameless file, which vanishes however the process ends.
struct Waiting {
    contents: File,
    lengths: Vec<(PathBuf, usize)>,
}

impl OutFolder {
    pub fn open(folder: &Path, force: Force) -> Result<Self> {
        let has_files = folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        if force.is_given() || !has_files {
            return Ok(Self { force, waiting: None, files: ManyFiles::default() });
        }
        let contents = tempfile::tempfile_in(folder).in_file(folder)?;
        Ok(Self {
            force,
            waiting: Some(Waiting { contents, lengths: Vec::new() }),
            files: ManyFiles::default(),
        })
    }

    pub fn write(&mut self, path: PathBuf, bytes: &[u8]) -> Result<()> {
        self.force.admit(&path, bytes)?;
        let Some(waiting) = &mut self.waiting else {
            return Ok(self.files.write(path, bytes.to_vec())?);
        };
        // A protected file that was admitted holds these bytes already.
        if self.force.protected(&path)?.is_none() {
            waiting.contents.write_all(bytes).in_file(&path)?;
            waiting.lengths.push((path, bytes.len()));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        if let Some(Waiting { mut contents, lengths }) = self.waiting.take() {
            contents.rewind()?;
            for (path, length) in lengths {
                let mut bytes = vec![0; length];
                contents.read_exact(&mut bytes)?;
                self.write(path, &bytes)?;
            }
        }
        Ok(self.files.finish()?)
    }
}
