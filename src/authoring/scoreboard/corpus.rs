//! The texts that are scored, each with whatever gold it has.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::authoring::explain::Topic;
use crate::authoring::train::Data;
use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::read_text;
use crate::formats::files::folder::files_under;
use crate::formats::speech::braces;
use crate::formats::speech::layout::Layout;
use crate::formats::trees::{holds_tree, read_gold_tree};
use crate::model::MarkLabels;

use crate::model::{Gold, Reader, Spec, load_gold};
use crate::pack::GoldKind;
use crate::pack::{DataSource, Pack};

#[derive(Debug, Clone)]
pub enum Corpus {
    /// The task's own data if it is there, and else the samples.
    Usual,
    /// The task's own data, which must be there.
    Data,
    Samples,
    /// Files and folders.
    Paths(Vec<PathBuf>),
}

pub(super) struct Text {
    pub gold: Gold,
    /// Whether what is not marked is known to have no label.
    pub is_marked: bool,
}

impl Text {
    /// A tree, or a text that may have `{{marks}}`. Marks of the pack's other tasks are passed
    /// over.
    pub fn read(reader: &Reader, topic: &Topic, path: &Path, source: &str) -> Result<Self> {
        let placed = |gold: Gold| Self {
            is_marked: !gold.marks.is_empty(),
            gold: Gold { path: path.to_owned(), ..gold },
        };
        if holds_tree(source) {
            let read = read_gold_tree(source)?;
            return Gold::of_tree(reader, read.tree, read.repairs).map(placed);
        }
        let mut marked = braces::read(source)?;
        let (pack, lexicon) = (reader.pack, [topic.name(reader.pack).to_owned()]);
        let (labels, takes_unlabelled) = match topic {
            Topic::Model(spec) if spec.task.gold_kind() == GoldKind::Marks => {
                (spec.mark_labels(), true)
            }
            _ if topic.is_parsing() => {
                return Ok(placed(Gold::unlabelled(reader.read(marked.text, Layout::Prose)?)));
            }
            _ => (MarkLabels { labels: &lexicon, signals: Vec::new() }, false),
        };
        let is_known = |label: &String| {
            pack.tasks.values().any(|task| task.labels.contains(label))
                || pack.program.lexicon_number(label).is_some()
                || pack.settings.signals.values().any(|signals| signals.contains(label))
        };
        let is_own = |label: &String| labels.read(Some(label)).is_some() || !is_known(label);
        marked.marks.retain(|mark| mark.label.as_ref().map_or(takes_unlabelled, is_own));
        Gold::of_marks(reader, marked, &labels).map(placed)
    }
}

/// Runs `work` on each file's path and text, in parallel. The results are in the files' order.
pub(super) fn map_files<T: Send>(
    paths: &[PathBuf],
    work: impl Fn(&Path, &str) -> Result<T> + Sync,
) -> Vec<Result<T>> {
    let list = |root: &PathBuf| {
        let mut files: Vec<_> = files_under(root).map(|path| path.in_file(root)).collect();
        if files.is_empty() {
            files.push(Err(Error::Input("the folder has no files".into()).in_file(root)));
        }
        files
    };
    let run = |path: PathBuf| work(&path, &read_text(&path).in_file(&path)?).in_file(&path);
    paths.iter().flat_map(list).collect::<Vec<_>>().into_par_iter().map(|path| run(path?)).collect()
}

impl Corpus {
    /// What was read, in words, and the result of `work` on each text.
    pub(super) fn map<T: Send>(
        &self,
        pack: &Pack,
        topic: &Topic,
        work: impl Fn(&Text) -> T + Sync,
    ) -> Result<(String, Vec<Result<T>>)> {
        let reader = Reader::new(pack)?;
        let run = |path: &Path, source: &str| Ok(work(&Text::read(&reader, topic, path, source)?));
        if let Self::Paths(paths) = self {
            let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
            return Ok((names.join(", "), map_files(paths, run)));
        }
        let folder = Data::of(pack, None).folder;
        if matches!(self, Self::Usual | Self::Data)
            && let Some((spec, sources)) = own_data(pack, topic, &folder)
        {
            let is_marked = spec.task.gold_kind() == GoldKind::Marks;
            let texts = load_gold(&spec, &sources, &folder)?
                .into_par_iter()
                .map(|gold| Text { gold, is_marked });
            let names: Vec<String> = sources
                .iter()
                .map(|source| folder.join(&source.path).display().to_string())
                .collect();
            return Ok((names.join(", "), texts.map(|text| Ok(work(&text))).collect()));
        }
        if matches!(self, Self::Data) {
            return Err(Error::Input(format!(
                "the data of `{}` is not in {}: run `ritor data get`, or count on the samples",
                topic.name(pack),
                folder.display()
            )));
        }
        let folder = format!("snapshots/{}/samples", pack.files.language);
        let stems: Vec<String> = crate::authoring::snapshots::samples(pack).into_iter().collect();
        if stems.is_empty() {
            return Err(Error::Call(
                "the pack has neither data nor samples: name a file or folder of texts".into(),
            ));
        }
        let sample = |stem: String| {
            let tree = format!("{folder}/{stem}.rs3");
            let path = if topic.is_parsing() && pack.files.exists(&tree) {
                tree
            } else {
                format!("{folder}/{stem}.txt")
            };
            run(Path::new(&path), &pack.files.read_text(&path)?).in_file(&path)
        };
        let results = stems.into_par_iter().map(sample).collect();
        Ok((folder, results))
    }
}

/// The scored sources of a task, if they are on disk. The connectives' gold is the treebank.
fn own_data<'p>(
    pack: &'p Pack,
    topic: &Topic<'p>,
    folder: &Path,
) -> Option<(Spec<'p>, Vec<DataSource>)> {
    let spec = match topic {
        Topic::Model(spec) => *spec,
        _ => Spec::find(pack, pack.relations_task()?, None).ok()?,
    };
    let sources: Vec<DataSource> =
        spec.data().iter().filter(|source| source.scored).cloned().collect();
    if sources.is_empty() || !sources.iter().all(|source| source.is_at_hand(folder)) {
        return None;
    }
    Some((spec, sources))
}
