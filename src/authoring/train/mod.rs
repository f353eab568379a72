//! Trains a recipe on its data and stores the model in the pack.

mod data;
mod kept;
mod nodes;
mod refusals;
mod scores;
mod teacher;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use self::data::Data;
use self::kept::replace;
pub use self::kept::{kept_path, undo};
use self::refusals::{refuse_built_in, refuse_half_marked, refuse_unmarked};
pub use self::scores::recorded_score;
use crate::error::{Error, InFile, Result};
use crate::model::{HeldOutScore, Progress, Spec, Trained, Trainer, unknown_relations};
use crate::pack::{Class, Pack};
use crate::syntax::Subject;

/// The stored models that a request names. `parse` stands for the parser's tasks; a tagger comes
/// before what reads its tags.
pub fn chosen<'p>(
    pack: &'p Pack,
    task: Option<&str>,
    model: Option<&str>,
) -> Result<Vec<Spec<'p>>> {
    let is_parser = |spec: &Spec| spec.task.is_parser_step() || spec.task.is_network();
    let mut specs: Vec<Spec> = match task {
        None => Spec::all(pack)
            .filter(|spec| spec.is_stored())
            // The encoder is a large download, so a model that reads it is trained only by name.
            .filter(|spec| model.map_or_else(|| !spec.needs_encoder(), |model| spec.name == model))
            .collect(),
        Some(task) if pack.means_parser(task) => {
            let usual =
                pack.relations_task().and_then(|task| pack.tasks[task].models.keys().next());
            let is_named = |spec: &Spec| match model {
                Some(model) => spec.name == model,
                None if spec.task.is_network() => usual.is_some_and(|usual| usual == spec.name),
                None => spec.task.models.get_index_of(spec.name) == Some(0),
            };
            Spec::all(pack)
                .filter(|spec| spec.is_stored() && is_parser(spec) && is_named(spec))
                .collect()
        }
        Some(task) => {
            let mut spec = Spec::find(pack, task, model)?;
            // A step that the network decides alone has nothing else to train.
            if !spec.is_stored() {
                spec = spec.network()?.unwrap_or(spec);
            }
            let mut specs = vec![spec];
            // A task's first model and the model of its signals learn from the same gold.
            if spec.task.marks_text()
                && spec.task.models.get_index_of(spec.name) == Some(0)
                && let Some(signals) = pack.signals_task_of(spec.task)
            {
                let of_signals = Spec::find(pack, signals, None)?;
                if of_signals.is_stored() {
                    specs.push(of_signals);
                }
            }
            specs
        }
    };
    specs.sort_by_key(|spec| (!spec.task.is_tagger(), !spec.task.is_network()));
    match specs.first() {
        None => Err(Error::Call(match (task, model) {
            (Some(task), None) if pack.means_parser(task) => {
                "the parser's first models decide by rules. Name another with `--model`".into()
            }
            _ => "no such model of the pack has a learner, so there is nothing to train".into(),
        })),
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
    /// The held-out score of the model that was there, if it was recorded.
    pub score_before: Option<String>,
    /// How many trees of the gold a network has learnt from.
    pub trees: Option<usize>,
    /// Whether the recipe calibrates nodes, and the gold has too few for that.
    pub lacks_calibration: bool,
    /// Whether another model was in its place, which [`undo`] brings back.
    pub replaced: bool,
    /// Whether the earlier model's counts stood in for a corpus that is not at hand.
    pub kept_counts: bool,
    /// The recipe's folders of plain text that are not at hand.
    pub absent_text: Vec<String>,
    /// The language whose network it has gone on from.
    pub started_from: Option<String>,
    /// The nodes that were not learnt from, by their relation.
    pub unknown_relations: BTreeMap<String, usize>,
}

/// Trains a model and replaces its file in one step. The model that was there is kept.
pub fn train(spec: Spec, data: &Data, progress: Progress) -> Result<Training> {
    refuse_built_in(&spec)?;
    let recipe = data.recipe_of(&spec);
    let spec = Spec { recipe: &recipe, ..spec };
    progress("reading the data");
    let golds = data.load_to_learn(&spec, progress)?;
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
    let learnt =
        if spec.recipe.spare_held_out { nodes::kept_in(&golds) } else { golds.iter().collect() };
    let (trained, score) = match &spec.recipe.calibration {
        Some(learner) if spec.task.names_relations() => {
            let mut trained = match spec.recipe.learner {
                Some(_) => trainer.train(&learnt, &|_, _| true)?,
                None => Trained::without_learner(vec![Class::background()]),
            };
            let calibrated = nodes::calibrate(spec, learner, &golds, data, progress)?;
            let (calibration, score) = calibrated.unzip();
            if let Some(calibration) = calibration {
                trained.calibrate_nodes(calibration);
            }
            (trained, score)
        }
        _ => trainer.train_and_score(&learnt)?,
    };
    let absent = data.taught(&spec).filter(|(source, _)| !source.is_at_hand(&data.folder));
    let (bytes, score_before) = (trained.to_bytes(), recorded_score(&spec));
    if let Some(score) = score {
        scores::record(&spec, &bytes, score)?;
    }
    Ok(Training::Stored(Stored {
        score_before,
        replaced: replace(&spec, &bytes)?,
        path: spec.pack.files.on_disk(&spec.path()),
        files: golds.chunk_by(|one, next| one.path == next.path).count(),
        bytes: bytes.len(),
        score,
        trees: spec.task.is_network().then(|| golds.iter().filter(|gold| gold.scored).count()),
        lacks_calibration: spec.task.names_relations()
            && spec.recipe.calibration.is_some()
            && trained.node_calibration().is_none(),
        kept_counts: trainer.keeps_counts,
        absent_text: absent.map(|(source, _)| source.path.clone()).collect(),
        started_from: recipe.network.as_ref().and_then(|network| network.start_from.clone()),
        unknown_relations: unknown_relations(&spec, &golds),
    }))
}
