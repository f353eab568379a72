//! The `.lex` file that imported entries go to, and what it holds afterwards.

use std::ops::Range;
use std::path::Path;

use super::comments::Comments;
use super::export::entries_in;
use crate::error::{Error, InFile, Result};
use crate::formats::files::decode::read_text;
use crate::formats::lexicons::lex::{self, WrittenEntry};
use crate::pack::Pack;
use crate::syntax::{Diagnostics, FileId, Sources, parse_lexicon};

/// What a file keeps of its earlier content.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Keeps {
    #[default]
    Nothing,
    /// And all its comments.
    OtherLexicons,
    Everything,
}

/// The default is no file at all, as when entries are only shown.
#[derive(Debug, Clone, Default)]
pub struct Target {
    pub(super) keeps: Keeps,
    /// Its path from the pack's root, if the pack reads a file there.
    pub(super) in_pack: Option<String>,
    name: String,
    text: String,
}

impl Target {
    pub fn read(pack: &Pack, path: &Path, keeps: Keeps) -> Result<Self> {
        let text = if keeps != Keeps::Nothing && path.is_file() {
            read_text(path).in_file(path)?
        } else {
            String::new()
        };
        Ok(Self {
            keeps,
            in_pack: path_in_pack(pack, path),
            name: path.display().to_string(),
            text,
        })
    }

    fn as_source(&self) -> (Sources, FileId) {
        let mut sources = Sources::default();
        let file = sources.add(&self.name, &self.text);
        (sources, file)
    }

    /// The lexicon's entries that it holds now. A file that keeps nothing is not read.
    pub(super) fn entries(&self, lexicon: &str) -> Vec<WrittenEntry> {
        let (sources, file) = self.as_source();
        entries_in(&sources, file, lexicon).into_iter().map(|(_, entry)| entry).collect()
    }

    /// Its text once it has these entries.
    pub(super) fn with(&self, lexicon: &str, entries: &[WrittenEntry]) -> Result<String> {
        if self.text.trim().is_empty() {
            return Ok(lex::write(lexicon, entries));
        }
        if self.keeps == Keeps::Everything {
            return Ok(format!("{}\n\n{}", self.text.trim_end(), lex::write(lexicon, entries)));
        }
        let (sources, file) = self.as_source();
        let mut diagnostics = Diagnostics::default();
        let sections = sections_of(&sources, file, lexicon, &mut diagnostics);
        if sections.is_empty() || diagnostics.has_errors() {
            return Err(Error::Call(format!(
                "{} cannot be read as a file of the lexicon `{lexicon}`, so nothing was written: \
                 name the file that holds its entries",
                self.name
            )));
        }
        let text = &sources.file(file).text;
        let comments =
            Comments::read(text, &sections, &entries_in(&sources, file, lexicon), entries);
        Ok(splice(text, &sections, &comments.write(lexicon, entries)))
    }
}

fn path_in_pack(pack: &Pack, path: &Path) -> Option<String> {
    // The folder of lexicons may not be there yet.
    let identity = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let (folder, whole) =
        (format!("lexicons/{}", pack.files.language), std::path::absolute(path).ok()?);
    let name = whole.file_name()?.to_str()?;
    let lies_there = identity(whole.parent()?)? == identity(&pack.files.on_disk(&folder))?;
    if pack.files.root.is_none() || !lies_there || !name.ends_with(".lex") {
        return None;
    }
    Some(format!("{folder}/{name}"))
}

/// A file's text with only its other lexicons left.
pub(super) fn without_lexicon(sources: &Sources, file: FileId, lexicon: &str) -> String {
    splice(
        &sources.file(file).text,
        &sections_of(sources, file, lexicon, &mut Diagnostics::default()),
        "",
    )
}

/// The bytes of each of a lexicon's sections. One starts with the comment lines right above its
/// heading.
fn sections_of(
    sources: &Sources,
    file: FileId,
    lexicon: &str,
    diagnostics: &mut Diagnostics,
) -> Vec<Range<usize>> {
    let text = &sources.file(file).text;
    let (mut own, mut end) = (Vec::new(), text.len());
    for section in parse_lexicon(file, sources, None, diagnostics).iter().rev() {
        let before = &text[..section.lexicon.at.bytes().start];
        let comments = before.split_inclusive('\n').rev().take_while(|line| line.starts_with('#'));
        let start = before.len() - comments.map(str::len).sum::<usize>();
        if section.lexicon.text == lexicon {
            own.push(start..end);
        }
        end = start;
    }
    own.reverse();
    own
}

/// Puts `new` in the place of the first of these sections, and takes the others out.
fn splice(text: &str, sections: &[Range<usize>], new: &str) -> String {
    let (mut out, mut copied) = (String::new(), 0);
    for (index, section) in sections.iter().enumerate() {
        out += &text[copied..section.start];
        if index == 0 {
            out += new;
            out += "\n";
        }
        copied = section.end;
    }
    out += &text[copied..];
    out.trim_end().to_owned() + "\n"
}
