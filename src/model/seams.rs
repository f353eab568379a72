//! The nodes of a tree that a connective can signal, going by where it stands.

use crate::text::{Document, Segmentation, Span, Tree, Unit};

/// A connective may follow so many words of its unit: another connective, or a short subject.
const WORDS_BEFORE: u32 = 2;

pub struct Seams<'a> {
    document: &'a Document,
    units: &'a Segmentation,
    /// By unit: the node whose right side it opens.
    before: Vec<Option<usize>>,
    /// By unit: the nodes whose left side it opens and whose seam is in its own sentence, the lowest first.
    ahead: Vec<Vec<usize>>,
}

impl<'a> Seams<'a> {
    pub fn of(document: &'a Document, tree: &Tree, units: &'a Segmentation) -> Self {
        let (mut before, mut ahead) = (vec![None; units.count()], vec![Vec::new(); units.count()]);
        for (number, node) in tree.nodes.iter().enumerate() {
            before[node.split + 1] = Some(number);
            let (first, seam) = (units.unit(node.first), units.unit(node.split + 1).start);
            if !first.is_empty() && seam < document.enclosing(Unit::Sentence, first.end - 1).end {
                ahead[node.first].push(number);
            }
        }
        Self { document, units, before, ahead }
    }

    /// The nodes of which these words open a side. At the start of a sentence, those that start with them come first, as for a fronted clause. Elsewhere the node that splits just before them does.
    pub fn nodes_opened_by(&self, words: Span) -> impl Iterator<Item = usize> {
        let unit = self.units.number_at(words.start);
        let start = self.units.unit(unit).start.min(words.start);
        let opens_unit = self.document.word_count(Span::new(start, words.start)) <= WORDS_BEFORE;
        let is_fronted = self.document.enclosing(Unit::Sentence, words.start).start >= start;
        let (first, last) =
            if is_fronted { (None, self.before[unit]) } else { (self.before[unit], None) };
        let nodes = first.into_iter().chain(self.ahead[unit].iter().copied()).chain(last);
        nodes.take(if opens_unit { usize::MAX } else { 0 })
    }
}
