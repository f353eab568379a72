//! One program at work on one document, with what it has found so far.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::program::Program;
use crate::learn::{TokenStates, UnitStates};
use crate::text::Segmentation;
use crate::text::{Document, Reading, Span, Token, Unit, key_of};

/// An unbroken piece of an entry's match.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    pub span: Span,
    pub entry: u32,
    /// Which piece of a paired entry this is.
    pub index: u32,
    /// Where the match's first piece starts.
    pub anchor: u32,
}

type PartsBySentence = Vec<OnceCell<Box<[Part]>>>;

pub struct Scan<'a> {
    pub program: &'a Program,
    pub document: &'a Document,
    /// Empty until the discourse units are known.
    pub units: Segmentation,
    /// Where a pair comes with its direction, which a model then keeps to.
    pub given_nuclearity: Option<crate::text::Nuclearity>,
    /// By lexicon. A sentence is searched when something first asks about it.
    pub parts: Vec<OnceCell<PartsBySentence>>,
    /// By the matcher's address.
    pub whole_searches: RefCell<FxHashMap<usize, Rc<[Span]>>>,
    /// What the parser's network has made of the tokens, and then of `units`. A scan serves one network,
    /// and its units do not change once that has read them.
    pub token_states: OnceCell<TokenStates>,
    pub unit_states: OnceCell<UnitStates>,
    tagging: RefCell<Tagging>,
}

/// The tags that a model has given tokens so far.
#[derive(Default)]
struct Tagging {
    names: Vec<(u64, String)>,
    of_token: Vec<Option<u16>>,
}

impl<'a> Scan<'a> {
    pub fn new(program: &'a Program, document: &'a Document) -> Self {
        let parts = program.lexicons.iter().map(|_| OnceCell::new()).collect();
        Self {
            program,
            document,
            units: Segmentation::default(),
            given_nuclearity: None,
            parts,
            whole_searches: RefCell::default(),
            token_states: OnceCell::new(),
            unit_states: OnceCell::new(),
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

    /// A span without the marks at its edges, unless it has only marks.
    #[inline]
    pub fn core_or_marks(&self, span: Span) -> Span {
        let core = self.document.core(span);
        if core.is_empty() { span } else { core }
    }

    /// The discourse unit that holds a token. Until units are known, sentences stand in for them.
    pub fn discourse_unit(&self, token: u32) -> Span {
        self.units
            .enclosing(token)
            .unwrap_or_else(|| self.document.enclosing(Unit::Sentence, token))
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

    pub fn tag_key(&self, token: u32) -> Option<u64> {
        self.tag(token).map(|tag| self.tagging.borrow().names[tag].0)
    }

    pub fn tag_name(&self, token: u32) -> String {
        self.tag(token).map(|tag| self.tagging.borrow().names[tag].1.clone()).unwrap_or_default()
    }

    pub fn tag_number(&self, key: u64) -> Option<usize> {
        self.tagging.borrow().names.iter().position(|(known, _)| *known == key)
    }
}
