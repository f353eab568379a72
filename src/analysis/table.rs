//! Rows of results under named columns.

use serde::Serialize;
use serde_json::{Map, Value};

/// Rows of plain values: frequencies, the nodes of trees, or scores.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// Their names.
    pub columns: Vec<String>,
    /// Each has a value for each column, which is null where there is none.
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub(crate) fn new<S: Into<String>>(columns: impl IntoIterator<Item = S>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    /// Each row with the names of its values, as a line of `--format jsonl` has it.
    pub fn records(&self) -> impl Iterator<Item = Map<String, Value>> {
        let named = |row: &Vec<Value>| self.columns.iter().cloned().zip(row.clone()).collect();
        self.rows.iter().map(named)
    }
}
