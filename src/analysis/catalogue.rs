//! A user's table of metadata, with a row for each file.

use std::path::Path;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::EncodingHint;
use crate::formats::speech::Source;
use crate::formats::tables::read_table_with;
use crate::text::{Field, Metadata};

/// By the name that a row gives its file.
pub struct Catalogue(FxHashMap<String, Metadata>);

impl Catalogue {
    /// The files are named in the column `file`, or else in the first.
    pub fn read(path: &Path, hint: &EncodingHint) -> Result<Self> {
        let table = read_table_with(path, hint).in_file(path)?;
        let header = table.find_header(&["file"]);
        let top = header.as_ref().map_or(0, |header| header.row);
        let key = header.and_then(|header| header.column("file")).unwrap_or(0);
        let refuse = |problem: String| Err(Error::Input(problem).in_file(path));
        let Some(names) = table.rows.get(top).filter(|names| names.cells.len() > 1) else {
            return refuse("it needs a column `file`, and a column for each field".into());
        };
        let mut rows = FxHashMap::default();
        for row in &table.rows[top + 1..] {
            let mut fields = Vec::new();
            for (column, name) in names.cells.iter().enumerate() {
                if column != key && !name.trim().is_empty() {
                    fields.push(Field::guessed(name, row.cell(column)));
                }
            }
            let (file, metadata) = (normal_name(row.cell(key)), Metadata::new(fields));
            let earlier = rows.insert(file.clone(), metadata.clone());
            if !file.is_empty() && earlier.is_some_and(|earlier| earlier != metadata) {
                return refuse(format!("line {}: `{file}` has another row above", row.line));
            }
        }
        // A whole path, as another machine has it, still names its file, unless another ends alike.
        let mut by_name: FxHashMap<String, Vec<&Metadata>> = FxHashMap::default();
        for (path, metadata) in
            rows.iter().filter(|(path, _)| path.starts_with('/') || path.contains(":/"))
        {
            by_name
                .entry(path.rsplit('/').next().unwrap_or(path).to_owned())
                .or_default()
                .push(metadata);
        }
        let only = by_name.into_iter().filter(|(_, all)| all.len() == 1);
        let mut all = FxHashMap::from_iter(only.map(|(name, all)| (name, all[0].clone())));
        all.extend(rows);
        Ok(Self(all))
    }

    /// Gives a text the fields of its row, which outrank its own. Says whether it has a row.
    pub fn describe(&self, file: &str, source: &mut Source) -> bool {
        let Some(fields) = self.of(file) else { return false };
        source.metadata = fields.or(&source.metadata);
        true
    }

    /// The row that names the most of a file's path, with or without its extension.
    fn of(&self, file: &str) -> Option<&Metadata> {
        let path = normal_name(file);
        let mut rest = path.as_str();
        loop {
            let stem = rest.rsplit_once('.').map_or(rest, |(stem, _)| stem);
            // A spreadsheet takes `007` for a number.
            let number = stem.parse::<u64>().map(|number| number.to_string()).unwrap_or_default();
            if let Some(found) = [rest, stem, &number]
                .into_iter()
                .filter(|name| !name.is_empty())
                .find_map(|name| self.0.get(name))
            {
                return Some(found);
            }
            rest = rest.split_once('/')?.1;
        }
    }
}

/// Systems differ in their separators, in how they compose letters, and in whether case counts.
fn normal_name(name: &str) -> String {
    let name = name.trim().replace('\\', "/");
    name.trim_start_matches("./").nfc().flat_map(char::to_lowercase).collect()
}
