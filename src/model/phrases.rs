//! The phrases that a model `on: phrase` decides about.

use super::spec::Spec;
use crate::engine::{Context, Focus, Rule, Scan};
use crate::syntax::{Subject, Verdict};
use crate::text::{Span, Unit};

/// The phrases that reach into `within`, in text order: the lexicon's, the short clauses that it
/// lacks, and whatever a rule would force. They may overlap.
pub(super) fn phrases(spec: &Spec, scan: &Scan, within: Span) -> Vec<Focus> {
    let Some(lexicon) = spec.lexicon() else { return Vec::new() };
    let mut forcing = spec.rules();
    forcing.retain(|rule| match &rule.verdict {
        Verdict::Is(labels) => labels.iter().all(|label| spec.task.labels.contains(&label.text)),
        _ => false,
    });
    let (mut all, mut others) = (Vec::new(), Vec::new());
    for sentence in scan.document.units_in(Unit::Sentence, within) {
        let first = all.len();
        lexicon.add_listed(scan, sentence, &mut all);
        let turn = scan.document.enclosing(Unit::Turn, sentence.start);
        let words_before = scan.document.word_count(Span::new(turn.start, sentence.start));
        if spec.recipe.unlisted_within.is_none_or(|words| words_before < words) {
            lexicon.add_unlisted(
                scan.document,
                sentence,
                spec.recipe.unlisted,
                &all[first..],
                &mut others,
            );
        }
        for rule in &forcing {
            add_forced(rule, scan, sentence, &mut others);
        }
        if !others.is_empty() {
            all.append(&mut others);
            // The sort is stable, so of two phrases with the same words the listed one is kept.
            let mut own = all.split_off(first);
            own.sort_by_key(Focus::span);
            own.dedup_by_key(|phrase| phrase.span());
            all.append(&mut own);
        }
    }
    all.retain(|phrase| phrase.span().overlaps(within));
    all
}

/// A rule on clauses proposes each clause that it fires on, and one that says `matches PATTERN`
/// each such match.
fn add_forced(rule: &Rule, scan: &Scan, sentence: Span, phrases: &mut Vec<Focus>) {
    let spans: Vec<Span> = if rule.subject == Subject::CLAUSE {
        scan.document.units_in(Unit::Clause, sentence).collect()
    } else {
        let patterns = rule.condition.iter().flat_map(|condition| condition.whole_patterns());
        patterns
            .flat_map(|pattern| pattern.find_all(scan, sentence))
            .map(|found| found.span)
            .collect()
    };
    for span in spans {
        let phrase = Focus::Phrase(scan.document.core(span), None);
        if !phrase.span().is_empty() && rule.fires(&Context::new(scan, &phrase)) {
            phrases.push(phrase);
        }
    }
}
