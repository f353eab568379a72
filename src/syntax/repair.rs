//! Looks for the small edit that makes a piece parse, so that a message can show the line as it
//! should be.

use std::ops::Range;

use pest::Parser;

use super::diagnostic::nearest;
use super::grammar::{Grammar, Rule, keywords};

/// What is typed, what is meant, and the reason.
const SWAPS: [(&str, &str, &str); 18] = [
    ("and", ",", "inside square brackets, a comma means “and”"),
    ("&", ",", "inside square brackets, a comma means “and”"),
    ("or", "|", "`or` joins conditions; between words or tags, `|` means “or”"),
    (",", " |", "alternatives are parted by `|`"),
    ("=", ":", "a colon follows this name, not `=`"),
    (":", " =", "`=` follows this name, not a colon"),
    ("if", "and", "there is only one `if`, and `and` or `or` adds a condition"),
    ("-", "_", "a name cannot hold a hyphen"),
    ("begins", "starts", "`begins` is not a keyword"),
    ("has", "contains", "`has` is not a keyword"),
    ("includes", "contains", "`includes` is not a keyword"),
    ("equals", "matches", "`equals` is not a keyword"),
    ("when", "if", "`when` is not a keyword"),
    ("does not contain", "not contains", "`not` stands before a whole condition"),
    ("does not match", "not matches", "`not` stands before a whole condition"),
    ("does not start", "not starts", "`not` stands before a whole condition"),
    ("does not end", "not ends", "`not` stands before a whole condition"),
    (".rules", "", "an import leaves out the file's ending"),
];

/// Each edit tried parses the piece again, and shows a whole line of it.
const LONGEST_PIECE: usize = 4096;

pub(super) struct Repair {
    /// What to point at.
    pub bytes: Range<usize>,
    pub message: String,
    pub hint: String,
}

/// A piece of a file that does not parse.
pub(super) struct Broken<'a> {
    pub entry: Rule,
    pub text: &'a str,
    /// The word or mark at which the parser stopped, and the word before it.
    pub found: Range<usize>,
    pub previous: Range<usize>,
}

impl Broken<'_> {
    pub fn repair(&self) -> Option<Repair> {
        self.respell(false)
            .or_else(|| self.swap())
            .or_else(|| self.link())
            .or_else(|| self.quote())
            .or_else(|| self.punctuate())
            .or_else(|| self.respell(true))
    }

    /// Puts `new` in place of these bytes, if the piece then parses.
    pub fn edit(&self, bytes: Range<usize>, new: &str, message: &str) -> Option<Repair> {
        if self.text.len() > LONGEST_PIECE {
            return None;
        }
        let mended = [&self.text[..bytes.start], new, &self.text[bytes.end..]].concat();
        Grammar::parse(self.entry, &mended).ok()?;
        let start = mended[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        let line = mended[start..].lines().next().unwrap_or_default().trim();
        let shown = if self.text[bytes.clone()].trim().is_empty() {
            self.found.clone()
        } else {
            self.trimmed(bytes)
        };
        Some(Repair { bytes: shown, message: message.to_owned(), hint: format!("write: {line}") })
    }

    fn trimmed(&self, bytes: Range<usize>) -> Range<usize> {
        bytes.end - self.text[bytes.clone()].trim_start().len()..bytes.end
    }

    /// From the end of what stands before `at` on its line.
    fn with_space_before(&self, at: usize) -> usize {
        self.text[..at].trim_end_matches([' ', '\t']).len()
    }

    /// A misspelt keyword often passes for a name, so the parser stumbles one word later.
    fn respell(&self, is_keyword: bool) -> Option<Repair> {
        [&self.found, &self.previous]
            .into_iter()
            .filter(|suspect| keywords().contains(&&self.text[(*suspect).clone()]) == is_keyword)
            .find_map(|suspect| {
                let word = &self.text[suspect.clone()];
                let is_near = |keyword: &str| {
                    word.len() > 1 && keyword != word && nearest(word, [keyword]).is_some()
                };
                let fits = |keyword: &&str| {
                    is_near(keyword) && self.edit(suspect.clone(), keyword, "").is_some()
                };
                Some(misspelt(
                    suspect.clone(),
                    word,
                    nearest(word, keywords().iter().copied().filter(fits))?,
                ))
            })
    }

    fn swap(&self) -> Option<Repair> {
        SWAPS.iter().find_map(|(typed, meant, reason)| {
            let starts = [self.found.start, self.previous.start].into_iter();
            starts.filter(|start| self.text[*start..].starts_with(typed)).find_map(|start| {
                let from = if meant.starts_with([',', ':', ' ']) {
                    self.with_space_before(start)
                } else {
                    start
                };
                self.edit(from..start + typed.len(), meant, reason)
            })
        })
    }

    /// A line that holds a condition, and does not say how it belongs to the line above.
    fn link(&self) -> Option<Repair> {
        let start = self.text[..self.found.start].rfind('\n')?;
        let start = self.text.len() - self.text[start..].trim_start().len();
        self.edit(start..start, "and ", "a further condition starts with `and` or `or`")
            .or_else(|| self.edit(start..start, "if ", "the first condition starts with `if`"))
    }

    fn quote(&self) -> Option<Repair> {
        let (text, found) = (self.text, self.found.clone());
        let quoted = |bytes: Range<usize>, message| {
            self.edit(bytes.clone(), &format!("\"{}\"", &text[bytes]), message)
        };
        let line_end =
            text[found.start..].find('\n').map_or(text.len(), |length| found.start + length);
        let is_example = self.entry == Rule::entry_line
            || matches!(&text[self.previous.clone()], "example" | "counter");
        match &text[found.clone()] {
            "" | ":" | "=" | "," | "|" => None,
            opening @ ("'" | "‘" | "`" | "\"") => {
                let closing = if opening == "\"" { &['"'][..] } else { &['\'', '’', '`'] };
                let (length, last) = text[found.end..line_end].match_indices(closing).next()?;
                let (inside, whole) = (
                    &text[found.end..found.end + length],
                    found.start..found.end + length + last.len(),
                );
                match opening {
                    "\"" if found.start == 0 => {
                        self.edit(whole, inside, "an entry's own words take no quotes")
                    }
                    "\"" => None,
                    _ => self.edit(whole, &format!("\"{inside}\""), "text goes in double quotes"),
                }
            }
            word if keywords().contains(&word) => None,
            _ if is_example => quoted(found.start..line_end, "an example goes in double quotes"),
            _ => quoted(found, "a word or mark of the text goes in double quotes"),
        }
    }

    fn punctuate(&self) -> Option<Repair> {
        let (found, gap) = (self.found.clone(), self.with_space_before(self.found.start));
        let word = &self.text[found.clone()];
        let insert = |mark: &str| {
            self.edit(gap..gap, mark, &format!("`{}` is missing before this", mark.trim()))
        };
        let is_mark = !word.is_empty() && !word.starts_with(char::is_alphanumeric);
        let stray = || {
            self.edit(gap..found.end, "", &format!("this `{word}` is not needed"))
                .filter(|_| is_mark)
        };
        stray().or_else(|| [":", " =", ",", " and", " if"].into_iter().find_map(insert)).or_else(
            || {
                self.edit(gap..found.start, "_", "a name is one word")
                    .filter(|_| self.entry == Rule::statement)
            },
        )
    }
}

pub(super) fn misspelt(bytes: Range<usize>, word: &str, keyword: &str) -> Repair {
    let message = if keywords().contains(&word) { "cannot stand here" } else { "is not a keyword" };
    Repair {
        bytes,
        message: format!("`{word}` {message}"),
        hint: super::diagnostic::offer(word, keyword),
    }
}
