//! `trees convert`

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;

use crate::cli::input::{Inputs, Written};
use crate::cli::output::{PerInput, for_each_input, format_of};
use crate::cli::overwrite::Force;
use crate::cli::terminal::say;
use crate::cli::{Common, Outcome};
use crate::error::Result;
use crate::formats::speech::Source;
use crate::formats::trees::{TreeFormat, losses, read_tree, write_tree};

#[derive(Args)]
pub struct Convert {
    /// Files or folders of rs3, rs4, dis or ritor's JSON Lines, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// [default: by the extension of --out, else tree]
    #[arg(long, short)]
    format: Option<TreeFormat>,
    /// A folder that gets one file a tree; for jsonl, or a single tree, it may be a file
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Convert {
    pub fn run(&self, common: &Common) -> Result<Outcome> {
        let out = self.out.as_deref();
        let format = format_of(self.format, out, TreeFormat::Tree)?;
        let inputs = Inputs::of_trees(&self.paths, out, Written::PerInput(format.extension()));
        let mut output = PerInput::for_trees(out, self.force, &inputs, Some(format))?;
        let work = |name: &str, source: Source| {
            let read = read_tree(&source.text, format.spacing())?;
            let mut changes = Vec::new();
            for repair in &read.repairs {
                changes.push((repair.kind.to_string(), 1, format!("{name}:{}", repair.line)));
            }
            for (loss, count) in losses(&read.tree, format) {
                changes.push((loss.to_owned(), count, name.to_owned()));
            }
            let mut written = String::new();
            write_tree(format, &read.tree, name, &mut written);
            Ok((written, changes))
        };
        // By kind: how many, and where the first is.
        let mut all: BTreeMap<String, (usize, String)> = BTreeMap::new();
        let pack = common.open()?;
        let counts = for_each_input(
            inputs,
            &pack,
            common.threads(),
            work,
            |relative, (written, changes)| {
                for (kind, count, place) in changes {
                    all.entry(kind).or_insert((0, place)).0 += count;
                }
                output.write(relative, format.extension(), written.as_bytes())
            },
        )?;
        let outcome = counts.finish(|| output.finish())?;
        for (kind, (count, first)) in all {
            say(&format!("note: {count} × {kind}; the first is in {first}"));
        }
        Ok(outcome)
    }
}
