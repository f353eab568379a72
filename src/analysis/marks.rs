//! Marks stretches of text with a task's labels: discourse formulae, or a label of the user's own.

use smallvec::SmallVec;

use super::hits::{Finder, Hit, Value};
use crate::engine::{Focus, Lexicon, Rule, Scan};
use crate::error::{Error, Result};
use crate::model::{Model, bilou_of_class, spans_of_tags};
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::{Document, Span, Unit};

/// Tokens decided at once: enough to keep the trees' nodes in the cache, few enough to keep the
/// rows there too.
const BATCH_TOKENS: u32 = 4096;

#[derive(Clone, Copy)]
pub struct Mark<'p> {
    /// Without the punctuation at its edges. For a pair, its second unit.
    pub span: Span,
    /// The number of its label among the task's.
    pub label: usize,
    pub score: f32,
    pub rule: Option<&'p Rule>,
    /// What was labelled, with its entry if the lexicon proposed it.
    focus: Focus,
}

pub struct Marker<'p> {
    pub model: Model<'p>,
    /// The lexicon whose headwords group the marks.
    pub lexicon: Option<&'p Lexicon>,
    /// Chooses among the signals of a mark's entry, and gives one to a mark that has no entry.
    pub signals: Option<Model<'p>>,
    /// For a model with several labels: marks with a lower score are dropped.
    least_score: f32,
}

impl<'p> Marker<'p> {
    /// A task's model by name, or its first.
    pub fn open(pack: &'p Pack, task: &str, model: Option<&str>) -> Result<Self> {
        if !pack.task(task)?.1.marks_text() {
            return Err(Error::Call(format!(
                "`{task}` is a step of reading or parsing, and marks nothing by itself"
            )));
        }
        let model = Model::open(pack, task, model)?;
        let signals =
            pack.signals_task_of(model.spec.task).map(|task| Model::open(pack, task, None));
        Ok(Self { signals: signals.transpose()?, ..Self::new(model) })
    }

    pub fn new(model: Model<'p>) -> Self {
        Self { lexicon: model.spec.lexicon(), model, signals: None, least_score: 0.0 }
    }

    /// Takes one of the recipe's thresholds by its name, or a given one, in place of the first.
    pub fn choose_threshold(&mut self, name: Option<&str>, threshold: Option<f32>) -> Result<()> {
        if let Some(name) = name {
            self.model.prefer(name)?;
        }
        threshold.map_or(Ok(()), |threshold| self.set_threshold(threshold))
    }

    /// Marks only what scores at least `threshold`, and whatever a rule forces.
    pub fn set_threshold(&mut self, threshold: f32) -> Result<()> {
        if !(0.0..=1.0).contains(&threshold) {
            return Err(Error::Call("a threshold is a score from 0 to 1".into()));
        } else if !self.model.spec.task.marks_text() && !self.model.is_binary() {
            return Err(Error::Call(format!(
                "`{}` gives everything a class, so it has no threshold",
                self.model.spec.task_name
            )));
        } else if self.model.trained().is_none() {
            let name = self.model.spec.name;
            return Err(Error::Call(format!(
                "the model `{name}` decides by rules, and has no score to set a threshold on"
            )));
        }
        self.model.threshold = threshold;
        self.least_score = threshold;
        Ok(())
    }

    /// The number of the entry of which a mark is a spelling or a variant.
    pub fn entry(&self, scan: &Scan, mark: &Mark) -> Option<usize> {
        match mark.focus {
            Focus::Phrase(_, Some((_, entry))) => Some(entry),
            _ => self.lexicon?.entry_at(scan, mark.span),
        }
    }

    /// A mark's span, and the later parts of its entry if that is a paired one.
    pub fn parts(&self, scan: &Scan, mark: &Mark) -> SmallVec<[Span; 2]> {
        if let Focus::Phrase(span, Some((lexicon, entry))) = mark.focus
            && scan.program.entry((lexicon, entry)).is_paired()
            && let Some(hit) = scan.hits(lexicon, span).find(|hit| hit.parts[0] == span)
        {
            return hit.parts;
        }
        smallvec::smallvec![mark.span]
    }

    /// What a mark signals in its context, such as a formula's function.
    pub fn signal(&self, scan: &Scan, mark: &Mark) -> Option<&str> {
        let (lexicon, entry) = (self.lexicon?, self.entry(scan, mark));
        let listed = entry
            .and_then(|entry| lexicon.entries[entry].signals.first())
            .map(|signal| signal.text.as_str());
        let Some(model) = &self.signals else { return listed };
        let decision = model.decide(scan, lexicon.phrase(mark.span, entry));
        // A signal that the pack has gained since training is no class of the model's.
        let is_learnt =
            model.trained().is_some() && listed.is_none_or(|listed| model.knows(listed));
        if is_learnt || decision.rule.is_some() {
            Some(model.classes[decision.class].as_str())
        } else {
            listed
        }
    }

    pub fn label(&self, mark: &Mark) -> &'p str {
        &self.model.spec.task.labels[mark.label]
    }

    fn place(&self, scan: &Scan, mark: &Mark) -> Hit<'p> {
        let label = (self.model.spec.task.labels.len() > 1).then(|| self.label(mark));
        Hit { parts: self.parts(scan, mark), label, values: Vec::new() }
    }

    /// The marks of a document as gold has them: in text order, and one for each part of a paired entry.
    pub fn find(&self, document: &Document) -> Vec<Mark<'p>> {
        let scan = Scan::new(&self.model.spec.pack.program, document);
        let mut marks = Vec::new();
        for mark in self.marks(&scan) {
            marks.extend(self.parts(&scan, &mark).into_iter().map(|span| Mark { span, ..mark }));
        }
        marks.sort_by_key(|mark| mark.span);
        marks
    }

    pub fn marks(&self, scan: &Scan) -> Vec<Mark<'p>> {
        self.marks_from(scan, scan.document.whole())
    }

    /// The marks that reach into a span.
    pub fn marks_at(&self, scan: &Scan, span: Span) -> Vec<Mark<'p>> {
        let mut marks = self.marks_from(scan, scan.document.sentences_around(span));
        marks.retain(|mark| mark.span.overlaps(span));
        marks
    }

    /// The marks of these sentences, and perhaps of others.
    fn marks_from(&self, scan: &Scan, sentences: Span) -> Vec<Mark<'p>> {
        let document = scan.document;
        let mut marks = if self.model.spec.subject() == Subject::TOKEN {
            self.by_tags(scan)
        } else {
            self.by_units(scan, sentences)
        };
        for mark in &mut marks {
            mark.span = document.core(mark.span);
        }
        marks.retain(|mark| !mark.span.is_empty() && mark.score >= self.least_score);
        if self.model.spec.subject() == Subject::Phrase { without_overlaps(&marks) } else { marks }
    }

    fn by_units(&self, scan: &Scan, within: Span) -> Vec<Mark<'p>> {
        let (spec, document) = (&self.model.spec, scan.document);
        // A batch ends where one of these does, so that nothing is decided twice.
        let largest = match spec.subject() {
            Subject::Unit(unit) => unit,
            Subject::Pair => spec.recipe.between,
            Subject::Phrase => Unit::Sentence,
        };
        let (mut marks, mut start) = (Vec::new(), within.start);
        while start < within.end {
            let end = document.enclosing(largest, (start + BATCH_TOKENS).min(within.end - 1)).end;
            let foci = spec.foci(scan, Span::new(start, end));
            for (&focus, decision) in foci.iter().zip(self.model.decide_all(scan, &foci)) {
                if let Some(label) = decision.class.checked_sub(1) {
                    marks.push(Mark {
                        span: focus.marked_span(),
                        label,
                        score: decision.score,
                        rule: decision.rule,
                        focus,
                    });
                }
            }
            start = end;
        }
        marks
    }

    fn by_tags(&self, scan: &Scan) -> Vec<Mark<'p>> {
        let decisions = self.model.tag(scan);
        let tags = self.model.correct(scan, &decisions).0;
        let mark = |span: Span| {
            let own = &decisions[span.start as usize..span.end as usize];
            let label = own
                .iter()
                .find(|decision| decision.class != 0)
                .map_or(0, |decision| bilou_of_class(decision.class).1);
            let score = own.iter().map(|decision| decision.score).sum::<f32>() / own.len() as f32;
            Mark {
                span,
                label,
                score,
                rule: own.iter().find_map(|decision| decision.rule),
                focus: Focus::Phrase(span, None),
            }
        };
        scan.document
            .units(Unit::Turn)
            .flat_map(|turn| spans_of_tags(&tags, turn))
            .map(mark)
            .collect()
    }
}

/// Of phrases that overlap, the one that a rule forces is kept, else the one with the best score,
/// else the longest.
fn without_overlaps<'p>(marks: &[Mark<'p>]) -> Vec<Mark<'p>> {
    let strength = |mark: &Mark| (mark.rule.is_some(), mark.score, mark.span.len());
    let mut kept: Vec<Mark> = Vec::with_capacity(marks.len());
    for mark in marks {
        let rivals = kept.partition_point(|earlier| earlier.span.end <= mark.span.start);
        if kept[rivals..].iter().all(|rival| strength(mark) > strength(rival)) {
            kept.truncate(rivals);
            kept.push(*mark);
        }
    }
    kept
}

impl Finder for Marker<'_> {
    /// The normal form goes under the label's own name, where the task has only one.
    fn fields(&self) -> Vec<&str> {
        let named = match self.model.spec.task.labels.as_slice() {
            [only] => vec![only.as_str()],
            _ => vec!["form", "label"],
        };
        let grouped = self.lexicon.into_iter().flat_map(|_| ["headword", "function", "stimulus"]);
        named.into_iter().chain(grouped).chain(["score", "rule"]).collect()
    }

    fn places<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        self.marks(scan).iter().map(|mark| self.place(scan, mark)).collect()
    }

    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let document = scan.document;
        let hit = |mark: Mark<'a>| {
            let place = self.place(scan, &mark);
            let mut values = Vec::with_capacity(7);
            values.push(Value::Text(document.normal_text(mark.span).into()));
            values.extend(place.label.map(Some).map(Value::from));
            if let Some(lexicon) = self.lexicon {
                let headword = match self.entry(scan, &mark) {
                    Some(entry) => lexicon.entries[entry].headword.text.as_str().into(),
                    None => lexicon.headword(document, mark.span).into(),
                };
                let stimulus = stimulus(document, mark.span)
                    .map_or(Value::Absent, |words| Value::Text(words.into()));
                values.extend([Value::Text(headword), self.signal(scan, &mark).into(), stimulus]);
            }
            values.extend([
                Value::score(mark.score),
                mark.rule.map(|rule| rule.name.text.as_str()).into(),
            ]);
            Hit { values, ..place }
        };
        self.marks(scan).into_iter().map(hit).collect()
    }
}

/// The words that a span answers, without a narrator's. Of a long reply, they are its last
/// sentences.
fn stimulus(document: &Document, span: Span) -> Option<String> {
    const MOST_TOKENS: u32 = 60;
    let (mut pieces, mut room) = (Vec::new(), MOST_TOKENS);
    for turn in document.stimulus(span.start).rev() {
        if turn.len() <= room {
            pieces.push(document.spoken(turn));
            room -= turn.len();
            continue;
        }
        let whole_sentences =
            Span::new(document.enclosing(Unit::Sentence, turn.end - room - 1).end, turn.end);
        if !whole_sentences.is_empty() {
            pieces.push(document.spoken(whole_sentences));
        } else if pieces.is_empty() {
            pieces.push(document.spoken(Span::new(turn.end - room, turn.end)));
        }
        break;
    }
    pieces.reverse();
    (!pieces.is_empty()).then(|| pieces.join(" "))
}
