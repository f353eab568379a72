//! Marks stretches of text with a task's labels: discourse formulae, or a label of the user's own.

use super::hits::{Finder, Hit, Value};
use crate::engine::{Focus, Lexicon, Rule, Scan};
use crate::error::{Error, Result};
use crate::model::{Model, bilou_of_class, spans_of_tags};
use crate::pack::{Learns, Pack};
use crate::syntax::Subject;
use crate::text::{Document, Span, Unit};

/// Units decided at once: enough to keep the trees' nodes in the cache, few enough to keep the rows there too.
const BATCH: usize = 1024;

#[derive(Clone, Copy)]
pub struct Mark<'p> {
    /// Without the punctuation at its edges. For a pair, its second unit.
    pub span: Span,
    /// The number of its label among the task's.
    pub label: usize,
    pub score: f32,
    pub rule: Option<&'p Rule>,
}

pub struct Marker<'p> {
    pub model: Model<'p>,
    /// The lexicon whose headwords group the marks.
    pub lexicon: Option<&'p Lexicon>,
}

impl<'p> Marker<'p> {
    /// A task's model by name, or its first.
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        if pack.task(task)?.1.learns != Learns::Marks {
            return Err(Error::Call(format!("`{task}` is a step of reading or parsing, and marks nothing by itself")));
        }
        Ok(Self::new(Model::open(pack, task, model)?))
    }

    pub fn new(model: Model<'p>) -> Self {
        let program = &model.spec.pack.program;
        let lexicon = model.spec.task.lexicon.as_ref().and_then(|name| program.lexicon_number(name));
        Self { lexicon: lexicon.map(|number| &program.lexicons[number]), model }
    }

    pub fn label(&self, mark: &Mark) -> &'p str {
        &self.model.spec.task.labels[mark.label]
    }

    /// The marks of a document, in text order.
    pub fn find(&self, document: &Document) -> Vec<Mark<'p>> {
        self.marks(&Scan::new(&self.model.spec.pack.program, document))
    }

    pub fn marks(&self, scan: &Scan) -> Vec<Mark<'p>> {
        let document = scan.document;
        let mut marks =
            if self.model.spec.subject() == Subject::Token { self.by_tags(scan) } else { self.by_units(scan) };
        marks.iter_mut().for_each(|mark| mark.span = document.core(mark.span));
        marks.retain(|mark| !mark.span.is_empty());
        marks
    }

    fn by_units(&self, scan: &Scan) -> Vec<Mark<'p>> {
        let mut foci = self.model.spec.foci(scan.document, scan.document.whole());
        let (mut batch, mut marks) = (Vec::new(), Vec::new());
        loop {
            batch.clear();
            batch.extend(foci.by_ref().take(BATCH));
            if batch.is_empty() {
                return marks;
            }
            for (focus, decision) in batch.iter().zip(self.model.decide_all(scan, &batch)) {
                let span = if let Focus::Pair(pair) = focus { pair.right.span } else { focus.span() };
                marks.extend(decision.class.checked_sub(1).map(|label| Mark {
                    span,
                    label,
                    score: decision.score,
                    rule: decision.rule,
                }));
            }
        }
    }

    fn by_tags(&self, scan: &Scan) -> Vec<Mark<'p>> {
        let decisions = self.model.tag(scan);
        let tags = self.model.correct(scan, &decisions).0;
        let mark = |span: Span| {
            let own = &decisions[span.start as usize..span.end as usize];
            let label =
                own.iter().find(|decision| decision.class != 0).map_or(0, |decision| bilou_of_class(decision.class).1);
            let score = own.iter().map(|decision| decision.score).sum::<f32>() / own.len() as f32;
            Mark { span, label, score, rule: own.iter().find_map(|decision| decision.rule) }
        };
        scan.document.units(Unit::Turn).flat_map(|turn| spans_of_tags(&tags, turn)).map(mark).collect()
    }
}

impl Finder for Marker<'_> {
    /// The normal form goes under the label's own name, where the task has only one.
    fn fields(&self) -> Vec<&str> {
        let named = match self.model.spec.task.labels.as_slice() {
            [only] => vec![only.as_str()],
            _ => vec!["form", "label"],
        };
        let grouped = self.lexicon.into_iter().flat_map(|_| ["headword", "function"]);
        named.into_iter().chain(grouped).chain(["score", "rule"]).collect()
    }

    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let document = scan.document;
        let hit = |mark: Mark<'a>| {
            let label = (self.model.spec.task.labels.len() > 1).then(|| self.label(&mark));
            let mut values = vec![Value::Text(document.normal_text(mark.span).into())];
            values.extend(label.map(Some).map(Value::from));
            if let Some(lexicon) = self.lexicon {
                let function =
                    lexicon.entry_of(document, mark.span).and_then(|entry| lexicon.entries[entry].signals.first());
                values.extend([
                    Value::Text(lexicon.headword(document, mark.span).into()),
                    function.map(|function| function.text.as_str()).into(),
                ]);
            }
            values.extend([Value::score(mark.score), mark.rule.map(|rule| rule.name.text.as_str()).into()]);
            Hit { parts: smallvec::smallvec![mark.span], label, values }
        };
        self.marks(scan).into_iter().map(hit).collect()
    }
}
