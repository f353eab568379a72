//! What one pack finds in a corpus that another does not.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::corpus::map_files;
use super::record::in_context;
use super::sides::{Item, Reading, Side};
use crate::analysis::treebank::parseval::Parseval;
use crate::authoring::explain::shortened;
use crate::authoring::snapshots::Judgement;
use crate::engine::Citation;
use crate::error::Result;
use crate::evaluate::Counts;
use crate::formats::figures::rounded;
use crate::model::Spec;
use crate::pack::Pack;
use crate::text::Locator;

#[derive(Debug, Default, Serialize)]
pub struct Comparison {
    /// The tasks that were compared.
    pub tasks: Vec<String>,
    /// By task, then by file, then in text order.
    pub differences: Vec<Difference>,
    pub scores: Vec<ScoreChange>,
    /// The files that could not be read.
    pub problems: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Difference {
    pub task: String,
    /// `found` by the new pack only, or `lost` by it.
    pub change: &'static str,
    pub file: String,
    pub line: usize,
    pub text: String,
    pub label: String,
    pub context: String,
    /// Where there is gold.
    pub judgement: Option<Judgement>,
    /// The rule, entry or model that finds it, in the pack that does.
    pub by: Citation,
    /// What stands in its way in the other pack.
    pub against: Option<Citation>,
}

/// In percent.
#[derive(Debug, Serialize)]
pub struct ScoreChange {
    pub task: String,
    pub measure: &'static str,
    pub old: f64,
    pub new: f64,
}

/// With no task: every task that marks text, the connectives and the trees, as far as both packs
/// have them.
pub fn compare_packs(
    packs: [&Pack; 2],
    task: Option<&str>,
    model: Option<&str>,
    paths: &[PathBuf],
) -> Result<Comparison> {
    let [old_tasks, mut tasks] = packs.map(Side::usual_tasks);
    tasks.retain(|task| old_tasks.contains(task));
    let mut comparison = Comparison::default();
    for name in task.map_or(tasks, |task| vec![task]) {
        // Across all tasks, a model's name holds for those that have such a model.
        let open = |pack| {
            Side::open(pack, name, model).or_else(|error| match task {
                None if Spec::all(pack).any(|spec| Some(spec.name) == model) => {
                    Side::open(pack, name, None)
                }
                _ => Err(error),
            })
        };
        comparison.add(name, &[open(packs[0])?, open(packs[1])?], paths);
    }
    Ok(comparison)
}

fn differences(
    task: &str,
    path: &Path,
    sides: &[Side; 2],
    readings: &[Reading; 2],
) -> Vec<Difference> {
    let key = |item: &Item| (item.bytes.clone(), item.label.clone());
    let keys =
        readings.each_ref().map(|reading| reading.items.iter().map(key).collect::<FxHashSet<_>>());
    let mut changed: Vec<(usize, &Item)> = Vec::new();
    for (own, reading) in readings.iter().enumerate() {
        for item in &reading.items {
            if !keys[1 - own].contains(&key(item)) {
                changed.push((own, item));
            }
        }
    }
    changed.sort_by_key(|(own, item)| (item.bytes.start, item.bytes.end, *own));
    let scans = [0, 1].map(|own| sides[own].scan(&readings[own]));
    let mut locator = Locator::new(&scans[0].document.source);
    let difference = |(own, item): (usize, &Item)| Difference {
        task: task.to_owned(),
        change: ["lost", "found"][own],
        file: path.display().to_string(),
        line: locator.locate(item.bytes.start..item.bytes.start).line,
        text: shortened(scans[own].document, item.span),
        label: item.label.clone(),
        context: in_context(scans[own].document, item.span),
        judgement: item
            .is_right
            .map(|is_right| if is_right == (own == 1) { Judgement::Gain } else { Judgement::Loss }),
        by: sides[own].cite(&item.cause),
        against: sides[1 - own].obstacle(&scans[1 - own], item.bytes.clone()),
    };
    changed.into_iter().map(difference).collect()
}

impl Comparison {
    fn add(&mut self, task: &str, sides: &[Side; 2], paths: &[PathBuf]) {
        self.tasks.push(task.to_owned());
        let compare = |path: &Path, source: &str| {
            let readings = [sides[0].read(path, source)?, sides[1].read(path, source)?];
            Ok((
                differences(task, path, sides, &readings),
                readings.map(|reading| (reading.counts, reading.parseval)),
            ))
        };
        let (mut counts, mut parsevals): ([Option<Counts>; 2], [Option<Parseval>; 2]) =
            Default::default();
        for result in map_files(paths, compare) {
            match result.map_err(|error| error.to_string()) {
                Ok((differences, scores)) => {
                    self.differences.extend(differences);
                    for (own, (more, parseval)) in scores.into_iter().enumerate() {
                        if let Some(more) = more {
                            counts[own] = Some(counts[own].map_or(more, |sum| sum + more));
                        }
                        if let Some(parseval) = parseval {
                            parsevals[own].get_or_insert_default().merge(parseval);
                        }
                    }
                }
                Err(problem) if self.problems.contains(&problem) => {}
                Err(problem) => self.problems.push(problem),
            }
        }
        let [old, new] = [0, 1].map(|own| measures(counts[own], parsevals[own].as_ref()));
        for ((measure, old), (_, new)) in old.into_iter().zip(new) {
            self.scores.push(ScoreChange { task: task.to_owned(), measure, old, new });
        }
    }
}

fn measures(counts: Option<Counts>, parseval: Option<&Parseval>) -> Vec<(&'static str, f64)> {
    let mut measures = Vec::new();
    if let Some(counts) = counts {
        measures.extend([
            ("precision", 100.0 * counts.precision()),
            ("recall", 100.0 * counts.recall()),
            ("F1", 100.0 * counts.f1()),
        ]);
    }
    if let Some(scores) = parseval.map(Parseval::scores) {
        measures.extend([
            ("Seg", scores.seg),
            ("Span", scores.span),
            ("Nuclearity", scores.nuclearity),
            ("Relation", scores.relation),
            ("Full", scores.full),
        ]);
    }
    measures.into_iter().map(|(name, score)| (name, rounded(score, 2))).collect()
}
