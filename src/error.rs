//! What can go wrong, in words that name the cause and the fix.

use std::path::{Path, PathBuf};

use crate::formats::ReadError;
use crate::formats::speech::braces::BraceError;
use crate::formats::trees::rs3::TreeError;
use crate::learn::LearnError;
use crate::limits::MAX_UNPACKED_BYTES;
use crate::syntax::{Diagnostics, Severity, Sources, nearest};
use crate::text::printable_name;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request itself is wrong, such as a model that the pack does not have.
    #[error("{0}")]
    Call(String),
    /// Mistakes in a pack's files, or in a pattern.
    #[error("{}", .0.diagnostics.render(&.0.sources, Severity::Error, false).trim_end())]
    Mistakes(Box<Mistakes>),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Braces(#[from] BraceError),
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// Input that was read and makes no sense.
    #[error("{0}")]
    Input(String),
    #[error("{}: {cause}", printable_name(&path.to_string_lossy()))]
    InFile { path: PathBuf, cause: Box<Error> },
    #[error("the model `{model}` of `{task}` {problem}. Run `{command}`")]
    Model { task: String, model: String, problem: String, command: String },
    #[error(transparent)]
    Learn(#[from] LearnError),
    #[error(transparent)]
    Corpus(#[from] CorpusError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Why a corpus was not brought.
#[derive(Debug, thiserror::Error)]
pub enum CorpusError {
    #[error(
        "cannot download {url}: {cause}. Run the command again to go on, or name another copy with `--from`"
    )]
    Download { url: String, cause: String },
    #[error(
        "this is not the pinned version, and was not kept: its SHA-256 is {found}, and data.yaml has {wanted}"
    )]
    Checksum { found: String, wanted: String },
    #[error(
        "this is not the pinned version, and was not kept: `{0}` is missing or is another text"
    )]
    Lacking(String),
    #[error("it takes one corpus past the limit of {} MB", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("it has been changed. Move it away to keep it, or add `--force`")]
    Changed,
}

#[derive(Debug, Clone)]
pub struct Mistakes {
    pub sources: Sources,
    pub diagnostics: Diagnostics,
}

impl Error {
    #[must_use]
    pub fn in_file(self, path: impl AsRef<Path>) -> Self {
        Self::InFile { path: path.as_ref().to_owned(), cause: Box::new(self) }
    }

    /// A request for a `kind` of thing by a name that none has.
    pub fn unknown<S: AsRef<str>>(
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        Self::Call(match nearest(name, known.iter().copied()) {
            Some(near) => format!("there is no {kind} `{name}`. Did you mean `{near}`?"),
            None if known.is_empty() => format!("there is no {kind} `{name}`, nor any other"),
            None => format!("there is no {kind} `{name}`. Choose from: {}", known.join(", ")),
        })
    }
}

/// Names the file in an error.
pub trait InFile<T> {
    fn in_file(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Into<Error>> InFile<T> for Result<T, E> {
    fn in_file(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| error.into().in_file(path))
    }
}
