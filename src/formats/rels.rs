//! DISRPT's `.rels`: a table with two units and their relation in each row.

use std::ops::Range;

use super::ReadError;
use crate::text::{Nuclearity, Tree, TreeNode, TreeUnit};

const GAP: &str = "<*>";

pub fn is_rels(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').starts_with("doc\tunit1_toks")
}

pub struct RelsRow<'a> {
    pub document: &'a str,
    /// The two units under one node. Its nuclearity is the row's direction, and its relation the
    /// row's label, which may be empty.
    pub tree: Tree,
    pub line: usize,
    /// The bytes of the label in the file.
    label: Range<usize>,
}

pub fn read_rels(source: &str) -> Result<Vec<RelsRow<'_>>, ReadError> {
    let mistake = |line: usize, cause: String| ReadError::Rels { line, cause };
    if !is_rels(source) {
        return Err(mistake(1, "the header does not open with `doc` and `unit1_toks`".into()));
    }
    let mut lines = (1..).zip(source.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Vec<&str> = lines.next().map_or("", |(_, line)| line).split('\t').collect();
    let column = |name: &str| {
        let found = header.iter().position(|own| own.trim() == name);
        found.ok_or_else(|| mistake(1, format!("there is no column `{name}`")))
    };
    let (direction, label) = (column("dir")?, column("label")?);
    let tokens = [column("unit1_toks")?, column("unit2_toks")?];
    let sentences = [column("s1_toks")?, column("s2_toks")?];
    // The earlier years' files have only the tokenised text.
    let texts = [
        column("u1_raw").or_else(|_| column("unit1_txt"))?,
        column("u2_raw").or_else(|_| column("unit2_txt"))?,
    ];
    let mut rows = Vec::new();
    for (line, text) in lines {
        let cells: Vec<&str> = text.split('\t').collect();
        if cells.len() != header.len() {
            let cause = format!("it has {} columns, and the header {}", cells.len(), header.len());
            return Err(mistake(line, cause));
        }
        let nuclearity = match cells[direction].trim() {
            "1>2" => Nuclearity::SN,
            "1<2" => Nuclearity::NS,
            other => return Err(mistake(line, format!("`dir` is 1>2 or 1<2, and not `{other}`"))),
        };
        let mut units = texts.map(|column| TreeUnit {
            text: cells[column].replace(GAP, " "),
            line,
            ..TreeUnit::default()
        });
        // Features can tell units that lie apart only by a paragraph between them.
        units[1].opens_paragraph = cells[sentences[0]] != cells[sentences[1]]
            && !are_adjacent(cells[tokens[0]], cells[tokens[1]]);
        let name = cells[label].trim();
        let node = TreeNode::new(0, 0, 1, nuclearity, if name == "_" { "" } else { name });
        let start = cells[label].as_ptr().addr() - source.as_ptr().addr();
        rows.push(RelsRow {
            document: cells[0],
            tree: Tree { units: units.into(), nodes: vec![node] },
            line,
            label: start..start + cells[label].len(),
        });
    }
    Ok(rows)
}

/// Of two lists of ranges, such as `1-11,14` and `15-19`.
fn are_adjacent(first: &str, second: &str) -> bool {
    let number = |text: Option<&str>| text?.trim().parse::<usize>().ok()?.checked_add(1);
    let end = number(first.rsplit([',', '-']).next());
    let start = number(second.split([',', '-']).next());
    end.zip(start).is_some_and(|(end, start)| end.abs_diff(start) == 1)
}

/// The file with each row's label replaced, and all else as it was.
pub fn with_labels(source: &str, rows: &[RelsRow], labels: &[&str]) -> String {
    let (mut out, mut copied) = (String::with_capacity(source.len()), 0);
    for (row, label) in rows.iter().zip(labels) {
        out.extend([&source[copied..row.label.start], label]);
        copied = row.label.end;
    }
    out + &source[copied..]
}
