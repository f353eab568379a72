//! The file of a sample's accepted output. Under each `== section`, a block is a sentence with
//! `{{marks}}`, then indented notes. It holds no score and no line number, which would change for
//! no reason.

use indexmap::IndexMap;

use crate::error::{Error, Result};
use crate::formats::speech::braces;

const FORMAT: &str = "ritor snapshot 1";
const HEADING: &str = "== ";
const INDENT: &str = "    ";
/// Before a sentence that would pass for a heading.
const ESCAPE: char = '\\';

/// By section, then by the sentence without its marks: the marked sentence and its notes.
pub(super) type Snapshot = IndexMap<String, IndexMap<String, Vec<String>>>;

pub(super) fn read(text: &str) -> Result<Snapshot> {
    let mut lines = (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty());
    let mend = "restore the file, or delete it and run `ritor test --accept`";
    if lines.next().is_none_or(|(_, first)| first != FORMAT) {
        return Err(Error::Input(format!(
            "it does not start with `{FORMAT}`, the format that this ritor reads: {mend}"
        )));
    }
    let mut snapshot = Snapshot::new();
    for (number, line) in lines {
        let damaged = || Error::Input(format!("line {number} is damaged: {mend}"));
        if let Some(name) = line.strip_prefix(HEADING) {
            snapshot.insert(name.to_owned(), IndexMap::new());
            continue;
        }
        let blocks = snapshot.last_mut().ok_or_else(damaged)?.1;
        if line.starts_with([' ', '\t']) {
            blocks.last_mut().ok_or_else(damaged)?.1.push(line.trim_start().to_owned());
        } else {
            let line = line.strip_prefix(ESCAPE).unwrap_or(line);
            blocks.insert(braces::read(line).map_err(|_| damaged())?.text, vec![line.to_owned()]);
        }
    }
    Ok(snapshot)
}

pub(super) fn write(snapshot: &Snapshot) -> String {
    let mut text = format!("{FORMAT}\n");
    for (name, blocks) in snapshot {
        text.extend(["\n", HEADING, name, "\n"]);
        for (sentence, notes) in blocks.values().filter_map(|lines| lines.split_first()) {
            if sentence.starts_with(['=', ESCAPE]) {
                text.push(ESCAPE);
            }
            text.extend([sentence, "\n"]);
            text.extend(notes.iter().flat_map(|note| [INDENT, note, "\n"]));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str =
        "ritor snapshot 1\n\n== one\nA {{b|x}}.\n    b: x\n\\== {{c}}\n\n== two\n{{d}}\n";

    #[test]
    fn a_file_survives_a_read_and_a_write_with_any_line_ends() {
        let snapshot = read(&FILE.replace('\n', " \r\n")).unwrap();
        assert_eq!(snapshot["one"]["A b."], ["A {{b|x}}.", "b: x"]);
        assert_eq!(snapshot["one"]["== c"], ["== {{c}}"]);
        assert_eq!(write(&snapshot), FILE);
    }

    #[test]
    fn another_format_or_a_stray_line_is_refused() {
        let message = |text: &str| read(text).unwrap_err().to_string();
        assert!(message("ritor snapshot 2\n").contains("`ritor snapshot 1`"));
        assert!(
            message("ritor snapshot 1\n\n== one\n    a note\n").starts_with("line 4 is damaged")
        );
    }
}
