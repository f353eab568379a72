//! What the corpora are, where they come from, and which of their files are kept.

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::error::{Error, InFile, Mistakes, Result};
use crate::pack::{PackFiles, yaml};
use crate::syntax::{Diagnostics, Sources};

const PATH: &str = "rules/common/data.yaml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// A file is at `ADDRESS/REPOSITORY/COMMIT/PATH`.
    pub address: String,
    pub sources: Vec<Source>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub title: String,
    pub licence: String,
    pub repository: String,
    pub commit: String,
    pub parts: Vec<Part>,
}

/// Files of one folder that are verified and written together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub folder: String,
    /// Of the listing that `sha256sum` prints for the files, in the order of their names' bytes.
    /// A part that has none is checked by the way it is made.
    pub sha256: Option<String>,
    pub make: Make,
    pub extension: String,
    /// Without the extension. If there are none, the part has every file whose name has the right
    /// ends.
    #[serde(default)]
    pub names: Vec<String>,
    #[serde(default)]
    pub starting: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Make {
    /// The named files of this folder of the repository.
    Files(String),
    Archive(Archive),
    Table(Table),
    Gold(Gold),
    Marked(Marked),
    /// The named documents of this CoNLL-U file, as text with their connectives in braces.
    Connectives(String),
}

/// The named texts of a folder of the repository, with marks that the pack keeps as positions.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marked {
    pub texts: String,
    /// A built-in table: a text's name, its number of letters, and the start and end of each mark.
    /// Letters are all characters but white space.
    pub positions: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Archive {
    pub path: String,
    pub sha256: String,
    /// How the paths of the wanted folders end.
    pub folders: Vec<String>,
}

/// The first columns and some rows of a table that is never quoted.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub path: String,
    pub sha256: String,
    pub separator: String,
    pub columns: Vec<String>,
    /// The first cells of the rows that are kept.
    pub rows_of: Vec<String>,
}

/// Plays as text, with the rows of a list placed on them. Its paths are those of earlier parts.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gold {
    pub language: String,
    pub task: String,
    pub list: String,
    pub plays: String,
    /// By the name of the play's file, without `.xml`.
    pub texts: IndexMap<String, Play>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The first cell of its rows in the list.
    pub document: String,
    /// Where the pinned gold differs from the import's result, as bytes of the text without braces.
    #[serde(default)]
    pub remove: Vec<(usize, usize)>,
    #[serde(default)]
    pub add: Vec<(usize, usize)>,
}

impl Manifest {
    /// The pack's own, or else the built-in one.
    pub fn of(files: &PackFiles) -> Result<Self> {
        let built_in = PackFiles { root: None, ..files.clone() };
        let owner = if files.exists(PATH) { files } else { &built_in };
        let text = owner.read_text(PATH)?;
        let (mut sources, mut diagnostics) = (Sources::default(), Diagnostics::default());
        let file = sources.add(PATH, &text);
        match yaml::read::<Self>(file, &sources, &mut diagnostics) {
            Some(manifest) => manifest.checked().in_file(PATH),
            None => Err(Error::Mistakes(Box::new(Mistakes { sources, diagnostics }))),
        }
    }

    fn checked(self) -> Result<Self> {
        for (_, part) in self.parts() {
            let mut paths = vec![&part.folder];
            let mut names: Vec<&String> = part.names.iter().chain([&part.extension]).collect();
            if let Make::Gold(gold) = &part.make {
                paths.extend([&gold.list, &gold.plays]);
                names.extend(gold.texts.keys());
            }
            let steps = paths.iter().flat_map(|path| path.split('/'));
            if let Some(name) = steps
                .chain(names.iter().map(|name| name.as_str()))
                .find(|name| !is_plain_name(name))
            {
                return Err(Error::Input(format!(
                    "`{name}` in `{}` is not the name of a file or folder",
                    part.folder
                )));
            }
        }
        Ok(self)
    }

    pub fn parts(&self) -> impl DoubleEndedIterator<Item = (&Source, &Part)> {
        self.sources.iter().flat_map(|source| source.parts.iter().map(move |part| (source, part)))
    }

    /// The parts that lie in these folders, or all of them, each after those that it is made from.
    pub fn chosen(&self, folders: &[String]) -> Result<Vec<(&Source, &Part)>> {
        let lies_in = |part: &Part, folder: &str| Path::new(&part.folder).starts_with(folder);
        if let Some(folder) =
            folders.iter().find(|folder| !self.parts().any(|(_, part)| lies_in(part, folder)))
        {
            let known: indexmap::IndexSet<&String> =
                self.parts().map(|(_, part)| &part.folder).collect();
            return Err(Error::unknown("corpus", folder, known));
        }
        let (mut chosen, mut needed) = (Vec::new(), Vec::new());
        // A part is made from earlier ones only, so one pass backwards finds all that are needed.
        for (source, part) in self.parts().rev() {
            let is_named = folders.is_empty() || folders.iter().any(|folder| lies_in(part, folder));
            if is_named || needed.contains(&Some(Path::new(&part.folder))) {
                chosen.push((source, part));
                if let Make::Gold(gold) = &part.make {
                    needed.extend([Path::new(&gold.list).parent(), Some(Path::new(&gold.plays))]);
                }
            }
        }
        chosen.reverse();
        Ok(chosen)
    }
}

impl Part {
    pub fn file_name(&self, stem: &str) -> String {
        format!("{stem}.{}", self.extension)
    }

    pub fn holds(&self, name: &str) -> bool {
        let Some(stem) = name.strip_suffix(&self.extension).and_then(|rest| rest.strip_suffix('.'))
        else {
            return false;
        };
        let is_listed = match &self.make {
            Make::Gold(gold) => gold.texts.contains_key(stem),
            _ => self.names.is_empty() || self.names.iter().any(|listed| listed == stem),
        };
        is_listed && stem.starts_with(&self.starting) && is_plain_name(name)
    }
}

/// A name that stays inside its folder on every system.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && !name.contains(|mark: char| "/\\:".contains(mark) || mark.is_control())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Spec;
    use crate::pack::Pack;

    fn built_in() -> Manifest {
        Manifest::of(&PackFiles::built_in("ru").unwrap()).unwrap()
    }

    #[test]
    fn gold_comes_after_what_it_is_made_from() {
        let manifest = built_in();
        let chosen = manifest.chosen(&["formulae/gold/".into()]).unwrap();
        let folders: Vec<&str> = chosen.iter().map(|(_, part)| part.folder.as_str()).collect();
        assert_eq!(folders, ["plays/ru", "formulae", "formulae/gold"]);
    }

    #[test]
    fn it_brings_the_data_of_every_built_in_recipe() {
        let manifest = built_in();
        let is_brought = |path: &str| {
            manifest.parts().any(|(_, part)| {
                match path.strip_prefix(&format!("{}/", part.folder)) {
                    Some(name) => part.holds(name),
                    None => Path::new(&part.folder).starts_with(path),
                }
            })
        };
        for language in PackFiles::built_in("ru").unwrap().languages() {
            let pack = Pack::built_in(&language).unwrap();
            for spec in Spec::all(&pack) {
                let outside =
                    spec.recipe.corpus.iter().chain(spec.recipe.list.iter().map(|list| &list.path));
                let sources = spec
                    .data()
                    .iter()
                    .filter(|source| !source.in_pack && source.labelled_by.is_none());
                for path in sources.map(|source| &source.path).chain(outside) {
                    assert!(is_brought(path), "{language} {}: {path}", spec.task_name);
                }
            }
        }
    }
}
