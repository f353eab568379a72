//! What was found in a sample, sentence by sentence.

use std::ops::Range;

use indexmap::IndexMap;

use crate::engine::Cause;
use crate::engine::CauseKind;
use crate::formats::speech::braces;
use crate::text::{Document, Locator, Span, Unit};

/// In a note, this parts what was found from what found it.
const CREDIT: &str = "<- ";

/// The end of a note that names a cause.
pub(super) fn credit(kind: CauseKind, name: &str) -> String {
    format!("{CREDIT}{kind} {name}")
}

/// The kind and name of the cause that a note names. An accepted file keeps no more of it.
pub(super) fn credited(note: &str) -> Option<(CauseKind, &str)> {
    let (kind, name) = note.rsplit_once(CREDIT)?.1.split_once(' ')?;
    Some((CauseKind::named(kind)?, name))
}

pub(super) struct Section {
    pub name: String,
    /// What decides where no rule does.
    pub model: Option<Cause>,
    /// By the sentence without its marks.
    pub findings: IndexMap<String, Finding>,
}

#[derive(Default)]
pub(super) struct Finding {
    /// In the sample.
    pub line: usize,
    /// The marked sentence, then its notes. Empty if nothing was found.
    pub lines: Vec<String>,
    /// The same for the sample's gold, without credits.
    pub gold: Option<Vec<String>>,
    /// What acted on these bytes of the sentence, whether or not it left a mark.
    pub causes: Vec<(Range<usize>, Cause)>,
}

impl Section {
    pub fn new(name: impl Into<String>, model: Option<Cause>) -> Self {
        Self { name: name.into(), model, findings: IndexMap::new() }
    }

    /// What to put after a sentence that the section already has, so that each has a name of its
    /// own.
    pub fn repeat_mark(repeats: &mut IndexMap<String, usize>, sentence: &str) -> String {
        let count = repeats.entry(sentence.to_owned()).or_default();
        *count += 1;
        if *count == 1 { String::new() } else { format!("  ({count})") }
    }
}

/// A span's text on one line, with none of the characters that marks are made of.
pub(super) fn plain(document: &Document, span: Span) -> String {
    document.spoken(span).replace('{', "❴").replace('}', "❵").replace('|', "¦")
}

type Marks = Vec<(Span, Option<String>)>;

#[derive(Default, Clone)]
struct SentenceDraft {
    marks: Marks,
    gold: Marks,
    notes: Vec<String>,
    causes: Vec<(Span, Cause)>,
}

/// Collects a section whose findings are marks in sentences. A mark over several sentences is cut
/// at their ends.
pub(super) struct Draft<'d> {
    document: &'d Document,
    sentences: Vec<SentenceDraft>,
    has_gold: bool,
}

impl<'d> Draft<'d> {
    pub fn new(document: &'d Document) -> Self {
        Self {
            document,
            sentences: vec![SentenceDraft::default(); document.units(Unit::Sentence).count()],
            has_gold: false,
        }
    }

    fn each_piece(&mut self, span: Span, mut add: impl FnMut(&mut SentenceDraft, Span)) {
        for sentence in self.document.units_in(Unit::Sentence, span) {
            let piece = Span::new(span.start.max(sentence.start), span.end.min(sentence.end));
            add(
                &mut self.sentences[self.document.index_of(Unit::Sentence, piece.start) as usize],
                piece,
            );
        }
    }

    pub fn mark(&mut self, span: Span, label: Option<&str>) {
        self.each_piece(span, |sentence, piece| {
            sentence.marks.push((piece, label.map(str::to_owned)))
        });
    }

    pub fn gold(&mut self, span: Span, label: Option<&str>) {
        self.has_gold = true;
        self.each_piece(span, |sentence, piece| {
            sentence.gold.push((piece, label.map(str::to_owned)))
        });
    }

    pub fn note(&mut self, token: u32, note: String) {
        self.sentences[self.document.index_of(Unit::Sentence, token) as usize].notes.push(note);
    }

    pub fn add_cause(&mut self, span: Span, cause: &Cause) {
        self.each_piece(span, |sentence, piece| sentence.causes.push((piece, cause.clone())));
    }

    /// Names the cause of what was found at a span, in a note that starts with `what`.
    pub fn credit(&mut self, span: Span, what: &str, cause: &Cause) {
        self.note(span.start, format!("{what}  {}", credit(cause.kind, &cause.name)));
        self.add_cause(span, cause);
    }

    pub fn finish(self, mut section: Section) -> Section {
        let document = self.document;
        let (mut locator, mut repeats) = (Locator::new(&document.source), IndexMap::new());
        for (span, draft) in document.units(Unit::Sentence).zip(self.sentences) {
            let (mut sentence, places) = spelt_out(document, span);
            sentence += &Section::repeat_mark(&mut repeats, &sentence);
            let bytes = |piece: Span| {
                places[(piece.start - span.start) as usize].start
                    ..places[(piece.end - span.start) as usize - 1].end
            };
            let marked = |marks: &Marks| {
                braces::write(
                    &sentence,
                    marks.iter().map(|(piece, label)| (bytes(*piece), label.as_deref())),
                )
            };
            let is_found = !draft.marks.is_empty() || !draft.notes.is_empty();
            let finding = Finding {
                line: locator.locate(document.source_bytes(span)).line,
                lines: is_found
                    .then(|| marked(&draft.marks))
                    .into_iter()
                    .chain(draft.notes)
                    .collect(),
                gold: self.has_gold.then(|| vec![marked(&draft.gold)]),
                causes: draft
                    .causes
                    .into_iter()
                    .map(|(piece, cause)| (bytes(piece), cause))
                    .collect(),
            };
            section.findings.insert(sentence, finding);
        }
        section
    }
}

/// A span with one space wherever its tokens are apart, and the bytes of each token in it.
pub(super) fn spelt_out(document: &Document, span: Span) -> (String, Vec<Range<usize>>) {
    let (mut text, mut places) = (String::new(), Vec::new());
    for token in span.indices() {
        let is_apart =
            token > span.start && document.token(token - 1).end < document.token(token).start;
        if is_apart {
            text.push(' ');
        }
        let start = text.len();
        text += &plain(document, Span::token(token));
        places.push(start..text.len());
    }
    (text, places)
}
