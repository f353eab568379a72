//! `parse`

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::analysis::parser::{Parser, read_for_parsing};
use crate::error::Result;
use crate::formats::speech::Source;
use crate::formats::speech::conllu::{Conllu, is_conllu};
use crate::formats::trees::jsonl::restore_typed_text;
use crate::formats::trees::{TreeFormat, write_tree};
use crate::model::Reader;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::input::{Inputs, Written};
use super::output::{PerInput, for_each_input, format_of};
use super::overwrite::Force;
use super::read::note_left_out;
use super::terminal::{note_other_language, say};
use super::{Common, Outcome};

#[derive(Clone, Copy)]
enum Format {
    Tree(TreeFormat),
    Conllu,
}

impl Format {
    fn extension(self) -> &'static str {
        if let Self::Tree(format) = self { format.extension() } else { "conllu" }
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
            TreeFormat::value_variants()
                .iter()
                .copied()
                .map(Format::Tree)
                .chain([Format::Conllu])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Tree(format) => format.to_possible_value(),
            Self::Conllu => Some(
                PossibleValue::new("conllu")
                    .help("Words with the starts of units and the connectives"),
            ),
        }
    }
}

#[derive(Args)]
pub struct Parse {
    /// Files, folders, or - for standard input. JSON Lines give one text a line
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The text is already cut: one unit a line, and a blank line between paragraphs; a tree; or CoNLL-U
    /// with Seg=B-seg
    #[arg(long)]
    edus: bool,
    /// default, accurate, paper or rules. The first use of accurate downloads an encoder of 1.1 GB
    #[arg(long, short)]
    model: Option<String>,
    /// [default: by the extension of --out, else tree]
    #[arg(long, short)]
    format: Option<Format>,
    /// A folder that gets one file an input; for jsonl, or a single input, it may be a file
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Parse {
    pub(super) fn run(&self, common: &Common) -> Result<Outcome> {
        let out = self.out.as_deref();
        let format = format_of(self.format, out, Format::Tree(TreeFormat::Tree))?;
        let mut inputs = Inputs::list(&self.paths, out, Written::PerInput(format.extension()));
        inputs.by_document = matches!(format, Format::Tree(_));
        if !self.edus
            && inputs
                .paths()
                .any(|path| path.extension().is_some_and(|extension| extension == "edus"))
        {
            say("note: the text is cut into units afresh. To keep the lines of an .edus file as \
                 its units, add `--edus`");
        }
        let pack = common.open()?;
        let (reader, parser) = (Reader::new(&pack)?, Parser::open(&pack, self.model.as_deref())?);
        let of_trees = if let Format::Tree(format) = format { Some(format) } else { None };
        let mut output = PerInput::for_trees(out, self.force, &inputs, of_trees)?;
        let parse = |name: &str, source: Source| {
            let (document, units) = read_for_parsing(&reader, source, self.edus)?;
            note_left_out(name, &document);
            note_other_language(&pack, name, &document.speech.text);
            let Format::Tree(format) = format else {
                return parser.to_conllu(&document, name, units);
            };
            Parser::admit(&document)?;
            let (mut tree, mut written) = (parser.parse(&document, units).tree, String::new());
            if matches!(format, TreeFormat::Jsonl) {
                restore_typed_text(&mut tree, &document);
            }
            write_tree(format, &tree, name, &mut written);
            Ok(written)
        };
        // The documents of a CoNLL-U file go back into one file, but none is context for another.
        let work = |name: &str, source: Source| {
            if of_trees.is_none() && is_conllu(&source.text) {
                let file = Conllu::parse(&source.text)?;
                if file.has_several_documents() {
                    let documents = file.documents().into_iter();
                    return documents.map(|text| parse(name, text.to_owned().into())).collect();
                }
            }
            parse(name, source)
        };
        let tally = for_each_input(inputs, &pack, common.threads(), work, |relative, written| {
            output.write(relative, format.extension(), written.as_bytes())
        })?;
        tally.finish(|| output.finish())
    }
}
