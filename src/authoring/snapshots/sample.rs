//! A sample text, with its gold.

use crate::error::{Error, InFile, Result};
use crate::formats::speech::braces;
use crate::formats::speech::layout::Layout;
use crate::formats::trees::read_gold_tree;
use crate::model::Reader;
use crate::pack::Pack;
use crate::text::Segmentation;
use crate::text::{Document, Span, Tree};

pub(super) struct Sample {
    pub document: Document,
    /// Each with its label: a task's, or the name of the lexicon of connectives.
    pub marks: Vec<(Span, String)>,
    pub tree: Option<(Tree, Segmentation)>,
}

impl Sample {
    /// From `STEM.txt`, and from `STEM.rs3` if there is one.
    pub fn read(reader: &Reader, stem: &str) -> Result<Self> {
        let (files, text_path, tree_path) =
            (&reader.pack.files, format!("{stem}.txt"), format!("{stem}.rs3"));
        let mut sample = Self::of_text(reader, &files.read_text(&text_path)?).in_file(text_path)?;
        if files.exists(&tree_path) {
            sample.tree = Some(
                gold_tree(&sample.document, &files.read_text(&tree_path)?).in_file(tree_path)?,
            );
        }
        Ok(sample)
    }

    fn of_text(reader: &Reader, text: &str) -> Result<Self> {
        let marked = braces::read(text)?;
        let (document, known) = (reader.read(marked.text, Layout::Auto)?, gold_labels(reader.pack));
        let first_task =
            reader.pack.marking_tasks().map(|(_, task)| task).find(|task| task.lexicon.is_some());
        let signals =
            first_task.map(|task| task.signals(&reader.pack.settings)).unwrap_or_default();
        let place = |mark: braces::Mark| {
            let label = match &mark.label {
                Some(signal) if signals.contains(&signal) => known.first(),
                Some(label) => known.iter().find(|known| **known == label),
                None => known.first(),
            };
            let unknown = || {
                let labels: String = known.iter().map(|label| format!(" |{label}")).collect();
                Error::Input(format!(
                    "line {}: a mark should end in one of these labels:{labels}",
                    mark.line
                ))
            };
            Ok((
                document.core(document.span_of_source(mark.bytes.clone())),
                (*label.ok_or_else(unknown)?).clone(),
            ))
        };
        let marks = marked.marks.into_iter().map(place).collect::<Result<_>>()?;
        Ok(Self { document, marks, tree: None })
    }
}

/// A mark with no label has the first.
fn gold_labels(pack: &Pack) -> Vec<&String> {
    let mut tasks: Vec<_> = pack.marking_tasks().map(|(_, task)| task).collect();
    tasks.sort_by_key(|task| task.lexicon.is_none());
    tasks
        .into_iter()
        .flat_map(|task| &task.labels)
        .chain(&pack.settings.relations.lexicon)
        .collect()
}

/// The tree's units are laid over the text letter by letter, since the two may be spaced and
/// punctuated differently.
fn gold_tree(document: &Document, rs3: &str) -> Result<(Tree, Segmentation)> {
    let tree = read_gold_tree(rs3)?.tree;
    let speech = &document.speech.text;
    let mut letters =
        speech.char_indices().filter(|(_, letter)| letter.is_alphanumeric()).peekable();
    let mut starts = Vec::new();
    for unit in &tree.units {
        let start = letters.peek().map_or(speech.len(), |(at, _)| *at);
        starts.push(document.span_of(start..speech.len()).start);
        let mut own = unit.text.chars().filter(|letter| letter.is_alphanumeric());
        if !own.all(|letter| letters.next().is_some_and(|(_, same)| same == letter)) {
            return Err(Error::Input(format!(
                "its unit “{}” differs from the sample's text",
                unit.text.trim()
            )));
        }
    }
    if letters.next().is_some() {
        return Err(Error::Input("it ends before the sample's text does".into()));
    }
    Ok((tree, Segmentation::new(starts, document)))
}
