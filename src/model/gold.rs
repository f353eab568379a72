//! Labelled documents, read from the files that a recipe names.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::reader::Reader;
use super::spec::Spec;
use crate::error::{Error, InFile, Result};
use crate::formats::braces::{self, Marked};
use crate::formats::conllu::{Conllu, is_conllu, universal_parts};
use crate::formats::decode::read_text;
use crate::formats::folder::files_under;
use crate::formats::layout::Layout;
use crate::formats::rs3::{Repair, paragraphs_from_text, read_rs3};
use crate::formats::table::read_table;
use crate::pack::{BACKGROUND, DataSource, Learns};
use crate::text::{Document, Span, Tree};

pub struct Gold {
    pub path: PathBuf,
    /// Files of one document share this, and folds keep them together.
    pub document_name: String,
    pub document: Document,
    pub weight: f32,
    pub scored: bool,
    /// In text order.
    pub marks: Vec<GoldMark>,
    pub tree: Option<GoldTree>,
    /// Each token's class, for a tagger.
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GoldMark {
    /// Without the punctuation at its edges. Empty if the mark is not on speech.
    pub span: Span,
    /// The number of its label among the task's.
    pub label: usize,
}

pub struct GoldTree {
    pub tree: Tree,
    /// The first token of each unit.
    pub unit_starts: Vec<u32>,
    pub repairs: Vec<Repair>,
}

impl Gold {
    pub fn has_mark(&self, span: Span, label: usize) -> bool {
        self.marks.binary_search_by_key(&(span, label), |own| (own.span, own.label)).is_ok()
    }

    pub fn unlabelled(document: Document) -> Self {
        Self {
            path: PathBuf::new(),
            document_name: String::new(),
            document,
            weight: 1.0,
            scored: true,
            marks: Vec::new(),
            tree: None,
            tags: Vec::new(),
        }
    }

    /// From a text whose marks have been taken out.
    pub fn of_marks(reader: &Reader, marked: Marked, labels: &[String]) -> Result<Self> {
        let document = reader.read(marked.text, Layout::Auto)?;
        let mark = |mark: &braces::Mark| {
            let label = match &mark.label {
                None if labels.len() == 1 => Some(0),
                label => labels.iter().position(|known| Some(known) == label.as_ref()),
            };
            let unknown = || {
                Error::Input(format!(
                    "line {}: a mark should end in one of these labels: |{}",
                    mark.line,
                    labels.join(", |")
                ))
            };
            Ok(GoldMark {
                span: document.core(document.span_of_source(mark.bytes.clone())),
                label: label.ok_or_else(unknown)?,
            })
        };
        let mut marks = marked.marks.iter().map(mark).collect::<Result<Vec<_>>>()?;
        marks.sort();
        Ok(Self { marks, ..Self::unlabelled(document) })
    }

    pub fn of_tree(reader: &Reader, tree: Tree, repairs: Vec<Repair>) -> Result<Self> {
        let (text, units) = tree.plain_text();
        let document = reader.read_plain(text, Layout::Prose);
        let unit_starts = units.into_iter().map(|bytes| document.span_of_source(bytes).start).collect();
        Ok(Self { tree: Some(GoldTree { tree, unit_starts, repairs }), ..Self::unlabelled(document) })
    }

    /// Counts, in the tokens of the document, units `first` to `last` of its tree.
    pub fn span_of_units(&self, first: usize, last: usize) -> Span {
        let start = |unit: usize| {
            self.tree.as_ref().and_then(|gold| gold.unit_starts.get(unit).copied()).unwrap_or(self.document.whole().end)
        };
        Span::new(start(first), start(last + 1))
    }
}

/// Reads every file of the sources, whose paths are from `data`.
pub fn load_gold(spec: &Spec, sources: &[DataSource], data: &Path) -> Result<Vec<Gold>> {
    let reader =
        if spec.task.learns == Learns::Tags { Reader::without_tagger(spec.pack) } else { Reader::new(spec.pack)? };
    let mut files = Vec::new();
    for source in sources {
        let root = data.join(&source.path);
        if !root.exists() {
            let hint = "`ritor data get` brings the public corpora, and `--data` names another folder";
            return Err(Error::Input(format!("there is no such training data. {hint}")).in_file(root));
        }
        let before = files.len();
        for path in files_under(&root) {
            let path = path.in_file(&root)?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let positions =
                source.positions.as_ref().map(|folder| spec.pack.files.on_disk(&format!("{folder}/{stem}.tsv")));
            if positions.as_deref().is_none_or(Path::exists)
                && (source.only.is_empty() || source.only.iter().any(|start| stem.starts_with(start)))
            {
                files.push((source, path, stem, positions));
            }
        }
        if files.len() == before {
            let lacking =
                source.positions.as_ref().map(|folder| format!(" with positions in {folder}")).unwrap_or_default();
            return Err(Error::Input(format!("it holds no file to learn from{lacking}")).in_file(root));
        }
    }
    let read = |(source, path, stem, positions): (&DataSource, PathBuf, String, Option<PathBuf>)| {
        let paragraphs = source.paragraphs.as_ref().map(|folder| data.join(folder).join(format!("{stem}.txt")));
        let golds = read_file(spec, &reader, &path, positions.as_deref(), paragraphs.as_deref()).in_file(&path)?;
        let name = source.document_ends_at.as_ref().and_then(|end| stem.split(end.as_str()).next()).unwrap_or(&stem);
        let many = golds.len() > 1;
        let place = |(index, gold): (usize, Gold)| {
            let document_name = if many { format!("{name} {index}") } else { name.to_owned() };
            Gold { path: path.clone(), document_name, weight: source.weight, scored: source.scored, ..gold }
        };
        Ok(golds.into_iter().enumerate().map(place).collect::<Vec<_>>())
    };
    let all: Vec<Result<Vec<Gold>>> = files.into_par_iter().map(read).collect();
    Ok(all.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn read_file(
    spec: &Spec,
    reader: &Reader,
    path: &Path,
    positions: Option<&Path>,
    paragraphs: Option<&Path>,
) -> Result<Vec<Gold>> {
    let text = read_text(path)?;
    Ok(vec![match (spec.task.learns, positions) {
        (Learns::Marks, None) => Gold::of_marks(reader, braces::read(&text)?, &spec.task.labels)?,
        (Learns::Marks, Some(table)) => {
            Gold::of_marks(reader, with_positions(text, table).in_file(table)?, &spec.task.labels)?
        }
        (Learns::Tags, _) => return read_tags(spec, &text),
        _ => {
            let mut read = read_rs3(&text)?;
            if let Some(path) = paragraphs.filter(|path| path.exists()) {
                paragraphs_from_text(&mut read.tree, &read_text(path).in_file(path)?);
            }
            Gold::of_tree(reader, read.tree, read.repairs)?
        }
    }])
}

/// The documents of a treebank. A token's class is its declared tags, with spaces between them.
fn read_tags(spec: &Spec, text: &str) -> Result<Vec<Gold>> {
    let language = &spec.pack.program.language;
    if !is_conllu(text) {
        return Err(Error::Input("a tagger learns from CoNLL-U, and this is not".into()));
    } else if universal_parts(&language.tags) == 0 {
        let hint = "add `import common/universal` to a rule file";
        return Err(Error::Input(format!("the pack does not declare the treebank's parts of speech: {hint}")));
    }
    let whole = Conllu::parse(text)?;
    let class = |tags| if tags == 0 { BACKGROUND.to_owned() } else { language.tags.describe(tags).replace(',', " ") };
    let mut classes = whole.tags(&language.tags)?.into_iter().map(class);
    let gold = |part| {
        let document = Conllu::parse(part)?.untagged_document(language);
        let tags = classes.by_ref().take(document.whole().len() as usize).collect();
        Ok(Gold { tags, ..Gold::unlabelled(document) })
    };
    whole.documents().into_iter().map(gold).collect()
}

/// Marks from a table of `start` and `end` offsets in characters, and perhaps `label`.
fn with_positions(text: String, table: &Path) -> Result<Marked> {
    let table = read_table(table)?;
    let header = table
        .find_header(&["start", "end"])
        .ok_or_else(|| Error::Input("it needs the columns `start` and `end`".into()))?;
    let offsets: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let mut marks = Vec::new();
    for row in &table.rows[header.row + 1..] {
        let cell = |name| header.column(name).map(|column| row.cell(column).trim());
        let offset = |name| offsets.get(cell(name)?.parse::<usize>().ok()?).copied();
        let bytes: Option<Range<usize>> =
            offset("start").zip(offset("end")).map(|(start, end)| start..end).filter(|bytes| !bytes.is_empty());
        let bytes =
            bytes.ok_or_else(|| Error::Input(format!("line {}: these are not offsets in the text", row.line)))?;
        marks.push(braces::Mark { bytes, label: cell("label").map(str::to_owned), line: row.line });
    }
    Ok(Marked { text, marks })
}
