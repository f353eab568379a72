//! `run` for a task that learns pairs: DISRPT's `.rels` with their labels filled in.

use std::path::Path;

use super::Outcome;
use super::input::Inputs;
use super::output::{PerInput, for_each_input};
use super::overwrite::Force;
use crate::analysis::pairs::label_pairs;
use crate::error::{Error, Result};
use crate::formats::speech::Source;
use crate::model::{Model, Reader};

pub const EXTENSION: &str = "rels";

pub(super) fn run(
    model: &Model,
    inputs: Inputs,
    out: Option<&Path>,
    force: Force,
) -> Result<Outcome> {
    if out.is_none() && inputs.len() > 1 {
        return Err(Error::Call("each input gets its own .rels file: add `--out FOLDER`".into()));
    }
    let pack = model.spec.pack;
    let (reader, mut output) =
        (Reader::new(pack)?, PerInput::open(out, force, &inputs, EXTENSION)?);
    let work = |_: &str, source: Source| label_pairs(&reader, model, &source.text);
    // The rows of one file keep every thread busy.
    let counts = for_each_input(inputs, pack, 1, work, |relative, labelled| {
        output.write(relative, EXTENSION, labelled.as_bytes())
    })?;
    counts.finish(|| output.finish())
}
