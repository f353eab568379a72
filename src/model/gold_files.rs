//! Reads the files of gold that a recipe names.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::disrpt;
use super::gold::Gold;
use super::positions::PositionTables;
use super::positions::Positions;
use super::reader::Reader;
use super::shapes::tags::read_treebank;
use super::spec::Spec;
use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::files::decode::read_text;
use crate::formats::files::folder::files_under;
use crate::formats::rels::is_rels;
use crate::formats::speech::braces;
use crate::formats::speech::conllu::is_conllu;
use crate::formats::trees::rs3::paragraphs_from_text;
use crate::formats::trees::{holds_tree, read_gold_tree};
use crate::pack::GoldKind;
use crate::pack::{DataSource, PackFiles};

/// One file of a source.
struct GoldFile<'a> {
    source: &'a DataSource,
    /// From the pack's root, if the source is in the pack.
    path: PathBuf,
    stem: String,
    positions: Option<Positions>,
}

/// Reads every file of the sources, whose paths are from `data`.
pub fn load_gold(spec: &Spec, sources: &[DataSource], data: &Path) -> Result<Vec<Gold>> {
    let reader = if spec.task.is_tagger() {
        Reader::without_tagger(spec.pack)
    } else {
        Reader::new(spec.pack)?
    };
    let mut files = Vec::new();
    for source in sources.iter().filter(|source| source.labelled_by.is_none()) {
        files.extend(list(source, &spec.pack.files, data)?);
    }
    let all: Vec<Result<Vec<Gold>>> =
        files.par_iter().map(|file| file.read(spec, &reader, data).in_file(&file.path)).collect();
    Ok(all.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

impl DataSource {
    /// Whether a file under its path is one of its own.
    pub fn takes(&self, file: &Path) -> bool {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        self.only.is_empty() || self.only.iter().any(|start| stem.starts_with(start))
    }

    /// Whether its files can be read, with `data` as the data folder.
    pub fn is_at_hand(&self, data: &Path) -> bool {
        let path = data.join(&self.path);
        let is_empty = || self.labelled_by.is_some() && files_under(&path).next().is_none();
        self.in_pack || path.exists() && !is_empty()
    }
}

fn list<'a>(source: &'a DataSource, pack: &PackFiles, data: &Path) -> Result<Vec<GoldFile<'a>>> {
    let root = if source.in_pack { PathBuf::from(&source.path) } else { data.join(&source.path) };
    if !source.is_at_hand(data) {
        let hint = "`ritor data get` brings the public corpora, and `--data` names another folder";
        return Err(Error::Input(format!("there is no such training data. {hint}")).in_file(root));
    }
    let paths: Vec<PathBuf> = if source.in_pack {
        pack.files_under(&source.path).into_iter().map(PathBuf::from).collect()
    } else {
        files_under(&root).collect::<Result<_, _>>().in_file(&root)?
    };
    let mut tables =
        source.positions.as_ref().map(|place| PositionTables::open(pack, place)).transpose()?;
    let mut files = Vec::new();
    for path in paths {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !source.takes(&path) {
            continue;
        }
        let positions = match &mut tables {
            Some(tables) => tables.take(&stem)?,
            None => None,
        };
        if positions.is_some() || tables.is_none() {
            files.push(GoldFile { source, path, stem, positions });
        }
    }
    if files.is_empty() {
        let lacking = source
            .positions
            .as_ref()
            .map(|folder| format!(" with positions in {folder}"))
            .unwrap_or_default();
        return Err(Error::Input(format!("it holds no file to learn from{lacking}")).in_file(root));
    }
    Ok(files)
}

impl GoldFile<'_> {
    /// Its documents, named and weighed as its source says.
    fn read(&self, spec: &Spec, reader: &Reader, data: &Path) -> Result<Vec<Gold>> {
        let source = self.source;
        let mut golds = self.documents(spec, reader, data)?;
        let name =
            source.document_ends_at.as_ref().and_then(|end| self.stem.split(end.as_str()).next());
        let (name, many) = (name.unwrap_or(&self.stem), golds.len() > 1);
        for (index, gold) in golds.iter_mut().enumerate() {
            if gold.document_name.is_empty() {
                gold.document_name = if many { format!("{name} {index}") } else { name.to_owned() };
            }
            gold.is_marked |= self.positions.is_some();
            gold.path = self.path.clone();
            gold.weight = source.weight;
            gold.scored = source.scored;
        }
        Ok(golds)
    }

    fn documents(&self, spec: &Spec, reader: &Reader, data: &Path) -> Result<Vec<Gold>> {
        let pack = &spec.pack.files;
        let text = if self.source.in_pack {
            pack.read_text(&self.path.to_string_lossy())?
        } else {
            read_text(&self.path)?
        };
        match spec.task.gold_kind() {
            GoldKind::Marks
                if is_conllu(&text) && self.positions.is_none() && !text.contains("{{") =>
            {
                disrpt::connectives(reader, &text)
            }
            GoldKind::Trees if is_conllu(&text) => disrpt::units(spec, reader, &text),
            GoldKind::Trees if is_rels(&text) => Err(Error::Input(
                "a .rels file holds no trees: give it to a task that has `learns: pairs`".into(),
            )),
            GoldKind::Pairs => disrpt::labelled_pairs(reader, &text),
            GoldKind::Marks => {
                let marked = match &self.positions {
                    Some(positions) if holds_tree(&text) => {
                        positions.place(read_gold_tree(&text)?.tree.plain_text().0)?
                    }
                    Some(positions) => positions.place(text)?,
                    None => braces::read(&text)?,
                };
                Ok(vec![Gold::of_marks(reader, marked, &spec.mark_labels())?])
            }
            GoldKind::Tags => read_treebank(spec, &text),
            GoldKind::Trees => {
                let mut read = read_gold_tree(&text)?;
                if let Some(folder) = &self.source.paragraphs {
                    let path = data.join(folder).join(format!("{}.txt", self.stem));
                    if path.exists() {
                        paragraphs_from_text(&mut read.tree, &read_text(&path).in_file(&path)?);
                    }
                }
                Ok(vec![Gold::of_tree(reader, read.tree, read.repairs)?])
            }
        }
    }
}
