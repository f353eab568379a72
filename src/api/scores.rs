//! One set of trees against another.

use std::path::Path;

use serde::Serialize;

use crate::analysis::table::Table;
use crate::analysis::treebank::comparison::Comparison;
use crate::analysis::treebank::pairing::{Pairs, pairs_to_score};
use crate::error::Result;
use crate::pack::Pack;

/// What `ritor trees score` gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TreeScores {
    /// One row, with Parseval's measures and the kappas.
    pub totals: Table,
    /// A row for each relation.
    pub relations: Table,
    /// A row for each relation of the gold, and a column for each of the other side's.
    pub confusion: Table,
    /// What the user should know, such as the trees that had none to be compared with.
    pub notes: Vec<String>,
}

impl TreeScores {
    pub(super) fn of(pack: &Pack, gold: &Path, other: &Path, raw: bool) -> Result<Self> {
        let Pairs { pairs, notes } = pairs_to_score(pack, gold, other, raw)?;
        let mut comparison = Comparison::default();
        for pair in pairs {
            comparison.add(&pair);
        }
        Ok(Self {
            totals: comparison.totals(),
            relations: comparison.relations(),
            confusion: comparison.confusion(),
            notes: [comparison.failures, notes].concat(),
        })
    }
}
