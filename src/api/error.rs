//! The one error of the public API.

use std::io;

use serde::Serialize;

use crate::error::{Error as Inner, Mistakes};
use crate::formats::ReadError;
use crate::syntax::Severity;

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong. Its message names the cause and the fix, as the command's does.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    diagnostics: Vec<Diagnostic>,
}

/// Where the fault of an [`Error`] lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is wrong: it names a model, a language or a format that is not there.
    Request,
    /// A pack's files or a pattern have mistakes, which [`Error::diagnostics`] lists.
    Mistakes,
    /// A model is untrained, damaged or out of date.
    Model,
    /// A text cannot be read, or is past a limit.
    Input,
    /// The system refused a file.
    Io(io::ErrorKind),
}

/// One mistake in a pack's file or in a pattern.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// From the pack's root, or `pattern`.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub hint: String,
}

impl Error {
    /// Where the fault lies.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// For [`ErrorKind::Mistakes`], each mistake in the order of the files.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(super) fn of(error: Inner) -> Self {
        let mut root = &error;
        while let Inner::InFile { cause, .. } = root {
            root = cause;
        }
        let kind = match root {
            Inner::Call(_) => ErrorKind::Request,
            Inner::Mistakes(_) => ErrorKind::Mistakes,
            Inner::Model { .. } => ErrorKind::Model,
            Inner::Io(error) | Inner::Read(ReadError::Io(error)) => ErrorKind::Io(error.kind()),
            _ => ErrorKind::Input,
        };
        let diagnostics =
            if let Inner::Mistakes(mistakes) = root { listed(mistakes) } else { Vec::new() };
        Self { kind, message: error.to_string(), diagnostics }
    }
}

fn listed(mistakes: &Mistakes) -> Vec<Diagnostic> {
    let mut listed = Vec::new();
    for mistake in mistakes.diagnostics.sorted() {
        if mistake.severity == Severity::Error {
            let position = mistakes.sources.position(mistake.at);
            listed.push(Diagnostic {
                file: position.file,
                line: position.line,
                column: position.column,
                message: mistake.message.clone(),
                hint: mistake.hint.clone(),
            });
        }
    }
    listed
}
