//! Makes a part's files from its source's.

use std::io::{self, Cursor};
use std::path::Path;

use rayon::prelude::*;
use zip::ZipArchive;

use super::manifest::{Archive, Gold, Make, Part, Source, Table};
use super::marks;
use super::{Allowance, Fetcher, Files, sha256, verify};
use crate::error::{InFile, Result};
use crate::formats::files::decode::{decode, read_text};
use crate::formats::speech::braces;
use crate::formats::speech::tei_text::play_as_text;
use crate::formats::tables::{self, read_table};
use crate::lists::review::place_table;
use crate::pack::Pack;

impl Fetcher {
    pub(super) fn make(
        &mut self,
        source: &Source,
        part: &Part,
        on_file: &(dyn Fn() + Sync),
    ) -> Result<Files> {
        let fetched = self.fetched(part);
        match &part.make {
            Make::Files(folder) => self.named_files(source, part, folder, on_file),
            Make::Marked(marked) => {
                marks::placed(self.named_files(source, part, &marked.texts, on_file)?, marked)
            }
            Make::Connectives(path) => {
                let bytes =
                    self.origin.read(&address(source, path), &fetched, &Allowance::default())?;
                marks::of_conllu(&decode(&bytes).in_file(path)?, part).in_file(path)
            }
            Make::Archive(archive) => {
                let bytes = self.pinned(source, &archive.path, &archive.sha256, &fetched)?;
                unpack(bytes, archive, part, &Allowance::default()).in_file(&archive.path)
            }
            Make::Table(table) => {
                let text = decode(self.pinned(source, &table.path, &table.sha256, &fetched)?)
                    .in_file(&table.path)?;
                Ok(part
                    .names
                    .iter()
                    .map(|stem| (part.file_name(stem), cut(&text, table).into_bytes()))
                    .collect())
            }
            Make::Gold(gold) => place(gold, part, &self.folder),
        }
    }

    fn named_files(
        &self,
        source: &Source,
        part: &Part,
        folder: &str,
        on_file: &(dyn Fn() + Sync),
    ) -> Result<Files> {
        let (allowance, fetched) = (Allowance::default(), self.fetched(part));
        let fetch = |stem: &String| {
            let name = part.file_name(stem);
            let path = address(source, &format!("{folder}/{name}"));
            let bytes = self.origin.read(&path, &fetched, &allowance)?;
            on_file();
            Ok((name, bytes))
        };
        part.names.par_iter().map(fetch).collect()
    }

    /// A file with a checksum of its own. The last one is kept, since the next part may come from
    /// it too.
    fn pinned(
        &mut self,
        source: &Source,
        path: &str,
        wanted: &str,
        fetched: &Path,
    ) -> Result<&[u8]> {
        if self.last_pinned.0 != wanted {
            let bytes = self.origin.read(&address(source, path), fetched, &Allowance::default())?;
            verify(sha256(&bytes), wanted).in_file(path)?;
            self.last_pinned = (wanted.to_owned(), bytes);
        }
        Ok(&self.last_pinned.1)
    }
}

fn address(source: &Source, path: &str) -> String {
    format!("{}/{}/{}", source.repository, source.commit, path.trim_start_matches('/'))
}

/// An entry's path only chooses it: a file is written under its bare name, and a link as a plain
/// file.
fn unpack(bytes: &[u8], archive: &Archive, part: &Part, allowance: &Allowance) -> Result<Files> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(io::Error::from)?;
    let is_wanted =
        |folder: &str| archive.folders.iter().any(|wanted| Path::new(folder).ends_with(wanted));
    let mut files = Files::new();
    for index in 0..zip.len() {
        let path = zip.name_for_index(index).unwrap_or_default().replace('\\', "/");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        if is_wanted(folder) && part.holds(name) {
            files.insert(
                name.to_owned(),
                allowance.read(zip.by_index(index).map_err(io::Error::from)?)?,
            );
        }
    }
    Ok(files)
}

/// The byte order mark lets a spreadsheet open the table.
fn cut(text: &str, table: &Table) -> String {
    let mut out = format!("\u{feff}{}\n", table.columns.join(&table.separator));
    for line in text.lines() {
        let cells: Vec<&str> = line.split(&table.separator).take(table.columns.len()).collect();
        if cells.first().is_some_and(|first| table.rows_of.iter().any(|name| name == first)) {
            out += &cells.join(&table.separator);
            out.push('\n');
        }
    }
    out
}

fn place(gold: &Gold, part: &Part, data: &Path) -> Result<Files> {
    let (pack, scratch) = (Pack::built_in(&gold.language)?, tempfile::tempdir()?);
    let list = read_table(&data.join(&gold.list)).in_file(&gold.list)?;
    let mut files = Files::new();
    for (stem, play) in &gold.texts {
        let tei = data.join(&gold.plays).join(format!("{stem}.xml"));
        // Rows are placed on files, so the play's text must be one for a while.
        let plain = scratch.path().join(part.file_name(stem));
        let text = read_text(&tei).and_then(|source| play_as_text(&source)).in_file(&tei)?;
        std::fs::write(&plain, &text)?;
        let own_rows = list.rows.iter().skip(1).filter(|row| row.cell(0) == play.document);
        let rows = list.rows.first().into_iter().chain(own_rows).cloned().collect();
        let placed = place_table(&pack, &gold.task, &tables::Table { rows }, &[plain])?;
        let marked =
            placed.gold.first().and_then(|gold| braces::read(&gold.text).ok()).unwrap_or_default();
        let found = marked.marks.iter().map(|mark| (mark.bytes.start, mark.bytes.end));
        let marks =
            found.filter(|mark| !play.remove.contains(mark)).chain(play.add.iter().copied());
        let marks = marks
            .map(|(start, end)| (start..end, None))
            .filter(|(bytes, _)| text.get(bytes.clone()).is_some());
        files.insert(part.file_name(stem), braces::write(&text, marks).into_bytes());
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::write::{SimpleFileOptions, ZipWriter};

    use super::*;

    fn unpacked(entries: &[(&str, &[u8])], allowed: u64) -> Result<Files> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        let part = "{folder: f, sha256: x, extension: rs3, make: {archive: {path: a, sha256: x, \
            folders: [trees]}}}";
        let part: Part = serde_saphyr::from_str(part).unwrap();
        let Make::Archive(archive) = &part.make else { unreachable!() };
        unpack(zip.finish().unwrap().get_ref(), archive, &part, &Allowance(allowed.into()))
    }

    #[test]
    fn only_bare_names_leave_an_archive() {
        let paths = [
            "../../trees/up.rs3",
            "/trees/root.rs3",
            "top\\trees\\windows.rs3",
            "trees/..\\out.rs3",
            "trees/C:drive.rs3",
            "__MACOSX/trees/._up.rs3",
            "other/else.rs3",
            "trees/note.txt",
        ];
        let files = unpacked(&paths.map(|path| (path, b"x".as_slice())), 100).unwrap();
        assert_eq!(files.keys().collect::<Vec<_>>(), ["root.rs3", "up.rs3", "windows.rs3"]);
    }

    #[test]
    fn the_limit_is_on_all_entries_together() {
        let entries = [("trees/a.rs3", [0; 600].as_slice()), ("trees/b.rs3", &[0; 600])];
        assert_eq!(unpacked(&entries, 1200).unwrap().len(), 2);
        assert!(unpacked(&entries, 1199).unwrap_err().to_string().contains("limit"));
    }
}
