//! The pest parser, and a view of its tree that knows which file it came from.

use std::sync::LazyLock;

use pest::Parser;
use pest::iterators::Pair;

use super::brackets::report_deep_nesting;
use super::diagnostic::Diagnostics;
use super::mistake;
use super::source::{At, Name, Sources};
use crate::text::Unit;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/ritor.pest"]
pub(super) struct Grammar;

/// Every keyword, read off the grammar.
pub fn keywords() -> &'static [&'static str] {
    static KEYWORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let lines = include_str!("../../grammar/ritor.pest").lines();
        lines.filter_map(|line| line.strip_prefix("k_")?.split_whitespace().next()).collect()
    });
    &KEYWORDS
}

/// Parses one piece of a file, or says what is wrong with it.
pub(super) fn parse<'a>(
    rule: Rule,
    piece: At,
    sources: &'a Sources,
    diagnostics: &mut Diagnostics,
) -> Option<Vec<Node<'a>>> {
    let text = sources.text(piece);
    if report_deep_nesting(text, piece, diagnostics) {
        return None;
    }
    match Grammar::parse(rule, text) {
        Ok(pairs) => Some(
            pairs
                .map(|pair| Node { pair, piece })
                .filter(|node| node.rule() != Rule::EOI)
                .collect(),
        ),
        Err(error) => {
            mistake::report(&error, rule, text, piece, diagnostics);
            None
        }
    }
}

#[derive(Clone)]
pub(super) struct Node<'a> {
    pair: Pair<'a, Rule>,
    piece: At,
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    /// pest counts the white space after a node in with it when an optional part is absent.
    pub fn text(&self) -> &'a str {
        let mut last = self.pair.clone();
        while let Some(child) = last.clone().into_inner().next_back() {
            last = child;
        }
        &self.pair.as_str()[..last.as_span().end() - self.pair.as_span().start()]
    }

    pub fn at(&self) -> At {
        let start = self.piece.start as usize + self.pair.as_span().start();
        At::new(self.piece.file, start..start + self.text().len())
    }

    pub fn name(&self) -> Name {
        Name { text: self.text().to_owned(), at: self.at() }
    }

    pub fn children(&self) -> impl DoubleEndedIterator<Item = Node<'a>> + use<'a> {
        let piece = self.piece;
        self.pair.clone().into_inner().map(move |pair| Node { pair, piece })
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.children().filter(move |child| child.rule() == rule)
    }

    pub fn names(&self, rule: Rule) -> Vec<Name> {
        self.all(rule).map(|child| child.name()).collect()
    }

    pub fn find(&self, rule: Rule) -> Option<Node<'a>> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.find(rule).is_some()
    }

    /// A child that the grammar guarantees.
    pub fn get(&self, rule: Rule) -> Node<'a> {
        self.find(rule)
            .unwrap_or_else(|| unreachable!("the grammar puts {rule:?} in {:?}", self.rule()))
    }

    pub fn first(&self) -> Node<'a> {
        self.children()
            .next()
            .unwrap_or_else(|| unreachable!("the grammar gives {:?} a child", self.rule()))
    }

    pub fn last(&self) -> Node<'a> {
        self.children()
            .next_back()
            .unwrap_or_else(|| unreachable!("the grammar gives {:?} a child", self.rule()))
    }

    /// A string or regular expression without its delimiters.
    pub fn unquoted(&self) -> Name {
        let mut inner = self.text().chars();
        let opening = inner.next();
        inner.next_back();
        let text = match opening {
            Some('/') => inner.as_str().replace("\\/", "/"),
            _ => inner.as_str().replace("\\\"", "\"").replace("\\n", "\n"),
        };
        Name { text, at: self.at() }
    }

    /// A count. One too large to hold is past every limit anyway.
    pub fn integer(&self) -> u32 {
        self.text().parse().unwrap_or(u32::MAX)
    }

    pub fn number(&self) -> f32 {
        self.text().parse().unwrap_or_default()
    }

    /// The unit that a `unit` or `plural_unit` node names.
    pub fn unit(&self) -> Unit {
        match self.text().trim_end_matches('s') {
            "token" => Unit::Token,
            "word" => Unit::Word,
            "clause" => Unit::Clause,
            "sentence" => Unit::Sentence,
            "document" => Unit::Document,
            _ => Unit::Turn,
        }
    }

    /// The node's tokens, spaced and quoted in one way: equal for definitions that differ only in
    /// layout.
    pub fn canonical(&self) -> String {
        let mut tokens = Vec::new();
        for pair in self.pair.clone().into_inner().flatten() {
            if !pair.clone().into_inner().is_empty() {
                continue;
            }
            let leaf = Node { pair, piece: self.piece };
            tokens.push(match leaf.rule() {
                Rule::string => format!("\"{}\"", leaf.unquoted().text),
                Rule::gap => "...".to_owned(),
                _ => leaf.text().to_owned(),
            });
        }
        tokens.join(" ")
    }
}
