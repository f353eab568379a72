//! Trains the network on trees.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Inputs, Network, unit_layouts};
use crate::engine::{Context, Feature, Focus, Scan};
use crate::error::{Error, Result};
use crate::learn::{NetworkSettings, Start, TreeExample};
use crate::limits::CLASSES;
use crate::model::extractor::{RowBuffer, short_key};
use crate::model::shapes::trees;
use crate::model::tagging::sequences;
use crate::model::trained::{Addition, LearntFeature, Trained, definition};
use crate::model::{Gold, Progress, Spec};
use crate::pack::{Class, Pack, PackFiles};
use crate::text::{Span, Unit};

impl<'p> Network<'p> {
    pub fn train(spec: Spec<'p>, golds: &[&Gold], progress: Progress) -> Result<Trained> {
        let settings = spec.recipe.network.clone().unwrap_or_default();
        let golds: Vec<&Gold> =
            golds.iter().copied().filter(|gold| !gold.document.whole().is_empty()).collect();
        let earlier = settings
            .start_from
            .as_ref()
            .map(|language| earlier_network(&spec, language))
            .transpose()?;
        let nodes: Vec<_> = golds.iter().map(|gold| trees::nodes(&spec, gold)).collect();
        let mut classes: BTreeSet<&Class> =
            nodes.iter().flatten().flat_map(|(_, class)| class).collect();
        let inventory = spec.pack.settings.relations.classes();
        if nodes.iter().all(Vec::is_empty) {
            // Gold of units alone still trains the boundaries, for cross-validation.
            classes.extend(&inventory);
        }
        if !(2..=CLASSES).contains(&classes.len()) {
            return Err(Error::Input(format!(
                "the data of `{}` has {} relations with their nuclearity, and a model takes from 2 to {CLASSES}",
                spec.task_name,
                classes.len()
            )));
        }
        progress("reading features");
        let classes: Vec<Class> = classes.into_iter().cloned().collect();
        let inputs = Inputs::bind(
            &spec,
            Arc::new(with_columns(&spec, &settings, &golds, classes.clone())?),
        )?;

        let done = AtomicUsize::new(0);
        let example = |(gold, nodes): (&&Gold, Vec<(_, Option<Class>)>)| {
            let scan = Scan::new(&spec.pack.program, &gold.document);
            progress(&format!(
                "reading text {} of {}",
                done.fetch_add(1, Ordering::Relaxed) + 1,
                golds.len()
            ));
            let number = |class: Class| classes.binary_search(&class).ok();
            TreeExample {
                passage: inputs.passage(&scan, &sequences(&scan)),
                units: gold
                    .tree
                    .as_ref()
                    .map(|tree| unit_layouts(&gold.document, &tree.units))
                    .unwrap_or_default(),
                nodes: nodes
                    .into_iter()
                    .map(|(node, class)| (node, class.and_then(number)))
                    .collect(),
                weight: gold.weight,
            }
        };
        let examples: Vec<TreeExample> = golds.par_iter().zip(nodes).map(example).collect();
        let Inputs { extractor, .. } = inputs;
        let mut trained =
            Arc::into_inner(extractor.trained).expect("nothing else has been bound to it");
        let start = earlier
            .as_ref()
            .map(|earlier| start(&spec, earlier, &trained, &examples))
            .transpose()?;
        let sizes = [trained.keys.len(), classes.len()];
        let network = settings.fit(&examples, sizes, start, spec.recipe.seed, progress)?;
        trained.additions.push(Addition::Network(network));
        Ok(trained)
    }
}

/// A model with no network yet, and a column for each of the commonest values of the features.
fn with_columns(
    spec: &Spec,
    settings: &NetworkSettings,
    golds: &[&Gold],
    classes: Vec<Class>,
) -> Result<Trained> {
    let features = spec.features();
    let mut counts: BTreeMap<(usize, u32), u32> = BTreeMap::new();
    for batch in golds.chunks(256) {
        let counted: Vec<_> =
            batch.par_iter().map(|gold| count_values(spec, &features, gold)).collect();
        for (value, count) in counted.into_iter().flatten() {
            *counts.entry(value).or_default() += count;
        }
    }
    let mut common: Vec<_> =
        counts.into_iter().filter(|(_, count)| *count >= spec.recipe.min_rows).collect();
    common.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    common.truncate(settings.max_columns);
    common.sort_unstable();

    let mut trained = Trained::without_learner(classes);
    trained.keys = common.iter().map(|((_, key), _)| *key).collect();
    for (number, feature) in features.iter().enumerate() {
        let columns = common.iter().filter(|((own, _), _)| *own == number).count() as u32;
        trained.features.push(LearntFeature {
            name: feature.name.text.clone(),
            definition: definition(spec, feature)?,
            columns,
        });
    }
    if spec.needs_encoder() {
        trained.additions.push(Addition::Encoder(spec.pack.encoder()?.fingerprint()));
    }
    Ok(trained)
}

/// By the feature's number and the value's key.
fn count_values(spec: &Spec, features: &[&Feature], gold: &Gold) -> FxHashMap<(usize, u32), u32> {
    let scan = Scan::new(&spec.pack.program, &gold.document);
    let (mut counts, mut buffer) = (FxHashMap::default(), RowBuffer::default());
    for token in gold.document.whole().indices() {
        let focus = Focus::Unit(Unit::Token, Span::token(token));
        for (number, feature) in
            features.iter().enumerate().filter(|(_, feature)| !feature.is_vector())
        {
            buffer.add(feature, &Context::new(&scan, &focus), |_, salt, key| {
                *counts.entry((number, short_key(salt, key))).or_default() += 1;
                None
            });
        }
    }
    counts
}

/// The network of the same name in another language of the pack, or else in a built-in one.
fn earlier_network(spec: &Spec, language: &str) -> Result<Arc<Trained>> {
    let own = PackFiles { language: language.to_owned(), ..spec.pack.files.clone() };
    let is_other = language != spec.pack.files.language && own.languages().contains(language);
    let files = if is_other { own } else { PackFiles::built_in(language)? };
    let pack = Pack::open(files)?;
    let task = pack
        .network_task()
        .ok_or_else(|| Error::Call(format!("`{language}` has no network to start from")))?;
    Trained::load(&Spec::find(&pack, task, Some(spec.name))?)
}

fn start<'a>(
    spec: &Spec,
    earlier: &'a Trained,
    own: &Trained,
    examples: &[TreeExample],
) -> Result<Start<'a>> {
    let width =
        examples.first().map_or(0, |first| first.passage.vectors.len() / first.passage.rows.len());
    match earlier.network() {
        Some(network) if network.vector_width() == width && earlier.encoder() == own.encoder() => {
            Ok(Start {
                network,
                columns: own
                    .keys
                    .iter()
                    .map(|key| earlier.columns().get(key).map(|column| *column as usize))
                    .collect(),
                classes: own
                    .classes
                    .iter()
                    .map(|class| earlier.classes.iter().position(|known| known == class))
                    .collect(),
            })
        }
        _ => Err(Error::Call(format!(
            "the network that `{}` starts from reads other vectors or another encoder: take out `start_from`",
            spec.task_name
        ))),
    }
}
