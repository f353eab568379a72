//! The network that the parser's steps share, bound to the pack's features.

mod reasons;
mod share;
mod train;

use std::sync::Arc;

pub use self::reasons::FeatureEffect;
pub(super) use self::share::pair_of;
use super::extractor::{Extractor, RowBuffer};
use super::spec::Spec;
use super::tagging::sequences;
use super::trained::Trained;
use crate::engine::{Context, Feature, Focus, Pair, Recall, Scan};
use crate::error::Result;
use crate::learn::{Passage, Split, TokenStates, TreeNetwork, UnitLayout, UnitStates, VECTOR_STEP};
use crate::pack::Class;
use crate::syntax::VectorKind;
use crate::text::{Document, Segmentation, Span, Unit};

/// Tokens are read about this many at a time, which bounds the memory of the features.
const BATCH_TOKENS: u32 = 1024;

pub struct Network<'p> {
    pub spec: Spec<'p>,
    inputs: Inputs<'p>,
}

/// From tokens to what the network reads of them.
struct Inputs<'p> {
    extractor: Extractor<'p>,
    /// The features that are plain vectors. They have no columns, and go in side by side.
    vectors: Vec<&'p Feature>,
}

impl<'p> Inputs<'p> {
    fn bind(spec: &Spec<'p>, trained: Arc<Trained>) -> Result<Self> {
        let features = spec.features();
        let own =
            |name: &String| features.iter().copied().find(|feature| feature.name.text == *name);
        let learnt = trained.features.iter().filter_map(|learnt| own(&learnt.name));
        let vectors = learnt.filter(|feature| feature.is_vector()).collect();
        Ok(Self { extractor: Extractor::bind(spec, trained)?, vectors })
    }

    /// `sequences` follow one another with no gap.
    fn passage(&self, scan: &Scan, sequences: &[Span]) -> Passage {
        let (mut passage, mut buffer, mut recall) =
            (Passage::default(), RowBuffer::default(), Recall::default());
        let tokens: usize = sequences.iter().map(|sequence| sequence.len() as usize).sum();
        for sequence in sequences {
            let start = passage.rows.len();
            passage.sequences.push(start..start + sequence.len() as usize);
            for token in sequence.indices() {
                recall.begin(scan.program.slots);
                let focus = Focus::Unit(Unit::Token, Span::token(token));
                let context = Context { recall: Some(&recall), ..Context::new(scan, &focus) };
                self.extractor.fill(&context, &mut buffer);
                passage.rows.push(&buffer.row);
                self.add_vectors(&context, &mut passage.vectors);
                if passage.rows.len() == 1 {
                    passage.vectors.reserve(passage.vectors.len() * tokens);
                }
            }
        }
        passage
    }

    fn add_vectors(&self, context: &Context, levels: &mut Vec<i16>) {
        for (.., expression) in self.vectors.iter().flat_map(|feature| &feature.parts) {
            let in_context = expression.vector_kind() == Some(VectorKind::InContext);
            let end = levels.len() + context.scan.program.language.dimensions(in_context);
            let vector = expression.vector(context).unwrap_or_default();
            levels.extend(vector.iter().map(|value| (value * (1.0 / VECTOR_STEP)) as i16));
            // An absent place has zeros.
            levels.resize(end, 0);
        }
    }

    /// The network reads every token, so all windows can be encoded side by side.
    fn encode(&self, scan: &Scan) {
        if let Some(encoder) = scan.program.language.encoder.get()
            && self.vectors.iter().any(|feature| feature.needs_encoder)
        {
            scan.document.encode(&**encoder);
        }
    }
}

/// A unit that has no token, as a given one may not, borrows its neighbour's.
fn unit_layouts(document: &Document, units: &Segmentation) -> Vec<UnitLayout> {
    let layout = |unit: Span| {
        let start = unit.start.min(document.whole().end - 1);
        UnitLayout {
            tokens: start as usize..unit.end.max(start + 1) as usize,
            sentence: document.index_of(Unit::Sentence, start),
            paragraph: document.index_of(Unit::Turn, start),
        }
    };
    units.iter().map(layout).collect()
}

/// The numbers of a pair's units.
fn split_of(units: &Segmentation, pair: &Pair) -> Split {
    let right = units.number_at(pair.right.span.start).max(1);
    Split {
        first: units.number_at(pair.left.span.start).min(right - 1),
        split: right - 1,
        last: units.number_at(pair.right.span.end.saturating_sub(1)).max(right),
    }
}

impl<'p> Network<'p> {
    pub fn stored(spec: Spec<'p>) -> Result<Self> {
        Self::new(spec, Trained::load(&spec)?)
    }

    pub fn new(spec: Spec<'p>, trained: Arc<Trained>) -> Result<Self> {
        if trained.network().is_none() {
            return Err(spec.needs_training("is out of date: it holds no network"));
        }
        Ok(Self { spec, inputs: Inputs::bind(&spec, trained)? })
    }

    pub fn trained(&self) -> &Trained {
        &self.inputs.extractor.trained
    }

    fn layers(&self) -> &TreeNetwork {
        self.trained().network().expect("it was there when the network was bound")
    }

    /// Its own number for each class.
    pub(super) fn numbers_of(&self, classes: &[Class]) -> Vec<Option<usize>> {
        classes
            .iter()
            .map(|class| self.trained().classes.iter().position(|own| own == class))
            .collect()
    }

    fn token_states<'s>(&self, scan: &'s Scan) -> &'s TokenStates {
        scan.token_states.get_or_init(|| {
            self.inputs.encode(scan);
            let (mut states, all) = (TokenStates::default(), sequences(scan));
            for batch in
                all.chunk_by(|one, next| one.start / BATCH_TOKENS == next.start / BATCH_TOKENS)
            {
                self.layers().read_tokens(&self.inputs.passage(scan, batch), &mut states);
            }
            states
        })
    }

    fn unit_states<'s>(&self, scan: &'s Scan) -> &'s UnitStates {
        let read = || {
            self.layers()
                .read_units(self.token_states(scan), unit_layouts(scan.document, &scan.units))
        };
        scan.unit_states.get_or_init(read)
    }
}
