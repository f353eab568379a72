//! The lines of a CoNLL-U file, as sentences of tokens.

use std::ops::Range;

use super::{BLANK, UNIT_START};
use crate::formats::ReadError;

const COLUMNS: usize = 10;

/// A file with no `# newdoc` is cut into documents of at most this many sentences.
const DOCUMENT_SENTENCES: usize = 50;

/// A file that has been checked, with every cell borrowed from its text.
pub struct Conllu<'a> {
    pub(super) source: &'a str,
    pub(super) sentences: Vec<Sentence<'a>>,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) words: Vec<Word<'a>>,
}

#[derive(Default)]
pub(super) struct Sentence<'a> {
    /// The byte where its comments start.
    pub start: usize,
    pub tokens: Range<usize>,
    pub speaker: Option<&'a str>,
    pub opens_document: bool,
    /// The name of the document that it opens.
    pub document: Option<&'a str>,
    pub opens_paragraph: bool,
}

/// What rules see as one token: a word, or a contraction whose words do not spell it.
pub(super) struct Token<'a> {
    pub form: &'a str,
    pub words: Range<usize>,
    pub space_after: bool,
    /// By `NewPar=Yes`, which may stand in the middle of a sentence.
    pub opens_paragraph: bool,
}

/// A line with a plain number in its first column.
pub(super) struct Word<'a> {
    pub line: usize,
    pub form: &'a str,
    pub lemma: &'a str,
    pub upos: &'a str,
    pub features: &'a str,
    pub misc: &'a str,
}

impl Word<'_> {
    pub fn starts_unit(&self) -> bool {
        let [key, label] = UNIT_START;
        let mut attributes =
            self.misc.split('|').filter_map(|attribute| attribute.split_once("=B-"));
        attributes.any(|found| found == (key, label))
    }
}

/// A line such as `1-2` whose words are still to come.
struct Contraction<'a> {
    line: usize,
    last: usize,
    token: Token<'a>,
}

enum Id {
    Word(usize),
    Range(usize, usize),
    EmptyNode,
}

impl Id {
    fn parse(cell: &str) -> Option<Self> {
        match (cell.split_once('-'), cell.split_once('.')) {
            (Some((first, last)), _) => Some(Self::Range(first.parse().ok()?, last.parse().ok()?)),
            (_, Some((word, node))) => {
                word.parse::<usize>().and(node.parse::<usize>()).ok().map(|_| Self::EmptyNode)
            }
            _ => cell.parse().ok().map(Self::Word),
        }
    }
}

/// The lines without the white space at their ends, which a spreadsheet pads them with.
fn lines(source: &str) -> impl Iterator<Item = &str> {
    let is_old_mac = source
        .find(['\r', '\n'])
        .is_some_and(|at| !source[at..].trim_start_matches('\r').starts_with('\n'));
    source.split(if is_old_mac { '\r' } else { '\n' }).map(str::trim_end)
}

/// A comment's key, without its `id`, and its value.
fn comment(line: &str) -> Option<(&str, &str)> {
    let rest = line.strip_prefix('#')?;
    let (key, value) = rest.split_once('=').unwrap_or((rest, ""));
    Some((key.trim().trim_end_matches(" id").trim_end_matches("_id"), value.trim()))
}

/// Whether the text opens as CoNLL-U does. A damaged file counts, so that it is refused and not
/// read as prose.
pub fn is_conllu(source: &str) -> bool {
    let mut has_own_comment = false;
    for line in lines(source).filter(|line| !line.is_empty()) {
        let Some((key, _)) = comment(line) else {
            let opens_with_id = line.split(['\t', ' ']).next().and_then(Id::parse).is_some();
            return opens_with_id && (has_own_comment || line.split('\t').count() == COLUMNS);
        };
        has_own_comment |= matches!(key, "sent" | "text" | "newdoc" | "newpar" | "global.columns");
    }
    false
}

pub(super) fn has_attribute(misc: &str, wanted: &str) -> bool {
    misc.split('|').any(|attribute| attribute == wanted)
}

pub(super) fn mistake(line: usize, cause: impl Into<String>) -> ReadError {
    ReadError::Conllu { line, cause: cause.into() }
}

fn cells(line: &str, number: usize) -> Result<[&str; COLUMNS], ReadError> {
    let (mut cells, mut count) = ([BLANK; COLUMNS], 0);
    for cell in line.split('\t') {
        if let Some(place) = cells.get_mut(count) {
            *place = cell.trim();
        }
        count += 1;
    }
    if count != COLUMNS {
        Err(mistake(
            number,
            format!("a word has {COLUMNS} columns with tabs between them, and this has {count}"),
        ))
    } else if cells[1].is_empty() {
        Err(mistake(number, "the second column, the word itself, is empty"))
    } else {
        Ok(cells)
    }
}

impl<'a> Conllu<'a> {
    pub fn parse(source: &'a str) -> Result<Self, ReadError> {
        let mut file =
            Self { source, sentences: Vec::new(), tokens: Vec::new(), words: Vec::new() };
        let (mut sentence, mut words_before) = (Sentence::default(), 0);
        let mut contraction: Option<Contraction> = None;
        // One more blank line ends the last sentence. It is a slice of the source, as `bytes_of`
        // needs.
        for (number, line) in (1..).zip(lines(source).chain([&source[source.len()..]])) {
            let due = file.words.len() - words_before + 1;
            if line.is_empty() || line.starts_with('#') {
                if let Some(open) = &contraction {
                    return Err(mistake(open.line, "the words of this range do not all follow it"));
                } else if due > 1 {
                    sentence.tokens.end = file.tokens.len();
                    let tokens = file.tokens.len()..file.tokens.len();
                    let next = Sentence {
                        start: file.bytes_of(line).start,
                        tokens,
                        ..Sentence::default()
                    };
                    file.sentences.push(std::mem::replace(&mut sentence, next));
                    words_before = file.words.len();
                }
                match comment(line) {
                    Some(("newdoc", name)) => {
                        (sentence.opens_document, sentence.opens_paragraph) = (true, true);
                        sentence.document = Some(name);
                    }
                    Some(("newpar", _)) => sentence.opens_paragraph = true,
                    Some(("speaker", name)) => sentence.speaker = Some(name),
                    _ => {}
                }
                continue;
            }
            let [id, form, lemma, upos, _, features, .., misc] = cells(line, number)?;
            let words = file.words.len()..file.words.len() + 1;
            let space_after = !has_attribute(misc, "SpaceAfter=No");
            let token = Token {
                form,
                words,
                space_after,
                opens_paragraph: has_attribute(misc, "NewPar=Yes"),
            };
            match Id::parse(id) {
                Some(Id::EmptyNode) => {}
                Some(Id::Range(first, last))
                    if first == due && last >= first && contraction.is_none() =>
                {
                    contraction = Some(Contraction { line: number, last, token });
                }
                Some(Id::Word(own)) if own == due => {
                    file.words.push(Word { line: number, form, lemma, upos, features, misc });
                    if let Some(whole) = contraction.take_if(|open| open.last == own) {
                        file.push_contraction(whole.token);
                    } else if contraction.is_none() {
                        file.tokens.push(token);
                    }
                }
                _ => {
                    let hint = "a blank line goes between sentences";
                    return Err(mistake(
                        number,
                        format!("word {due} is due, and this is `{id}`; {hint}"),
                    ));
                }
            }
        }
        Ok(file)
    }

    /// Words that spell their token are tokens themselves, as clitics are in plain text.
    fn push_contraction(&mut self, whole: Token<'a>) {
        let words = whole.words.start..self.words.len();
        let rest = self.words[words.clone()]
            .iter()
            .try_fold(whole.form, |rest, word| rest.strip_prefix(word.form));
        let opens_paragraph =
            whole.opens_paragraph || has_attribute(self.words[words.start].misc, "NewPar=Yes");
        // A unit can only start at a token, so a boundary inside the contraction takes it apart
        // too.
        let has_boundary = self.words[words.clone()].iter().skip(1).any(Word::starts_unit);
        if rest != Some("") && !has_boundary {
            self.tokens.push(Token { words, opens_paragraph, ..whole });
            return;
        }
        for word in words.clone() {
            let space_after =
                if word + 1 == words.end { whole.space_after } else { rest != Some("") };
            let opens_paragraph = opens_paragraph && word == words.start;
            self.tokens.push(Token {
                form: self.words[word].form,
                words: word..word + 1,
                space_after,
                opens_paragraph,
            });
        }
    }

    /// Where a cell lies in the file.
    pub(super) fn bytes_of(&self, cell: &str) -> Range<usize> {
        let start = cell.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + cell.len()
    }

    pub fn has_several_documents(&self) -> bool {
        self.sentences.iter().skip(1).any(|sentence| sentence.opens_document)
    }

    /// What `# newdoc id` calls its first document.
    pub fn name(&self) -> Option<&'a str> {
        self.sentences.first()?.document.filter(|name| !name.is_empty())
    }

    /// The text of each document. A file that names fewer than two is cut into runs of sentences,
    /// so it can be folded.
    pub fn documents(&self) -> Vec<&'a str> {
        let is_divided = self.has_several_documents();
        let run = (self.sentences.len() / 10).clamp(1, DOCUMENT_SENTENCES);
        let opens = |(index, sentence): &(usize, &Sentence)| {
            if is_divided { *index == 0 || sentence.opens_document } else { index % run == 0 }
        };
        let starts =
            self.sentences.iter().enumerate().filter(opens).map(|(_, sentence)| sentence.start);
        let edges: Vec<usize> = starts.chain([self.source.len()]).collect();
        edges.windows(2).map(|edges| &self.source[edges[0]..edges[1]]).collect()
    }
}
