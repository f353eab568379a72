//! One program at work on one document, with what it has found so far.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lexicon::Part;
use super::matcher::Matcher;
use super::program::Program;
use super::recall::Recall;
use super::statistics::Statistics;
use super::trace::EntryId;
use crate::text::{Document, Reading, Span, Token, Unit, key_of};

type PartsBySentence = Vec<OnceCell<Box<[Part]>>>;

pub struct Scan<'a> {
    pub program: &'a Program,
    pub document: &'a Document,
    /// The first token of each discourse unit, once those are known.
    pub unit_starts: Vec<u32>,
    /// By lexicon. A sentence is searched when something first asks about it.
    parts: Vec<OnceCell<PartsBySentence>>,
    /// By the matcher's address.
    whole_searches: RefCell<FxHashMap<usize, Rc<[Span]>>>,
    tagging: RefCell<Tagging>,
}

/// The tags that a model has given tokens so far.
#[derive(Default)]
struct Tagging {
    names: Vec<(u64, String)>,
    of_token: Vec<Option<u16>>,
}

/// One of two neighbouring spans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Side {
    pub span: Span,
    /// Its most nuclear discourse unit.
    pub head: Span,
}

impl From<Span> for Side {
    fn from(span: Span) -> Self {
        Self { span, head: span }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pair {
    pub left: Side,
    pub right: Side,
}

/// The thing being labelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Unit(Unit, Span),
    /// Words that need not be a unit, with the entry that they match if they are a listed phrase of
    /// the task.
    Phrase(Span, Option<EntryId>),
    Pair(Pair),
}

impl Focus {
    #[inline]
    pub fn span(&self) -> Span {
        match self {
            Self::Unit(_, span) | Self::Phrase(span, _) => *span,
            Self::Pair(pair) => Span::new(pair.left.span.start, pair.right.span.end),
        }
    }

    /// Where its mark goes. A pair is marked on its second side.
    pub fn marked_span(&self) -> Span {
        if let Self::Pair(pair) = self { pair.right.span } else { self.span() }
    }
}

/// Everything that a condition or feature can read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub scan: &'a Scan<'a>,
    pub focus: &'a Focus,
    pub statistics: Option<&'a Statistics>,
    pub scores: &'a [TaskScores<'a>],
    /// It must have begun a round for this focus.
    pub recall: Option<&'a Recall>,
}

/// The scores that another task's model gives the thing being labelled.
pub struct TaskScores<'a> {
    pub task: &'a str,
    /// Each class, with its score.
    pub classes: Vec<(&'a str, f32)>,
}

impl<'a> Context<'a> {
    pub fn new(scan: &'a Scan<'a>, focus: &'a Focus) -> Self {
        Self { scan, focus, statistics: None, scores: &[], recall: None }
    }
}

impl<'a> Scan<'a> {
    pub fn new(program: &'a Program, document: &'a Document) -> Self {
        let parts = program.lexicons.iter().map(|_| OnceCell::new()).collect();
        Self {
            program,
            document,
            unit_starts: Vec::new(),
            parts,
            whole_searches: RefCell::default(),
            tagging: RefCell::default(),
        }
    }

    #[inline]
    pub fn readings(&self, token: &Token) -> &'a [Reading] {
        if token.is_word() {
            self.program.language.readings(self.document.word(token))
        } else {
            &[]
        }
    }

    /// The parts of a lexicon's matches in the sentence that holds `token`, in order.
    #[inline]
    pub(super) fn parts_around(&self, lexicon: usize, token: u32) -> &[Part] {
        let document = self.document;
        let sentences = || document.index_of(Unit::Sentence, document.whole().end - 1) as usize + 1;
        let by_sentence = self.parts[lexicon].get_or_init(|| vec![OnceCell::new(); sentences()]);
        by_sentence[document.index_of(Unit::Sentence, token) as usize].get_or_init(|| {
            self.program.lexicons[lexicon].search(self, document.enclosing(Unit::Sentence, token))
        })
    }

    pub(super) fn matches_in_document(&self, matcher: &Matcher) -> Rc<[Span]> {
        let address = std::ptr::from_ref(matcher).addr();
        if let Some(known) = self.whole_searches.borrow().get(&address) {
            return Rc::clone(known);
        }
        let spans: Rc<[Span]> = matcher.all_spans(self, self.document.whole()).into();
        self.whole_searches.borrow_mut().insert(address, Rc::clone(&spans));
        spans
    }

    /// The discourse unit that holds a token. Until units are known, sentences stand in for them.
    pub(super) fn discourse_unit(&self, token: u32) -> Span {
        let next = self.unit_starts.partition_point(|start| *start <= token);
        match next.checked_sub(1) {
            Some(own) => Span::new(
                self.unit_starts[own],
                self.unit_starts.get(next).copied().unwrap_or(self.document.whole().end),
            ),
            None => self.document.enclosing(Unit::Sentence, token),
        }
    }

    pub(super) fn discourse_unit_count(&self, span: Span) -> usize {
        let before = |token: u32| self.unit_starts.partition_point(|start| *start < token);
        before(span.end) - before(span.start)
    }

    /// Starts a tagging with these tags, and no token tagged.
    pub fn begin_tagging<S: AsRef<str>>(&self, names: &[S]) {
        let names =
            names.iter().map(|name| (key_of(name.as_ref()), name.as_ref().to_owned())).collect();
        self.tagging
            .replace(Tagging { names, of_token: vec![None; self.document.whole().end as usize] });
    }

    pub fn set_tag(&self, token: u32, tag: usize) {
        self.tagging.borrow_mut().of_token[token as usize] = Some(tag as u16);
    }

    pub fn tag(&self, token: u32) -> Option<usize> {
        self.tagging.borrow().of_token.get(token as usize).copied().flatten().map(usize::from)
    }

    pub(super) fn tag_key(&self, token: u32) -> Option<u64> {
        self.tag(token).map(|tag| self.tagging.borrow().names[tag].0)
    }

    pub(super) fn tag_name(&self, token: u32) -> String {
        self.tag(token).map(|tag| self.tagging.borrow().names[tag].1.clone()).unwrap_or_default()
    }

    pub(super) fn tag_number(&self, key: u64) -> Option<usize> {
        self.tagging.borrow().names.iter().position(|(known, _)| *known == key)
    }
}
