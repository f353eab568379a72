//! Looks for the small edit that makes a piece parse, so that a message can show the line as it
//! should be.

use std::ops::Range;

use pest::Parser;

use super::grammar::{Grammar, Rule, keywords};
use super::suggest::{nearest, offer};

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
pub(super) struct BrokenPiece<'a> {
    pub entry: Rule,
    pub text: &'a str,
    /// The word or mark at which the parser stopped, and the word before it.
    pub found: Range<usize>,
    pub previous: Range<usize>,
}

impl BrokenPiece<'_> {
    pub fn repair(&self) -> Option<Repair> {
        // A word that is a keyword already is the least likely slip, so it is respelt last.
        self.respell(false)
            .or_else(|| self.swap())
            .or_else(|| self.add_connective())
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
        for suspect in [&self.found, &self.previous] {
            let word = &self.text[suspect.clone()];
            if word.len() <= 1 || keywords().contains(&word) != is_keyword {
                continue;
            }
            let fits = |&keyword: &&str| {
                keyword != word
                    && nearest(word, [keyword]).is_some()
                    && self.edit(suspect.clone(), keyword, "").is_some()
            };
            if let Some(keyword) = nearest(word, keywords().iter().copied().filter(fits)) {
                return Some(misspelt(suspect.clone(), word, keyword));
            }
        }
        None
    }

    fn swap(&self) -> Option<Repair> {
        for (typed, meant, reason) in SWAPS {
            for start in [self.found.start, self.previous.start] {
                if !self.text[start..].starts_with(typed) {
                    continue;
                }
                let from = if meant.starts_with([',', ':', ' ']) {
                    self.with_space_before(start)
                } else {
                    start
                };
                if let Some(repair) = self.edit(from..start + typed.len(), meant, reason) {
                    return Some(repair);
                }
            }
        }
        None
    }

    /// A line that holds a condition, and does not say how it belongs to the line above.
    fn add_connective(&self) -> Option<Repair> {
        let start = self.text[..self.found.start].rfind('\n')?;
        let start = self.text.len() - self.text[start..].trim_start().len();
        self.edit(start..start, "and ", "a further condition starts with `and` or `or`")
            .or_else(|| self.edit(start..start, "if ", "the first condition starts with `if`"))
    }

    fn quote(&self) -> Option<Repair> {
        let text = self.text;
        let found = self.found.clone();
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
                let inside = &text[found.end..found.end + length];
                let whole = found.start..found.end + length + last.len();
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
        let gap = self.with_space_before(self.found.start);
        let word = &self.text[self.found.clone()];
        let is_mark = !word.is_empty() && !word.starts_with(char::is_alphanumeric);
        if is_mark {
            let message = format!("this `{word}` is not needed");
            if let Some(repair) = self.edit(gap..self.found.end, "", &message) {
                return Some(repair);
            }
        }
        for mark in [":", " =", ",", " and", " if"] {
            let message = format!("`{}` is missing before this", mark.trim());
            if let Some(repair) = self.edit(gap..gap, mark, &message) {
                return Some(repair);
            }
        }
        if self.entry != Rule::statement {
            return None;
        }
        self.edit(gap..self.found.start, "_", "a name is one word")
    }
}

pub(super) fn misspelt(bytes: Range<usize>, word: &str, keyword: &str) -> Repair {
    let message = if keywords().contains(&word) { "cannot stand here" } else { "is not a keyword" };
    Repair { bytes, message: format!("`{word}` {message}"), hint: offer(word, keyword) }
}
