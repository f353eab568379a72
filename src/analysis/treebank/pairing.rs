//! Finds, for each gold tree, the other tree of the same text.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use crate::analysis::inputs::{Input, inputs_of_file};
use crate::error::{Error, InFile, Result};
use crate::formats::figures::counted;
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::trees::{is_tree_file, read_gold_tree};
use crate::text::Tree;

pub struct TreePair {
    pub name: String,
    pub gold: Tree,
    /// Or why there is none.
    pub other: Result<Tree, String>,
}

pub struct Pairs {
    pub pairs: Vec<TreePair>,
    pub notes: Vec<String>,
}

/// Trees by their paths inside their folder, without the extension.
type Trees = BTreeMap<PathBuf, Result<Tree>>;

/// Each side is a folder or a file. Trees are paired by name, unless each side has only one.
pub fn pair_up(gold: &Path, other: &Path, settings: &LayoutSettings) -> Result<Pairs> {
    let settings = Arc::new(settings.clone());
    let (golds, mut others) = (trees_under(gold, &settings)?, trees_under(other, &settings)?);
    let are_two_files = golds.len() == 1 && others.len() == 1 && gold.is_file() && other.is_file();
    // JSON Lines have no folders, so a bare name will do where it is the only one of its kind.
    let mut by_name = BTreeMap::<_, Vec<PathBuf>>::new();
    for path in others.keys().filter(|path| !golds.contains_key(*path)) {
        by_name.entry(path.file_name().map(ToOwned::to_owned)).or_default().push(path.clone());
    }
    let (mut pairs, mut met) = (Vec::new(), 0);
    for (path, gold) in golds {
        let found = match by_name.get(&path.file_name().map(ToOwned::to_owned)).map(Vec::as_slice) {
            _ if are_two_files => others.pop_first().map(|(_, tree)| tree),
            Some([only]) if !others.contains_key(&path) => others.remove(only),
            _ => others.remove(&path),
        };
        met += usize::from(found.is_some());
        let other = match found {
            Some(read) => read.map_err(|error| error.to_string()),
            None => Err("there is no other tree of this name".into()),
        };
        pairs.push(TreePair { name: path.display().to_string(), gold: gold?, other });
    }
    if met == 0 {
        let problem = format!("none of its trees has the name of one in {}", gold.display());
        return Err(Error::Input(problem).in_file(other));
    }
    let mut notes = Vec::new();
    if let Some(first) = others.keys().next() {
        let (count, first) = (counted(others.len(), "tree"), first.display());
        notes.push(format!("the gold lacks {count}, such as {first}, which is not scored"));
    }
    Ok(Pairs { pairs, notes })
}

fn trees_under(root: &Path, settings: &Arc<LayoutSettings>) -> Result<Trees> {
    let mut inputs = Vec::new();
    for path in files_under(root) {
        let path = path.in_file(root)?;
        let relative = match path.strip_prefix(root) {
            Ok(inside) if path != root => inside.to_owned(),
            _ => path.file_name().unwrap_or_default().into(),
        };
        if path == root || is_tree_file(&path) {
            let own = inputs_of_file(relative.clone(), &path, settings);
            inputs.extend(own.map(|input| (relative.clone(), input)));
        }
    }
    let read = |(file, input): (PathBuf, Result<Input>)| match input {
        Ok(input) => {
            let (path, name) = (input.relative.with_extension(""), input.name.clone());
            let read = input.source(settings).and_then(|source| Ok(read_gold_tree(&source.text)?));
            (path, read.map(|read| read.tree).in_file(name))
        }
        Err(error) => (file.with_extension(""), Err(error)),
    };
    let mut trees = Trees::new();
    for (path, tree) in inputs.into_par_iter().map(read).collect::<Vec<_>>() {
        if trees.insert(path.clone(), tree).is_some() {
            let problem = format!("two of its trees are called `{}`: keep one", path.display());
            return Err(Error::Input(problem).in_file(root));
        }
    }
    if trees.is_empty() {
        return Err(Error::Input("it holds no tree".into()).in_file(root));
    }
    Ok(trees)
}
