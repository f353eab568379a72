//! `eval --out`: the scored texts, with `{{…}}` around what was found.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::analysis::marks::{Mark, Marker};
use crate::error::{Error, Result};
use crate::formats::files::decode::read_text;
use crate::formats::speech::braces;
use crate::model::Gold;

use crate::cli::overwrite::{Force, OutFolder};

pub struct MarkedTexts {
    /// `None` if the texts were not asked for.
    out: Option<(PathBuf, Mutex<OutFolder>)>,
    force: Force,
}

impl MarkedTexts {
    pub fn open(out: Option<&Path>, force: Force) -> Result<Self> {
        let Some(out) = out else { return Ok(Self { out: None, force }) };
        if out.is_file() {
            return Err(Error::Call(format!(
                "{} is a file, and the scored texts need a folder",
                out.display()
            )));
        }
        Ok(Self { out: Some((out.to_owned(), Mutex::new(OutFolder::open(out, force)?))), force })
    }

    /// Refuses what can be known to go wrong before any model is trained.
    pub fn admit(&self, folder: &str, golds: &[Gold]) -> Result<()> {
        let Some((out, _)) = &self.out else { return Ok(()) };
        let mut sources = BTreeMap::new();
        for gold in golds.iter().filter(|gold| gold.scored) {
            let path = path_of(out, folder, gold);
            if let Some(other) = sources.insert(path.clone(), &gold.path)
                && *other != gold.path
            {
                let [one, other] = [other, &gold.path].map(|path| path.display());
                return Err(Error::Call(format!(
                    "{one} and {other} would be written to one file: rename one"
                )));
            }
            if path
                .canonicalize()
                .is_ok_and(|path| gold.path.canonicalize().is_ok_and(|gold| gold == path))
            {
                return Err(Error::Call(format!(
                    "{} is gold, and the output would overwrite it: choose another `--out`",
                    path.display()
                )));
            }
            self.force.admit_if(&path, || has_text(&path, &gold.document.source))?;
        }
        Ok(())
    }

    pub fn write(&self, folder: &str, gold: &Gold, marker: &Marker, marks: &[Mark]) -> Result<()> {
        let Some((out, files)) = &self.out else { return Ok(()) };
        let has_labels = marker.model.spec.task.labels.len() > 1;
        let placed = marks.iter().map(|mark| {
            (gold.document.source_bytes(mark.span), has_labels.then(|| marker.label(mark)))
        });
        let text = braces::write(&gold.document.source, placed);
        files
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .write(path_of(out, folder, gold), text.as_bytes())
    }

    pub fn finish(self) -> Result<()> {
        let Some((_, files)) = self.out else { return Ok(()) };
        files.into_inner().unwrap_or_else(PoisonError::into_inner).finish()
    }
}

/// Each output keeps its gold file's name.
fn path_of(out: &Path, folder: &str, gold: &Gold) -> PathBuf {
    out.join(folder).join(gold.path.file_name().unwrap_or_default())
}

/// Whether the file is this text, whatever is marked in it.
fn has_text(path: &Path, text: &str) -> bool {
    read_text(path)
        .is_ok_and(|earlier| braces::read(&earlier).is_ok_and(|marked| marked.text == text))
}
