//! `learns: marks`: units, tokens or phrases, labelled by the marks that they lie in.

use super::Instance;
use crate::engine::{BILOU, Focus};
use crate::model::gold::Gold;
use crate::model::spec::Spec;
use crate::model::tagging::bilou_in;
use crate::pack::Class;
use crate::syntax::Subject;
use crate::text::{Span, Unit};

pub(super) fn instances(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    let mut foci = gold.foci(spec);
    foci.retain(|focus| gold.is_judged(focus.marked_span()));
    if spec.subject() != Subject::Phrase {
        return foci
            .into_iter()
            .map(|focus| Instance { focus, class: class_of(spec, gold, focus) })
            .collect();
    }
    let mut instances: Vec<Instance> =
        foci.into_iter().map(|focus| Instance { focus, class: Class::background() }).collect();
    for mark in &gold.marks {
        if let Some(nearest) = nearest_phrase(gold, mark.span, &instances) {
            instances[nearest].class = Class::of(&spec.task.labels[mark.label]);
        }
    }
    instances
}

/// Phrases overlap, and a mark is one of them at most: the one that shares most with it, if that is
/// half the words of the longer.
fn nearest_phrase(gold: &Gold, mark: Span, phrases: &[Instance]) -> Option<usize> {
    if mark.is_empty() {
        return None;
    }
    let document = &gold.document;
    let sentence = document.enclosing(Unit::Sentence, mark.start);
    let first_from =
        |token: u32| phrases.partition_point(|phrase| phrase.focus.span().start < token);
    let (mut nearest, mut largest) = (None, 0.0);
    for (index, phrase) in
        phrases.iter().enumerate().take(first_from(mark.end)).skip(first_from(sentence.start))
    {
        let span = phrase.focus.span();
        if span.overlaps(mark) {
            let shared =
                document.word_count(Span::new(span.start.max(mark.start), span.end.min(mark.end)));
            let share =
                shared as f32 / document.word_count(span).max(document.word_count(mark)) as f32;
            if share >= 0.5 && share > largest {
                nearest = Some(index);
                largest = share;
            }
        }
    }
    nearest
}

fn class_of(spec: &Spec, gold: &Gold, focus: Focus) -> Class {
    let span = focus.marked_span();
    let earlier = &gold.marks[..gold.marks.partition_point(|mark| mark.span.start < span.end)];
    let last = earlier.iter().rfind(|mark| !mark.span.is_empty());
    match (last.filter(|mark| mark.span.overlaps(span)), spec.subject()) {
        (None, Subject::TOKEN) => Class::of(BILOU[0]),
        (None, _) => Class::background(),
        (Some(mark), Subject::TOKEN) => {
            Class::new([BILOU[bilou_in(mark.span, span.start)], &spec.task.labels[mark.label]])
        }
        (Some(mark), _) => Class::of(&spec.task.labels[mark.label]),
    }
}
