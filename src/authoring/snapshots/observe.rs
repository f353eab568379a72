//! Runs every job of a pack on a sample.

use super::findings::{Draft, Section, plain};
use super::sample::Sample;
use super::trees;
use crate::analysis::connectives::Connectives;
use crate::analysis::marks::Marker;
use crate::analysis::parser::Parser;
use crate::engine::Cause;
use crate::engine::Focus;
use crate::engine::Ruling;
use crate::engine::{BILOU, Scan};
use crate::error::Result;
use crate::model::{Reader, Spec};
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::{Document, Span, Unit};

pub(super) struct Observer<'p> {
    pub reader: Reader<'p>,
    /// The first model of each task that marks text.
    markers: Vec<Marker<'p>>,
    /// The first model on tokens of each such task.
    taggers: Vec<Marker<'p>>,
    connectives: Option<Connectives<'p>>,
    parser: Option<Parser<'p>>,
}

impl<'p> Observer<'p> {
    pub fn open(pack: &'p Pack) -> Result<Self> {
        let (mut markers, mut taggers) = (Vec::new(), Vec::new());
        for (name, task) in pack.marking_tasks() {
            markers.push(Marker::open(pack, name, None)?);
            if let Some((model, _)) =
                task.models.iter().find(|(_, recipe)| task.subject(recipe) == Subject::TOKEN)
            {
                taggers.push(Marker::open(pack, name, Some(model))?);
            }
        }
        let can_parse = Parser::is_in(pack);
        Ok(Self {
            reader: Reader::new(pack)?,
            markers,
            taggers,
            connectives: pack
                .settings
                .relations
                .lexicon
                .is_some()
                .then(|| Connectives::open(pack, None))
                .transpose()?,
            parser: can_parse.then(|| Parser::open(pack, None)).transpose()?,
        })
    }

    pub fn observe(&self, sample: &Sample) -> Vec<Section> {
        let (pack, document) = (self.reader.pack, &sample.document);
        let scan = Scan::new(&pack.program, document);
        let mut sections: Vec<Section> =
            self.markers.iter().map(|marker| marks(marker, sample, &scan)).collect();
        sections.extend(self.connectives.iter().map(|job| connectives(job, sample, &scan)));
        sections.extend(self.taggers.iter().map(|marker| tags(marker, sample, &scan)));
        let tagger = pack.tagger_task().and_then(|task| Spec::find(pack, task, None).ok());
        sections.extend(tagger.map(|tagger| word_tags(tagger, &scan)));
        let is_play = document.speech.turns.iter().any(|turn| turn.speaker.is_some());
        if let Some(parser) = &self.parser
            && (!is_play || sample.tree.is_some())
        {
            sections.extend(trees::observe(parser, sample, &scan));
        }
        sections
    }
}

pub(super) fn model_cause(spec: Spec) -> Option<Cause> {
    spec.recipe.learner.as_ref()?;
    Some(Cause { name: format!("{} {}", spec.task_name, spec.name), ..spec.cause() })
}

/// A task's marks, with its gold.
fn marked<'d>(marker: &Marker, sample: &'d Sample, scan: &Scan) -> Draft<'d> {
    let (document, spec) = (&sample.document, marker.model.spec);
    let (mut draft, several) = (Draft::new(document), spec.task.labels.len() > 1);
    for mark in marker.marks(scan) {
        draft.mark(mark.span, several.then(|| marker.label(&mark)));
        if let Some(rule) = mark.rule {
            draft.credit(mark.span, &plain(document, mark.span), &rule.cause());
        }
    }
    for (span, label) in sample.marks.iter().filter(|(_, label)| spec.task.labels.contains(label)) {
        draft.gold(*span, several.then_some(label));
    }
    for (span, rule) in marker.model.vetoes(scan, document.whole()) {
        draft.add_cause(span, &rule.cause());
    }
    draft
}

fn marks(marker: &Marker, sample: &Sample, scan: &Scan) -> Section {
    let (spec, document) = (marker.model.spec, &sample.document);
    let mut draft = marked(marker, sample, scan);
    if let Some(signals) = &marker.signals {
        for mark in marker.marks(scan) {
            let Some(signal) = marker.signal(scan, &mark) else { continue };
            draft.note(mark.span.start, format!("{}: {signal}", plain(document, mark.span)));
            if let Some(cause) = model_cause(signals.spec) {
                draft.add_cause(mark.span, &cause);
            }
        }
    }
    if let Some(lexicon) = marker.lexicon {
        let phrases = if spec.subject() == Subject::Phrase {
            spec.foci(scan, document.whole())
        } else {
            Vec::new()
        };
        let clauses = document.units(Unit::Clause).map(|clause| document.core(clause));
        for span in clauses.chain(phrases.iter().map(Focus::span)).filter(|span| !span.is_empty()) {
            if let Some(entry) = lexicon.entry_of(document, span) {
                draft.add_cause(span, &lexicon.entries[entry].cause());
            }
        }
    }
    draft.finish(Section::new(spec.task_name, model_cause(spec)))
}

fn connectives(job: &Connectives, sample: &Sample, scan: &Scan) -> Section {
    let (document, lexicon) = (&sample.document, job.lexicon);
    let mut draft = Draft::new(document);
    let mut is_inside_match = vec![false; document.whole().len() as usize];
    for hit in scan.hits(lexicon.number, document.whole()) {
        is_inside_match[hit.parts[0].start as usize + 1..hit.parts[0].end as usize].fill(true);
    }
    for connective in job.find(scan) {
        for part in &connective.parts {
            draft.mark(*part, None);
        }
        let first = connective.parts[0];
        if let Some(entry) = job.entry(&connective) {
            let mut relations: Vec<&str> =
                entry.signals.iter().map(|signal| signal.text.as_str()).collect();
            if job.senses.is_some() {
                relations = job.relation(scan, &connective).into_iter().collect();
            }
            let side = entry
                .side
                .as_ref()
                .map(|side| format!(", in the {}", side.text))
                .unwrap_or_default();
            draft.credit(first, &(relations.join(" or ") + &side), &entry.cause());
        }
        if let Some(rule) = connective.rule {
            draft.credit(first, &plain(document, first), &rule.cause());
        }
    }
    if let Some(marker) = &job.marker {
        for (span, rule) in marker.model.vetoes(scan, document.whole()) {
            draft.add_cause(span, &rule.cause());
        }
    }
    // A match that is refused leaves no mark, and may be why one has gone.
    for contest in lexicon.contests(scan, document.whole()) {
        let first = contest.hit.parts[0];
        if matches!(contest.ruling, Ruling::Refused(_) | Ruling::Excluded(_))
            && !is_inside_match[first.start as usize]
        {
            draft.add_cause(first, &lexicon.decider_of(&contest));
        }
    }
    for (span, label) in &sample.marks {
        if *label == lexicon.name {
            draft.gold(*span, None);
        }
    }
    let model = job.marker.as_ref().and_then(|marker| model_cause(marker.model.spec));
    draft.finish(Section::new(&lexicon.name, model))
}

/// `word/TAG` for each token of a span that has a tag.
fn tagged(document: &Document, span: Span, tag: impl Fn(u32) -> Option<String>) -> Option<String> {
    let word = |token| Some(format!("{}/{}", plain(document, Span::token(token)), tag(token)?));
    Some(span.indices().filter_map(word).collect::<Vec<_>>().join(" "))
        .filter(|words| !words.is_empty())
}

fn tags(marker: &Marker, sample: &Sample, scan: &Scan) -> Section {
    let (model, document) = (&marker.model, &sample.document);
    let mut draft = marked(marker, sample, scan);
    let (tags, firings) = model.correct(scan, &model.tag(scan));
    let inside = |token: u32| {
        let tag = tags[token as usize];
        (tag != 0).then(|| BILOU[tag].to_owned())
    };
    for sentence in document.units(Unit::Sentence) {
        if let Some(note) = tagged(document, sentence, inside) {
            draft.note(sentence.start, note);
        }
    }
    for (correction, firings) in scan.program.corrections.iter().zip(firings) {
        for rewrite in firings.into_iter().flatten() {
            let span = Span::token(rewrite.token);
            let what = format!(
                "{}: {} to {}",
                plain(document, span),
                BILOU[rewrite.from],
                BILOU[rewrite.to]
            );
            draft.credit(span, &what, &correction.cause());
        }
    }
    draft.finish(Section::new(format!("tags of {}", model.spec.task_name), model_cause(model.spec)))
}

fn word_tags(tagger: Spec, scan: &Scan) -> Section {
    let (document, tags) = (scan.document, &scan.program.language.tags);
    let mut draft = Draft::new(document);
    let best = |token: u32| {
        scan.readings(document.token(token))
            .first()
            .map(|best| tags.describe(best.tags).replace(' ', ""))
    };
    for sentence in document.units(Unit::Sentence) {
        if let Some(note) = tagged(document, sentence, best) {
            draft.note(sentence.start, note);
        }
    }
    draft.finish(Section::new("tags of words", model_cause(tagger)))
}
