//! Labels the pairs of units in a `.rels` file.

use rayon::prelude::*;

use crate::engine::{Focus, Pair, Scan};
use crate::error::Result;
use crate::formats::rels::{RelsRow, read_rels, with_labels};
use crate::model::{Model, Reader};

/// The file again, with the model's answers as its labels.
pub fn label_pairs(reader: &Reader, model: &Model, source: &str) -> Result<String> {
    let rows = read_rels(source)?;
    let label = |row: &RelsRow| {
        let (document, units) = reader.read_tree(&row.tree);
        let pair = Pair { left: units.unit(0).into(), right: units.unit(1).into() };
        let mut scan = Scan::new(&reader.pack.program, &document);
        scan.units = units;
        scan.given_nuclearity = Some(row.tree.nodes[0].nuclearity);
        model.classes[model.decide(&scan, Focus::Pair(pair)).class].relation()
    };
    let labels: Vec<&str> = rows.par_iter().map(label).collect();
    Ok(with_labels(source, &rows, &labels))
}
