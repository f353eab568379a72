//! Hits counted by fields.

use super::error::{Error, Result};
use crate::analysis::frequencies;
use crate::analysis::table::Table;

/// The words and the hits of each group, in one text or in many. It does not grow with the hits.
#[derive(Debug, Clone)]
pub struct Frequencies {
    pub(super) counts: frequencies::Frequencies,
    pub(super) notes: Vec<String>,
}

impl Frequencies {
    /// Adds other texts, which must have been counted by the same fields.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        self.counts.merge(other.counts).map_err(Error::of)
    }

    /// The rows that `--by` gives. It fails if no text has one of the fields.
    pub fn table(&self) -> Result<Table> {
        self.counts.table().map_err(Error::of)
    }

    /// What the user should know about the text that it was first made of.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
