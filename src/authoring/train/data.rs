//! The gold that a model is trained or scored on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::teacher::{add_missing_trees, labelled};
use crate::error::{Error, Result};
use crate::model::{Gold, Progress, Spec, load_gold};
use crate::pack::{DataSource, Pack, Recipe};
use crate::text::key_of;

/// Where the labelled documents are.
#[derive(Debug, Clone)]
pub struct Data {
    /// The folder that the recipes' paths start from.
    pub folder: PathBuf,
    /// Files or folders of gold to use in place of the recipe's.
    pub instead: Vec<PathBuf>,
    /// Files or folders of gold to use besides.
    pub besides: Vec<PathBuf>,
}

impl Data {
    /// The recipes' own data: in `folder`, or else in the pack's `data`.
    pub fn of(pack: &Pack, folder: Option<&Path>) -> Self {
        Self {
            folder: folder.map_or_else(|| pack.files.on_disk("data"), Path::to_owned),
            instead: Vec::new(),
            besides: Vec::new(),
        }
    }

    /// The gold, and the plain text that another parser labels for this model.
    pub fn load_to_learn(&self, spec: &Spec, progress: Progress) -> Result<Vec<Gold>> {
        let mut golds = self.load(spec)?;
        if spec.task.is_network() {
            add_missing_trees(spec, &mut golds, progress)?;
        }
        for (source, teacher) in
            self.taught(spec).filter(|(source, _)| source.is_at_hand(&self.folder))
        {
            let root = if source.in_pack {
                spec.pack.files.on_disk(&source.path)
            } else {
                self.folder.join(&source.path)
            };
            golds.extend(labelled(spec, teacher, source, &root, progress)?);
        }
        Ok(golds)
    }

    /// The recipe, with the settings of its network that suit the data at hand.
    pub fn recipe_of(&self, spec: &Spec) -> Recipe {
        let mut recipe = spec.recipe.clone();
        if !self.taught(spec).any(|(source, _)| source.is_at_hand(&self.folder)) {
            recipe.network = recipe.network_without_text.take().or(recipe.network);
        }
        recipe
    }

    /// The recipe's sources of plain text, each with the parser that labels it.
    pub fn taught<'p>(&self, spec: &Spec<'p>) -> impl Iterator<Item = (&'p DataSource, &'p str)> {
        let sources = if self.instead.is_empty() { spec.data() } else { &[] };
        sources.iter().filter_map(|source| Some((source, source.labelled_by.as_deref()?)))
    }

    pub fn load(&self, spec: &Spec) -> Result<Vec<Gold>> {
        let given = |paths: &[PathBuf]| {
            let document_ends_at =
                spec.data().iter().find_map(|source| source.document_ends_at.clone());
            let source = |path: &PathBuf| DataSource {
                path: path.display().to_string(),
                document_ends_at: document_ends_at.clone(),
                ..DataSource::default()
            };
            load_gold(spec, &paths.iter().map(source).collect::<Vec<_>>(), Path::new(""))
        };
        let mut golds = if self.instead.is_empty() {
            load_gold(spec, spec.data(), &self.folder)?
        } else {
            given(&self.instead)?
        };
        golds.extend(given(&self.besides)?);
        if golds.is_empty() {
            return Err(Error::Call(format!(
                "`{}` names no `data`: give a file or folder of gold after the task's name",
                spec.task_name
            )));
        }
        let mut first_texts = BTreeMap::new();
        for gold in &golds {
            first_texts.entry(gold.path.clone()).or_insert_with(|| key_of(&gold.document.source));
        }
        let text_of = |gold: &Gold| &first_texts[&gold.path];
        // Rows are sampled and folds are dealt in this order, so it must not be the order in which
        // files were named.
        golds.sort_by(|one, other| {
            one.path
                .file_name()
                .cmp(&other.path.file_name())
                .then_with(|| text_of(one).cmp(text_of(other)))
        });
        // A file that is named twice, or with its folder too, counts once.
        golds.dedup_by(|later, kept| {
            (&later.document_name, &later.document.source, &later.marks, &later.judged)
                == (&kept.document_name, &kept.document.source, &kept.marks, &kept.judged)
                && later.tree.as_ref().map(|own| &own.tree)
                    == kept.tree.as_ref().map(|own| &own.tree)
                && later
                    .path
                    .canonicalize()
                    .is_ok_and(|path| kept.path.canonicalize().is_ok_and(|own| own == path))
        });
        Ok(golds)
    }
}
