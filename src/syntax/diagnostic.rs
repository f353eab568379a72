//! Mistakes in a pack, each with a place and a hint that names the fix.

mod render;

use serde::Serialize;

use super::source::{At, Name};
use super::suggest::{nearest, offer};
use crate::limits::COMPARED_NAMES;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub at: At,
    pub severity: Severity,
    pub message: String,
    pub hint: String,
}

#[derive(Debug, Clone, Default)]
pub struct Diagnostics {
    found: Vec<Diagnostic>,
    /// The known names that unknown ones have been compared with.
    compared: usize,
}

impl Diagnostics {
    pub fn error(&mut self, at: At, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Diagnostic {
            at,
            severity: Severity::Error,
            message: message.into(),
            hint: hint.into(),
        });
    }

    pub fn warning(&mut self, at: At, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push(Diagnostic {
            at,
            severity: Severity::Warning,
            message: message.into(),
            hint: hint.into(),
        });
    }

    /// Whether an unknown name is still compared with the known ones. With thousands of both, that
    /// would take minutes.
    pub fn may_compare_names(&self) -> bool {
        self.compared < COMPARED_NAMES
    }

    /// Like [`nearest`], and counted towards the limit.
    pub fn nearest<'a>(
        &mut self,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        nearest(typed, known.into_iter().inspect(|_| self.compared += 1))
    }

    /// Reports that `name` is no known `kind`, and offers the nearest one.
    pub fn unknown<S: AsRef<str>>(
        &mut self,
        kind: &str,
        name: &Name,
        known: impl IntoIterator<Item = S>,
    ) {
        let message = format!("there is no {kind} `{}`", name.text);
        if !self.may_compare_names() {
            return self.error(
                name.at,
                message,
                "mend the other mistakes, and check again for the nearest name",
            );
        }
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let hint = match self.nearest(&name.text, known.iter().copied()) {
            Some(near) => offer(&name.text, near),
            None if known.is_empty() => format!("the pack defines no {kind} yet"),
            None if known.len() > 24 => format!("write one of: {}, …", known[..24].join(", ")),
            None => format!("write one of: {}", known.join(", ")),
        };
        self.error(name.at, message, hint);
    }

    /// In file order, each once.
    pub fn sorted(&self) -> Vec<&Diagnostic> {
        let mut all: Vec<&Diagnostic> = self.found.iter().collect();
        all.sort();
        all.dedup();
        all
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.sorted().iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    /// It grows with every report, even a repeated one.
    pub(super) fn reports(&self) -> usize {
        self.found.len()
    }

    pub fn has_errors(&self) -> bool {
        self.found.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }
}
