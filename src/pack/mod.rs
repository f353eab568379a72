//! A pack: one language's rules, lexicons, recipes and models, loaded and checked.

mod built_in;
mod class;
mod files;
mod load;
mod outline;
mod recipe;
mod settings;
mod strays;
mod task;
mod validate;
pub(crate) mod yaml;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;

pub use class::{BACKGROUND, Class};
pub use files::{DEFAULT_LANGUAGE, FileStamp, PackFiles};
pub use recipe::{DataSource, Decoder, Goal, ListSource, Recipe};
pub use settings::Settings;
pub use task::{GoldKind, Learns, Task};

use self::outline::Outline;
use crate::engine::{Feature, Program};
use crate::error::{Error, InFile, Mistakes, Result};
use crate::syntax::FileId;
use crate::syntax::Name;
use crate::syntax::{Diagnostics, Sources};
use crate::text::Encoder;
use crate::text::Vectors;

/// Stands for the parser's three tasks where one task is asked for.
pub const PARSE: &str = "parse";

pub struct Pack {
    pub files: PackFiles,
    pub settings: Settings,
    /// From all the pack's YAML files.
    pub tasks: IndexMap<String, Task>,
    pub program: Program,
    pub sources: Sources,
    /// Only warnings, unless the pack was opened with [`Pack::inspect`].
    pub diagnostics: Diagnostics,
    loading_vectors: Mutex<()>,
    /// Read when a place in a YAML file is first asked for.
    outlines: Mutex<BTreeMap<FileId, Outline>>,
}

impl Pack {
    /// The pack for a language that is built into the binary.
    pub fn built_in(language: &str) -> Result<Self> {
        Self::open(PackFiles::built_in(language)?)
    }

    /// Compiles a pack, and refuses it if it has errors.
    pub fn open(files: PackFiles) -> Result<Self> {
        load::load(files, false, None)?.sound()
    }

    /// Compiles a pack with every check, errors and all. Call [`Pack::sound`] before running it.
    pub fn inspect(files: PackFiles) -> Result<Self> {
        load::load(files, true, None)
    }

    /// As [`Pack::inspect`], for a pack that is compiled after each edit.
    #[cfg(feature = "workbench")]
    pub fn inspect_again(files: PackFiles, cache: &mut crate::syntax::ParseCache) -> Result<Self> {
        cache.forget_unused();
        load::load(files, true, Some(cache))
    }

    /// The pack, unless it has errors.
    pub fn sound(self) -> Result<Self> {
        if self.diagnostics.has_errors() {
            return Err(Error::Mistakes(Box::new(Mistakes {
                sources: self.sources,
                diagnostics: self.diagnostics,
            })));
        }
        Ok(self)
    }

    pub fn task(&self, name: &str) -> Result<(&str, &Task)> {
        let found = self.tasks.get_key_value(name).map(|(name, task)| (name.as_str(), task));
        found.ok_or_else(|| Error::unknown("task", name, self.tasks.keys()))
    }

    /// Where a model's recipe is written.
    pub fn place_of_model(&self, task: &str, model: &str) -> crate::syntax::At {
        let file = self.tasks.get(task).map(|task| task.file).unwrap_or_default();
        self.place_in_yaml(file, &["tasks", task, "models", model]).at
    }

    /// The last of `path` in one of the pack's YAML files.
    fn place_in_yaml(&self, file: FileId, path: &[&str]) -> Name {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        outlines.entry(file).or_insert_with(|| Outline::of(file, &self.sources)).find(path)
    }

    /// Whether a request for this task means the parser as a whole. A task of the pack's own comes
    /// first.
    pub fn means_parser(&self, task: &str) -> bool {
        task == PARSE && !self.tasks.contains_key(task)
    }

    /// The tasks that mark stretches of text, but for experiments and the task of the connectives.
    pub fn marking_tasks(&self) -> impl Iterator<Item = (&String, &Task)> {
        let connectives = self.connectives_task();
        self.tasks.iter().filter(move |(name, task)| {
            task.marks_text() && !task.experiment && Some(name.as_str()) != connectives
        })
    }

    /// The task that decides which matches of the relations' lexicon are connectives. It has that lexicon's name.
    pub fn connectives_task(&self) -> Option<&str> {
        let lexicon = self.settings.relations.lexicon.as_ref()?;
        let task = self.tasks.get(lexicon)?;
        let is_fit =
            task.marks_text() && !task.experiment && task.lexicon.as_ref() == Some(lexicon);
        if is_fit { Some(lexicon) } else { None }
    }

    pub fn senses_task(&self) -> Option<&str> {
        self.first_task(Task::chooses_senses)
    }

    /// The first task that passes a test, experiments aside.
    fn first_task(&self, test: impl Fn(&Task) -> bool) -> Option<&str> {
        let found = self.tasks.iter().find(|(_, task)| !task.experiment && test(task));
        found.map(|(name, _)| name.as_str())
    }

    pub fn tagger_task(&self) -> Option<&str> {
        self.first_task(Task::is_tagger)
    }

    pub fn boundaries_task(&self) -> Option<&str> {
        self.first_task(Task::is_segmenter)
    }

    pub fn joins_task(&self) -> Option<&str> {
        self.first_task(Task::builds_trees)
    }

    pub fn network_task(&self) -> Option<&str> {
        self.first_task(Task::is_network)
    }

    pub fn relations_task(&self) -> Option<&str> {
        self.first_task(Task::names_relations)
    }

    /// The task that chooses what the marks of `task` signal.
    pub fn signals_task_of(&self, task: &Task) -> Option<&str> {
        task.lexicon.as_ref()?;
        self.first_task(|other| other.chooses_signals() && other.lexicon == task.lexicon)
    }

    /// The task whose marks `task` chooses the signals of.
    pub fn marking_task_of(&self, task: &Task) -> Option<&str> {
        task.lexicon.as_ref()?;
        self.first_task(|other| other.marks_text() && other.lexicon == task.lexicon)
    }

    pub fn lexicon_number(&self, name: &str) -> Result<usize> {
        let known = || self.program.lexicons.iter().map(|lexicon| &lexicon.name);
        self.program.lexicon_number(name).ok_or_else(|| Error::unknown("lexicon", name, known()))
    }

    /// The features that a recipe asks for, in the order of their definition.
    pub fn features_of(&self, recipe: &Recipe) -> Vec<&Feature> {
        self.program.features().filter(|feature| recipe.reads(&feature.name.text)).collect()
    }

    /// The pack's encoder, which is opened on first use, and downloaded before that if need be.
    pub fn encoder(&self) -> Result<&dyn Encoder> {
        let opened = &self.program.language.encoder;
        if let Some(encoder) = opened.get() {
            return Ok(&**encoder);
        }
        let Some(settings) = &self.settings.encoder else {
            return Err(Error::Input("the pack names no `encoder`".into()));
        };
        let folder = settings.folder.as_ref().map(|folder| self.files.on_disk(folder));
        let encoder = open_encoder(settings, folder)?;
        Ok(&**opened.get_or_init(|| encoder))
    }

    /// The pack's word vectors, read on first use.
    pub fn vectors(&self) -> Result<&Vectors> {
        let _one_at_a_time = self.loading_vectors.lock().unwrap_or_else(PoisonError::into_inner);
        let language = &self.program.language;
        if let Some(vectors) = language.vectors.get() {
            return Ok(vectors);
        }
        let path = self
            .settings
            .vectors
            .as_deref()
            .ok_or_else(|| Error::Input("the pack names no `vectors` file".into()))?;
        let vectors = if path.ends_with(".vectors") {
            Vectors::open(self.files.read(path)?)
        } else {
            let file = std::fs::File::open(self.files.on_disk(path)).in_file(path)?;
            Vectors::read_word2vec(
                std::io::BufReader::new(file),
                path.ends_with(".bin"),
                &language.spelling,
            )
        };
        let vectors = vectors.map_err(|error| Error::Input(error.to_string()).in_file(path))?;
        Ok(language.vectors.get_or_init(|| vectors))
    }
}

#[cfg(feature = "encoder")]
use crate::encoder::open as open_encoder;

#[cfg(not(feature = "encoder"))]
fn open_encoder(
    _: &crate::text::EncoderSettings,
    _: Option<std::path::PathBuf>,
) -> Result<std::sync::Arc<dyn Encoder>> {
    Err(Error::Call(
        "this model reads an encoder, and this build lacks the feature `encoder`".into(),
    ))
}
