//! `vectors`

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use crate::error::InFile;
use crate::error::{Error, Result};
use crate::text::Vectors;
use clap::Args;

use super::output::Stream;
use super::overwrite::{Force, OutputShape};
use super::{Common, Outcome};

#[derive(Args)]
pub struct Compact {
    /// word2vec or fastText vectors: text, or word2vec's .bin
    file: PathBuf,
    /// The file to write; its name ends in .vectors
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Compact {
    pub(super) fn run(&self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let mut out =
            Stream::open(Some(&self.out), self.force, OutputShape::Any, [self.file.as_path()])?;
        let file = BufReader::new(File::open(&self.file).in_file(&self.file)?);
        let is_binary = self.file.extension().is_some_and(|extension| extension == "bin");
        let vectors = Vectors::read_word2vec(file, is_binary, &pack.program.language.spelling);
        let vectors =
            vectors.map_err(|error| Error::Input(error.to_string()).in_file(&self.file))?;
        out.write_all(vectors.as_bytes())?;
        out.finish().map(|()| Outcome::Success)
    }
}
