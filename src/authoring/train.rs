//! Trains a recipe on its data and stores the model in the pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::error::{Error, InFile, Result};
use crate::formats::figures::counted;
use crate::formats::files::atomic::write_atomically;
use crate::model::PARTIAL;
use crate::model::{Gold, Progress, Spec, Trainer, load_gold};
use crate::model::{HeldOutScore, unknown_relations};
use crate::pack::BACKGROUND;
use crate::pack::{DataSource, Pack};
use crate::syntax::Subject;
use crate::text::{Span, Unit, key_of};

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
                && later
                    .path
                    .canonicalize()
                    .is_ok_and(|path| kept.path.canonicalize().is_ok_and(|own| own == path))
        });
        Ok(golds)
    }
}

/// The stored models that a request names. `parse` stands for the parser's tasks; a tagger comes
/// before what reads its tags.
pub fn chosen<'p>(
    pack: &'p Pack,
    task: Option<&str>,
    model: Option<&str>,
) -> Result<Vec<Spec<'p>>> {
    let is_parser = |spec: &Spec| spec.task.is_parser_step();
    let mut specs: Vec<Spec> = match task {
        None => Spec::all(pack)
            .filter(|spec| spec.is_stored() && model.is_none_or(|model| spec.name == model))
            .collect(),
        Some(task) if pack.means_parser(task) => {
            let is_named = |spec: &Spec| {
                model.map_or(spec.task.models.get_index_of(spec.name) == Some(0), |model| {
                    spec.name == model
                })
            };
            Spec::all(pack)
                .filter(|spec| spec.is_stored() && is_parser(spec) && is_named(spec))
                .collect()
        }
        Some(task) => {
            let spec = Spec::find(pack, task, model)?;
            let mut specs = vec![spec];
            // A task's first model and the model of its signals learn from the same gold.
            if spec.task.marks_text()
                && spec.task.models.get_index_of(spec.name) == Some(0)
                && let Some(signals) = pack.signals_task_of(spec.task)
            {
                specs.extend(Some(Spec::find(pack, signals, None)?).filter(Spec::is_stored));
            }
            specs
        }
    };
    specs.sort_by_key(|spec| !spec.task.is_tagger());
    match specs.first() {
        None => Err(Error::Call(
            "no such model of the pack has a learner, so there is nothing to train".into(),
        )),
        Some(spec) if spec.task.experiment => Err(Error::Call(format!(
            "`{0}` is an experiment, and stores no model: run `ritor eval {0}`",
            spec.task_name
        ))),
        Some(_) => Ok(specs),
    }
}

/// Fewer marks with a signal do not replace a model of signals.
const FEWEST_SIGNALS: usize = 50;

/// What came of training one model.
pub enum Training {
    Stored(Stored),
    /// It learns the signals of marks, and too few marks of the given gold name one.
    TooFewSignals,
}

pub struct Stored {
    pub path: PathBuf,
    pub files: usize,
    pub bytes: usize,
    pub score: Option<HeldOutScore>,
    /// Whether another model was in its place, which [`undo`] brings back.
    pub replaced: bool,
    /// Whether the earlier model's counts stood in for a corpus that is not at hand.
    pub kept_counts: bool,
    /// The nodes that were not learnt from, by their relation.
    pub unknown_relations: BTreeMap<String, usize>,
}

/// Trains a model and replaces its file in one step. The model that was there is kept.
pub fn train(spec: Spec, data: &Data, progress: Progress) -> Result<Training> {
    refuse_built_in(&spec)?;
    progress("reading the data");
    let golds = data.load(&spec)?;
    let signals =
        golds.iter().flat_map(|gold| &gold.marks).filter(|mark| mark.signal.is_some()).count();
    let would_replace = spec.pack.files.exists(&spec.path()) && !data.instead.is_empty();
    if spec.task.chooses_signals()
        && (signals == 0 && !data.instead.is_empty() || signals < FEWEST_SIGNALS && would_replace)
    {
        // The last training has replaced nothing here, so undoing it must bring nothing back.
        let kept = kept_path(&spec);
        if kept.is_file() {
            std::fs::remove_file(&kept).in_file(&kept)?;
        }
        return Ok(Training::TooFewSignals);
    }
    refuse_unmarked(&golds)?;
    if spec.subject() == Subject::Phrase && spec.task.marks_text() {
        refuse_half_marked(&spec, &golds)?;
    }
    let trainer = Trainer::new(spec, &data.folder, progress)?;
    let (trained, score) = trainer.train_and_score(&golds.iter().collect::<Vec<_>>())?;
    let bytes = trained.to_bytes();
    Ok(Training::Stored(Stored {
        replaced: replace(&spec, &bytes)?,
        path: spec.pack.files.on_disk(&spec.path()),
        files: golds.chunk_by(|one, next| one.path == next.path).count(),
        bytes: bytes.len(),
        score,
        kept_counts: trainer.keeps_counts,
        unknown_relations: unknown_relations(&spec, &golds),
    }))
}

/// Swaps a model with the one that it replaced, and tells whether there was one.
pub fn undo(spec: Spec) -> Result<bool> {
    refuse_built_in(&spec)?;
    let kept = kept_path(&spec);
    if !kept.is_file() {
        return Ok(false);
    }
    replace(&spec, &std::fs::read(&kept).in_file(&kept)?)?;
    Ok(true)
}

fn refuse_built_in(spec: &Spec) -> Result<()> {
    if spec.pack.files.root.is_none() {
        return Err(Error::Call(
            "the built-in pack cannot change. Make a copy with `ritor new FOLDER`, and train there"
                .into(),
        ));
    }
    Ok(())
}

/// Where the model that was last replaced is kept.
pub fn kept_path(spec: &Spec) -> PathBuf {
    spec.pack.files.on_disk(&format!(".replaced/{}", spec.path()))
}

/// Stores a model, and tells whether it took the place of another.
fn replace(spec: &Spec, bytes: &[u8]) -> Result<bool> {
    let (path, kept) = (spec.pack.files.on_disk(&spec.path()), kept_path(spec));
    let earlier = if path.is_file() { Some(std::fs::read(&path).in_file(&path)?) } else { None };
    let earlier = earlier.filter(|earlier| earlier != bytes);
    if let Some(earlier) = &earlier {
        write_atomically(&kept, earlier).in_file(&kept)?;
    }
    write_atomically(&path, bytes).in_file(&path)?;
    Ok(earlier.is_some())
}

/// Whatever is not marked is learnt as a counter-example, so a text that nobody has marked would
/// spoil the model.
fn refuse_unmarked(golds: &[Gold]) -> Result<()> {
    /// Texts with no mark are taken for unmarked if, at the rate of the others, they would have
    /// this many.
    const EXPECTED_MARKS: u64 = 20;
    let words = |gold: &&Gold| u64::from(gold.document.word_count(gold.document.whole()));
    let (marked, bare): (Vec<&Gold>, Vec<&Gold>) = golds.iter().partition(|gold| gold.is_marked);
    let marks: u64 = marked.iter().map(|gold| gold.marks.len() as u64).sum();
    let marked_words: u64 = marked.iter().map(words).sum();
    let unmarked: Vec<&Gold> = bare
        .into_iter()
        .filter(|gold| marks > 0 && words(gold) * marks >= EXPECTED_MARKS * marked_words)
        .collect();
    let Some(first) = unmarked.first() else { return Ok(()) };
    let others = if unmarked.len() > 1 {
        format!(", and so do {} more files", unmarked.len() - 1)
    } else {
        String::new()
    };
    Err(Error::Input(format!(
        "it has no mark, and looks unmarked{others}. Training would take all of it for counter-examples, so the model \
         is left as it was. Move such files away; if one truly has nothing to mark, put `{{{{…|{BACKGROUND}}}}}` around any word of it"
    ))
    .in_file(&first.path))
}

/// A text in which nearly all the listed phrases that are sentences of their own are unmarked has
/// not been gone through.
fn refuse_half_marked(spec: &Spec, golds: &[Gold]) -> Result<()> {
    const FEWEST_PHRASES: usize = 20;
    const PHRASES_PER_MARK: usize = 5;
    let Some(lexicon) = spec.lexicon() else { return Ok(()) };
    for gold in golds.iter().filter(|gold| gold.judged.is_none()) {
        let document = &gold.document;
        let is_listed =
            |sentence: &Span| lexicon.entry_of(document, document.core(*sentence)).is_some();
        let spoken = document
            .units(Unit::Sentence)
            .filter(|sentence| !document.voice(sentence.start).is_narrated());
        let listed = spoken.filter(is_listed).count();
        if listed >= FEWEST_PHRASES && listed > PHRASES_PER_MARK * gold.marks.len() {
            return Err(Error::Input(format!(
                "it has {}, though {listed} of its sentences are entries of the lexicon, so it looks partly marked. \
                 Training would take the rest for counter-examples, so the model is left as it was. To learn from its \
                 marks alone, put `{{{{|{PARTIAL}}}}}` at its start",
                counted(gold.marks.len(), "mark")
            ))
            .in_file(&gold.path));
        }
    }
    Ok(())
}
