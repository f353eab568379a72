//! `--by` and `--metadata`, which the commands that list things share.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;

use super::terminal::say;
use crate::analysis::catalogue::Catalogue;
use crate::analysis::frequencies::Grouping;
use crate::error::Result;
use crate::formats::speech::Source;
use crate::pack::Pack;

/// No more files than this are named as lacking a row.
const NAMED_FILES: usize = 5;

#[derive(Args)]
pub struct Counting {
    /// Give words, counts and rates for each value of a field, such as file, speaker, function or
    /// author. Commas cross fields, and year:10 makes bins of ten
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    pub by: Vec<String>,
    /// A table with a column `file`, whose other columns become the fields of those files
    #[arg(long, value_name = "TABLE")]
    pub metadata: Option<PathBuf>,
}

impl Counting {
    pub fn grouping(&self, hit_fields: &[&str], unique: bool) -> Result<Option<Arc<Grouping>>> {
        if self.by.is_empty() {
            return Ok(None);
        }
        Ok(Some(Arc::new(Grouping::new(&self.by, hit_fields, unique)?)))
    }

    pub fn title(&self, subject: &str) -> String {
        format!("{subject} by {}", self.by.join(" and "))
    }

    pub fn added_metadata(&self, pack: &Pack) -> Result<AddedMetadata> {
        let read = |path: &PathBuf| Catalogue::read(path, &pack.settings.layout.country_domain);
        let catalogue = self.metadata.as_ref().map(read).transpose()?;
        Ok(AddedMetadata { catalogue, lacking: AtomicUsize::new(0) })
    }
}

pub struct AddedMetadata {
    catalogue: Option<Catalogue>,
    lacking: AtomicUsize,
}

impl AddedMetadata {
    pub fn add_to(&self, name: &str, source: &mut Source) {
        let Some(catalogue) = &self.catalogue else { return };
        if catalogue.describe(name, source) {
            return;
        }
        match self.lacking.fetch_add(1, Ordering::Relaxed) {
            ..NAMED_FILES => say(&format!("note: the table of metadata has no row for {name}")),
            NAMED_FILES => say("note: it has none for further files either"),
            _ => {}
        }
    }
}
