//! Trains a recipe on its data and stores the model in the pack.

use std::path::{Path, PathBuf};

use crate::error::{Error, InFile, Result};
use crate::formats::atomic::write_atomically;
use crate::model::{Gold, Progress, Spec, Trainer, load_gold};
use crate::pack::{DataSource, Learns, Pack};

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

    pub fn load(&self, spec: &Spec) -> Result<Vec<Gold>> {
        let given = |paths: &[PathBuf]| {
            let document_ends_at = spec.data().iter().find_map(|source| source.document_ends_at.clone());
            let source = |path: &PathBuf| DataSource {
                path: path.display().to_string(),
                document_ends_at: document_ends_at.clone(),
                ..DataSource::default()
            };
            load_gold(spec, &paths.iter().map(source).collect::<Vec<_>>(), Path::new(""))
        };
        let mut golds =
            if self.instead.is_empty() { load_gold(spec, spec.data(), &self.folder)? } else { given(&self.instead)? };
        golds.extend(given(&self.besides)?);
        if golds.is_empty() {
            return Err(Error::Call(format!(
                "`{}` names no `data`: give a file or folder of gold after the task's name",
                spec.task_name
            )));
        }
        Ok(golds)
    }
}

/// The stored models that a request names. `parse` stands for the parser's tasks; a tagger comes before what reads its tags.
pub fn chosen<'p>(pack: &'p Pack, task: Option<&str>, model: Option<&str>) -> Result<Vec<Spec<'p>>> {
    let is_parser = |spec: &Spec| matches!(spec.task.learns, Learns::Boundaries | Learns::Joins | Learns::Relations);
    let mut specs: Vec<Spec> = match task {
        None => {
            Spec::all(pack).filter(|spec| spec.is_stored() && model.is_none_or(|model| spec.name == model)).collect()
        }
        Some(task) if pack.means_parser(task) => {
            let is_named = |spec: &Spec| {
                model.map_or(spec.task.models.get_index_of(spec.name) == Some(0), |model| spec.name == model)
            };
            Spec::all(pack).filter(|spec| spec.is_stored() && is_parser(spec) && is_named(spec)).collect()
        }
        Some(task) => vec![Spec::find(pack, task, model)?],
    };
    specs.sort_by_key(|spec| spec.task.learns != Learns::Tags);
    match specs.first() {
        None => Err(Error::Call("no such model of the pack has a learner, so there is nothing to train".into())),
        Some(spec) if spec.task.experiment => Err(Error::Call(format!(
            "`{0}` is an experiment, and stores no model: run `ritor eval {0}`",
            spec.task_name
        ))),
        Some(_) => Ok(specs),
    }
}

pub struct Stored {
    pub path: PathBuf,
    pub files: usize,
    pub bytes: usize,
    /// Whether the earlier model's counts stood in for a corpus that is not at hand.
    pub kept_counts: bool,
}

/// Trains a model and replaces its file in one step.
pub fn train(spec: Spec, data: &Data, progress: Progress) -> Result<Stored> {
    if spec.pack.files.root.is_none() {
        return Err(Error::Call(
            "the built-in pack cannot change. Make a copy with `ritor new FOLDER`, and train there".into(),
        ));
    }
    progress("reading the data");
    let golds = data.load(&spec)?;
    let trainer = Trainer::new(spec, &data.folder, progress)?;
    let trained = trainer.train(&golds.iter().collect::<Vec<_>>(), &|_, _| true)?;
    let (path, bytes) = (spec.pack.files.on_disk(&spec.path()), trained.to_bytes());
    write_atomically(&path, &bytes).in_file(&path)?;
    let files = golds.chunk_by(|one, next| one.path == next.path).count();
    Ok(Stored { path, files, bytes: bytes.len(), kept_counts: trainer.keeps_counts })
}
