//! What is to be scored: which models, with which features, and on gold in what state.

use std::collections::BTreeMap;

use crate::error::{Error, Result};
use crate::model::{Gold, Spec};
use crate::pack::{Pack, Recipe};

/// A task's models by name. With no names: its first, or all of an experiment's.
pub fn chosen<'p>(pack: &'p Pack, task_name: &str, models: &[String]) -> Result<Vec<Spec<'p>>> {
    let task = pack.task(task_name)?.1;
    if task.is_network() {
        return Err(Error::Call(format!(
            "`{task_name}` is scored through the parser's steps: run `ritor eval parse --gold FOLDER`, \
             or name a step to cross-validate it"
        )));
    }
    let usual = task.models.keys().take(if task.experiment { usize::MAX } else { 1 });
    let names: Vec<&String> =
        if models.is_empty() { usual.collect() } else { models.iter().collect() };
    names.into_iter().map(|name| Spec::find(pack, task_name, Some(name))).collect()
}

/// The model's recipe with these features or groups left out too.
pub fn recipe_without(spec: &Spec, names: &[String]) -> Result<Recipe> {
    let known = || spec.pack.program.group_and_feature_names();
    if let Some(name) = names.iter().find(|name| !known().any(|known| known == *name)) {
        return Err(Error::unknown("feature or group", name, known()));
    }
    Ok(Recipe { without: [spec.recipe.without.as_slice(), names].concat(), ..spec.recipe.clone() })
}

/// The repairs of one kind that gold trees needed.
pub struct Repairs {
    pub count: usize,
    /// `file:line`
    pub first: String,
}

pub fn repairs_by_kind(golds: &[Gold]) -> BTreeMap<String, Repairs> {
    let mut kinds = BTreeMap::new();
    for gold in golds {
        for repair in gold.tree.iter().flat_map(|tree| &tree.repairs) {
            let none_yet =
                || Repairs { count: 0, first: format!("{}:{}", gold.path.display(), repair.line) };
            kinds.entry(repair.kind.to_string()).or_insert_with(none_yet).count += 1;
        }
    }
    kinds
}
