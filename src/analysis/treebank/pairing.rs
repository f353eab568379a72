//! Finds, for each gold tree, the other tree of the same text.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::note_of_repairs;
use crate::analysis::familiar::Familiar;
use crate::analysis::inputs::{Input, inputs_of_file};
use crate::error::{Error, InFile, Result};
use crate::formats::figures::counted;
use crate::formats::files::folder::files_under;
use crate::formats::speech::layout::LayoutSettings;
use crate::formats::trees::rs3::ReadTree;
use crate::formats::trees::{is_tree_file, read_gold_tree};
use crate::pack::Pack;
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

/// Trees by their paths inside their folder, or as a line of JSON gives them, without the extension.
type Trees = BTreeMap<PathBuf, Result<ReadTree>>;

/// Each side is a folder or a file. Trees are paired by name, unless each side has only one.
fn pair_up(gold: &Path, other: &Path, settings: &LayoutSettings) -> Result<Pairs> {
    let settings = Arc::new(settings.clone());
    let (golds, mut others) = (trees_under(gold, &settings)?, trees_under(other, &settings)?);
    let are_two_files = golds.len() == 1 && others.len() == 1 && gold.is_file() && other.is_file();
    let partners = partners(&golds, &others);
    let all = golds.values().chain(others.values()).flatten();
    let mut notes = Vec::from_iter(note_of_repairs(all.map(|read| read.repairs.len()).sum()));
    let (mut pairs, mut met) = (Vec::new(), 0);
    for (path, gold) in golds {
        let found = match partners.get(&path) {
            _ if are_two_files => others.pop_first().map(|(_, tree)| tree),
            partner => partner.and_then(|partner| others.remove(partner)),
        };
        met += usize::from(found.is_some());
        let other = match found {
            Some(read) => read.map(|read| read.tree).map_err(|error| error.to_string()),
            None => Err("there is no other tree of this name".into()),
        };
        pairs.push(TreePair { name: path.display().to_string(), gold: gold?.tree, other });
    }
    if met == 0 {
        let problem = format!("none of its trees has the name of one in {}", gold.display());
        return Err(Error::Input(problem).in_file(other));
    }
    if let Some(first) = others.keys().next() {
        let (count, first) = (counted(others.len(), "tree"), first.display());
        notes.push(format!("the gold lacks {count}, such as {first}, which is not scored"));
    }
    Ok(Pairs { pairs, notes })
}

/// [`pair_up`], with the pack's classes for the relations unless their `raw` names are wanted.
pub fn pairs_to_score(pack: &Pack, gold: &Path, other: &Path, raw: bool) -> Result<Pairs> {
    let mut found = pair_up(gold, other, &pack.settings.layout)?;
    if raw {
        return Ok(found);
    }
    if let Some(longest) = found.pairs.iter().max_by_key(|pair| pair.gold.units.len())
        && let Some(doubt) = Familiar::of(pack).doubt(&longest.gold.plain_text().0)
    {
        let (name, language) = (&longest.name, &pack.files.language);
        found.notes.push(format!(
            "{name} {doubt} of `{language}`, by whose classes the relations are compared"
        ));
    }
    found.pairs.iter_mut().for_each(|pair| pair.rename(pack));
    Ok(found)
}

/// Two trees are partners if their paths end alike, and no other on either side ends so. The longest
/// such end counts.
fn partners(golds: &Trees, others: &Trees) -> BTreeMap<PathBuf, PathBuf> {
    let mut partners = BTreeMap::new();
    for path in golds.keys().filter(|path| others.contains_key(*path)) {
        partners.insert(path.clone(), path.clone());
    }
    let mut taken: BTreeSet<PathBuf> = partners.keys().cloned().collect();
    let deepest = golds.keys().map(|path| path.iter().count()).max().unwrap_or(0);
    for length in (1..=deepest).rev() {
        let mut by_end = BTreeMap::<Vec<_>, [Vec<&PathBuf>; 2]>::new();
        let free_golds = golds.keys().filter(|path| !partners.contains_key(*path));
        let free_others = others.keys().filter(|path| !taken.contains(*path));
        for (side, path) in
            free_golds.map(|path| (0, path)).chain(free_others.map(|path| (1, path)))
        {
            by_end.entry(path.iter().rev().take(length).collect()).or_default()[side].push(path);
        }
        for [own, other] in by_end.into_values() {
            if let ([own], [other]) = (&own[..], &other[..]) {
                partners.insert((*own).clone(), (*other).clone());
                taken.insert((*other).clone());
            }
        }
    }
    partners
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
            let (mut path, name) = (input.relative.with_extension(""), input.name.clone());
            if input.relative != file
                && let Some((folders, _)) = name.rsplit_once(['/', '\\'])
            {
                path = PathBuf::from_iter(folders.split(['/', '\\'])).join(path);
            }
            let read = input.source(settings).and_then(|source| Ok(read_gold_tree(&source.text)?));
            (path, read.in_file(name))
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
