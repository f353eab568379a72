//! Scores a model: by cross-validation, or as it is stored, on given gold.

mod folding;
mod report;
mod request;
mod review;
mod trees;

use rayon::prelude::*;

pub use folding::{Folding, cross_validate};
pub use report::{Counts, Evaluation, TagReport};
pub use request::{Repairs, chosen, recipe_without, repairs_by_kind};
pub use review::compare_review;
pub use trees::{evaluate_trees, score_tree};

use crate::analysis::marks::{Mark, Marker};
use crate::engine::{BILOU, Focus};
use crate::error::Result;
use crate::model::GoldMark;
use crate::model::{Admits, Gold, Model, bilou_in, bilou_of_class, instances};
use crate::pack::Class;
use crate::syntax::Subject;
use crate::text::Span;

/// Told of each scored document's marks.
pub type OnMarks<'a> = &'a (dyn Fn(&Gold, &Marker, &[Mark]) -> Result<()> + Sync);

/// Scores a model as it is.
pub fn evaluate(marker: &Marker, golds: &[Gold], on_marks: OnMarks) -> Result<Evaluation> {
    let mut evaluation = Evaluation::default();
    score(marker, &golds.iter().collect::<Vec<_>>(), &|_, _| true, on_marks, &mut evaluation)?;
    Ok(evaluation)
}

/// Adds one fold. Only the things that `admits` are counted.
fn score(
    marker: &Marker,
    golds: &[&Gold],
    admits: Admits,
    on_marks: OnMarks,
    evaluation: &mut Evaluation,
) -> Result<()> {
    if marker.model.spec.task.marks_text() {
        return score_marks(marker, golds, admits, on_marks, evaluation);
    }
    score_classes(&marker.model, golds, admits, evaluation);
    Ok(())
}

fn score_classes(model: &Model, golds: &[&Gold], admits: Admits, evaluation: &mut Evaluation) {
    let spec = &model.spec;
    let answers = |gold: &&Gold| {
        let scan = gold.scan(spec);
        let wanted: Vec<_> = instances(spec, gold)
            .into_iter()
            .filter(|instance| admits(gold, &instance.focus))
            .collect();
        let foci: Vec<Focus> = wanted.iter().map(|instance| instance.focus).collect();
        let decisions = if spec.subject() == Subject::TOKEN {
            model.tag(&scan)
        } else {
            model.decide_all(&scan, &foci).to_vec()
        };
        wanted
            .into_iter()
            .zip(decisions)
            .map(|(instance, decision)| (instance.class, decision.class))
            .collect::<Vec<_>>()
    };
    let all: Vec<(Class, usize)> = golds.par_iter().flat_map_iter(answers).collect();
    let name = |class: &Class| spec.task.scored_name(class).to_owned();
    evaluation
        .add_fold(all.iter().map(|(wanted, given)| (name(wanted), name(&model.classes[*given]))));
}

fn score_marks(
    marker: &Marker,
    golds: &[&Gold],
    admits: Admits,
    on_marks: OnMarks,
    evaluation: &mut Evaluation,
) -> Result<()> {
    let spec = &marker.model.spec;
    let marks: Vec<Vec<Mark>> = golds.par_iter().map(|gold| marker.find(&gold.document)).collect();
    evaluation.marks.resize(spec.task.labels.len(), Counts::default());
    for (gold, mut marks) in golds.iter().zip(marks) {
        on_marks(gold, marker, &marks)?;
        let counts = |span: Span| admits(gold, &Focus::Phrase(span, None));
        marks.retain(|mark| gold.is_judged(mark.span) && counts(mark.span));
        let wanted: Vec<&GoldMark> = gold.marks.iter().filter(|mark| counts(mark.span)).collect();
        for mark in &wanted {
            evaluation.marks[mark.label].wanted += 1;
        }
        for mark in &marks {
            evaluation.marks[mark.label].found += 1;
            evaluation.marks[mark.label].right += usize::from(gold.has_mark(mark.span, mark.label));
        }
        let wanted = bilou_tags(gold, wanted.iter().map(|mark| mark.span));
        let given = bilou_tags(gold, marks.iter().map(|mark| mark.span));
        for (wanted, given) in wanted.iter().zip(&given) {
            evaluation.tokens.add(*wanted != 0, *given != 0);
        }
        if spec.subject() == Subject::TOKEN {
            let report = evaluation
                .tags
                .get_or_insert_with(|| TagReport::new(&spec.pack.program.corrections));
            score_tags(&marker.model, gold, &wanted, report);
        }
    }
    Ok(())
}

/// Each token's tag, if these spans are marked.
fn bilou_tags(gold: &Gold, spans: impl Iterator<Item = Span>) -> Vec<usize> {
    let mut tags = vec![0; gold.document.whole().len() as usize];
    for span in spans {
        for token in span.indices() {
            tags[token as usize] = bilou_in(span, token);
        }
    }
    tags
}

fn score_tags(model: &Model, gold: &Gold, wanted: &[usize], report: &mut TagReport) {
    let scan = gold.scan(&model.spec);
    let decisions = model.tag(&scan);
    let (corrected, firings) = model.correct(&scan, &decisions);
    for ((wanted, decision), corrected) in wanted.iter().zip(&decisions).zip(corrected) {
        report.before.add(*wanted, bilou_of_class(decision.class).0);
        report.after.add(*wanted, corrected);
    }
    for (effect, firings) in report.corrections.iter_mut().zip(firings) {
        effect.fired += firings.len();
        for change in firings.into_iter().flatten() {
            *effect
                .changes
                .entry(format!("{} → {}", BILOU[change.from], BILOU[change.to]))
                .or_default() += 1;
            effect.mended += usize::from(wanted[change.token as usize] == change.to);
            effect.spoilt += usize::from(wanted[change.token as usize] == change.from);
        }
    }
}
