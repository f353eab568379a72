//! `trees list`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;

use crate::analysis::frequencies::Frequencies;
use crate::analysis::treebank::nodes::{
    NODE_COLUMNS, NODE_FIELDS, NodeFilter, NodeFinder, NodePart,
};
use crate::analysis::treebank::note_of_repairs;
use crate::cli::counting::Counting;
use crate::cli::idle::refuse_options;
use crate::cli::input::{Inputs, Written};
use crate::cli::output::for_each_input;
use crate::cli::table::{TableOutput, TableWriter, write_table};
use crate::cli::terminal::{note_other_language, say};
use crate::cli::{Common, Outcome};
use crate::error::Result;
use crate::formats::speech::Source;
use crate::model::Reader;

const FRAGMENT_UNITS: usize = 10;

#[derive(Args)]
pub struct List {
    /// Files or folders of rs3, rs4, dis or ritor's JSON Lines, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only the nodes with one of these relations or classes, with commas between
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    relation: Vec<String>,
    /// Only the nodes that this connective signals. Repeat it for more
    #[arg(long, value_name = "WORDS")]
    signal: Vec<String>,
    /// Only the nodes that hold a match of this pattern of the rule language
    #[arg(long)]
    pattern: Option<String>,
    /// Where the pattern must match
    #[arg(long, value_enum, default_value_t, requires = "pattern")]
    within: NodePart,
    /// The model that finds signals where a file marks none; lexicon lets cues count too
    #[arg(long, short)]
    model: Option<String>,
    #[command(flatten)]
    counting: Counting,
    /// With --by: say which signals are characteristic of each group
    #[arg(long, short, requires = "by")]
    unique: bool,
    #[command(flatten)]
    output: TableOutput,
}

impl List {
    pub fn run(&self, common: &Common) -> Result<Outcome> {
        let is_idle = self.counting.metadata.is_some() && self.counting.by.is_empty();
        refuse_options(&[("--metadata", is_idle)], "its fields are for `--by`")?;
        let pack = common.open()?;
        let filter = NodeFilter {
            relations: self.relation.clone(),
            signals: self.signal.clone(),
            pattern: self.pattern.clone(),
            within: self.within,
        };
        let finder = NodeFinder::new(&pack, &filter, self.model.as_deref())?;
        let (reader, metadata) = (Reader::new(&pack)?, self.counting.added_metadata(&pack)?);
        let grouping = self.counting.grouping(&NODE_FIELDS, self.unique)?;
        let inputs = Inputs::of_trees(&self.paths, None, Written::Nothing);
        let read = inputs.paths().chain(self.counting.metadata.as_deref());
        let (format, mut stream) = self.output.open("nodes", read)?;
        let repairs = AtomicUsize::new(0);
        let find = |name: &str, mut source: Source| {
            metadata.add_to(name, &mut source);
            let nodes = finder.find(&reader, &source)?;
            repairs.fetch_add(nodes.repairs, Ordering::Relaxed);
            // A treebank's fragment may well be a foreign name alone.
            if nodes.tree.units.len() > FRAGMENT_UNITS {
                note_other_language(&pack, name, &nodes.document.speech.text);
            }
            let relations: BTreeSet<String> =
                nodes.tree.nodes.iter().map(|node| node.relation.clone()).collect();
            Result::Ok((nodes, relations))
        };
        let (threads, mut relations, mut found) = (common.threads(), BTreeSet::new(), 0);
        let counts = if let Some(grouping) = &grouping {
            let mut all = Frequencies::none(grouping);
            let work = |name: &str, source: Source| {
                let (nodes, relations) = find(name, source)?;
                let hits = nodes.hits();
                Ok((
                    Frequencies::of_text(grouping, name, &nodes.document, &hits),
                    hits.len(),
                    relations,
                ))
            };
            let counts = for_each_input(inputs, &pack, threads, work, |_, (own, count, names)| {
                relations.extend(names);
                found += count;
                all.merge(own)
            })?;
            if counts.done > 0 {
                write_table(format, &self.counting.title("Nodes"), all.table()?, &mut stream)?;
            }
            counts
        } else {
            let mut writer = TableWriter::new(format, &NODE_COLUMNS, &mut stream)?;
            let work = |name: &str, source: Source| {
                find(name, source).map(|(nodes, relations)| (nodes.rows(name), relations))
            };
            let counts = for_each_input(inputs, &pack, threads, work, |_, (rows, names)| {
                relations.extend(names);
                found += rows.len();
                rows.into_iter().try_for_each(|row| writer.row(row))
            })?;
            if counts.done > 0 {
                writer.finish("Nodes")?;
            }
            counts
        };
        if let Some(note) = note_of_repairs(repairs.into_inner()) {
            say(&format!("note: {note}"));
        }
        if found == 0 && !self.relation.is_empty() && !relations.is_empty() {
            let names = Vec::from_iter(relations).join(", ");
            say(&format!("note: no node is found. The relations of these trees are: {names}"));
        }
        counts.finish(|| stream.finish())
    }
}
