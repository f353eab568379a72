//! Examples of named patterns and deciding rules.

use super::text::MarkedText;
use super::{Malformed, Outcome, Verdict};
use crate::engine::{Context, Focus, NamedPattern, Pair, Rule, Scan};
use crate::model::{Model, Spec};
use crate::syntax::{self, Example, Subject};
use crate::text::Segmentation;
use crate::text::{Span, Unit};

pub(super) fn run_pattern(pattern: &NamedPattern, text: &MarkedText) -> Outcome {
    let scan = text.scan();
    let found = pattern.matcher.find_all(&scan, text.document.whole());
    let concerned = found.iter().find(|each| text.concerns(each.span));
    if text.example.is_counter {
        return concerned.map_or(Ok(()), |each| {
            Err((Verdict::Noisy, format!("it matches {}", text.quote(&[each.span]))))
        });
    }
    for mark in text.marks.iter().map(|mark| text.trimmed(*mark)) {
        let is_mark = |span: Span| text.trimmed(span) == mark;
        if found.iter().any(|each| is_mark(each.span) || each.pieces().into_iter().any(is_mark)) {
            continue;
        }
        return Err(match found.iter().find(|each| each.span.overlaps(mark)) {
            Some(other) => (
                Verdict::Wrong,
                format!("it matches {}, not {}", text.quote(&other.pieces()), text.quote(&[mark])),
            ),
            None => (Verdict::Missing, pattern.matcher.mismatch(&scan, mark)),
        });
    }
    concerned.map(drop).ok_or_else(|| {
        (Verdict::Missing, "it matches nowhere; mark the words with {{…}} to see why".into())
    })
}

pub(super) fn check_form(rule: &Rule, example: &Example, marks: usize) -> Result<(), Malformed> {
    if rule.subject == Subject::Pair && marks != 0 && marks != 2 {
        let hint = "mark both of its sides: \"{{The left one,}} {{and the right.}}\"";
        return Err(Malformed(
            format!("a pair takes two marks, and this example has {marks}"),
            hint,
        ));
    } else if example.result.is_some() && !matches!(rule.verdict, syntax::Verdict::Takes(_)) {
        return Err(Malformed::stray_result());
    }
    Ok(())
}

pub(super) fn run_rule(rule: &Rule, text: &MarkedText) -> Outcome {
    let mut scan = text.scan();
    let foci = if rule.subject == Subject::Phrase {
        phrases(rule, text, &scan)
    } else {
        foci(rule.subject, text)
    };
    if let ([Focus::Pair(pair)], [_, _]) = (foci.as_slice(), text.marks.as_slice()) {
        let mut starts = vec![0, pair.left.span.start, pair.right.span.start, pair.right.span.end];
        starts.retain(|start| *start < text.document.whole().end);
        starts.dedup();
        scan.units = Segmentation::new(starts, &text.document);
    }
    let name = |focus: &Focus| match focus {
        Focus::Pair(pair) => {
            format!("{} and {}", text.quote(&[pair.left.span]), text.quote(&[pair.right.span]))
        }
        _ => text.quote(&[focus.span()]),
    };
    let outcomes: Vec<(&Focus, Outcome)> =
        foci.iter().map(|focus| (focus, fire(rule, text, &scan, focus))).collect();
    let fired = outcomes.iter().find(|(_, outcome)| outcome.is_ok());
    let failed =
        outcomes.iter().find_map(|(focus, outcome)| Some((focus, outcome.as_ref().err()?)));
    match (text.example.is_counter, fired, failed) {
        (true, Some((focus, _)), _) => {
            Err((Verdict::Noisy, format!("it fires on {}", name(focus))))
        }
        (true, None, _) | (false, Some(_), None) => Ok(()),
        (false, Some(_), _) if text.marks.is_empty() => Ok(()),
        (false, _, Some((focus, (verdict, reason)))) => {
            Err((*verdict, format!("on {}, {reason}", name(focus))))
        }
        (false, None, None) => {
            Err((Verdict::Missing, format!("the example has no {} to try it on", rule.subject)))
        }
    }
}

fn fire(rule: &Rule, text: &MarkedText, scan: &Scan, focus: &Focus) -> Outcome {
    let context = Context::new(scan, focus);
    if let Some(reason) =
        rule.condition.as_ref().and_then(|condition| text.failure(condition, &context))
    {
        return Err((Verdict::Missing, reason));
    }
    let syntax::Verdict::Takes(source) = &rule.verdict else { return Ok(()) };
    match (source.symbol_names(&context).first(), &text.example.result) {
        (None, _) => Err((Verdict::Missing, "there is no label to take".into())),
        (Some(taken), Some(wanted)) if taken != wanted => {
            Err((Verdict::Wrong, format!("it takes `{taken}`")))
        }
        _ => Ok(()),
    }
}

/// The marked words, or else every phrase that is proposed to the first model that heeds the rule.
fn phrases(rule: &Rule, text: &MarkedText, scan: &Scan) -> Vec<Focus> {
    let heeds = |spec: &Spec| {
        Model::new(*spec, None)
            .is_ok_and(|model| model.rules().any(|own| own.name.at == rule.name.at))
    };
    let Some(spec) =
        Spec::all(text.pack).filter(|spec| spec.subject() == Subject::Phrase).find(heeds)
    else {
        return Vec::new();
    };
    match spec.lexicon() {
        Some(lexicon) if !text.marks.is_empty() => {
            text.marks.iter().map(|mark| lexicon.phrase_at(scan, text.trimmed(*mark))).collect()
        }
        _ => spec.foci(scan, text.document.whole()),
    }
}

/// What the rule is tried on: the marked units, or else all of them.
fn foci(subject: Subject, text: &MarkedText) -> Vec<Focus> {
    let document = &text.document;
    let pair =
        |left: Span, right: Span| Focus::Pair(Pair { left: left.into(), right: right.into() });
    match (subject.unit(), text.marks.as_slice()) {
        (Some(Unit::Token), marks @ [_, ..]) => {
            marks.iter().map(|mark| Focus::Unit(Unit::Token, Span::token(mark.start))).collect()
        }
        (Some(unit), _) => document
            .units(unit)
            .filter(|span| text.concerns(*span))
            .map(|span| Focus::Unit(unit, span))
            .collect(),
        // As in a parse, the sides touch, and each has its closing marks.
        (None, [left, right]) => {
            let clause = document.enclosing(Unit::Clause, right.end - 1);
            let end = if document.word_count(Span::new(right.end, clause.end)) == 0 {
                clause.end
            } else {
                right.end
            };
            vec![pair(Span::new(left.start, right.start), Span::new(right.start, end))]
        }
        (None, _) => {
            let neighbours = |unit| document.units(unit).zip(document.units(unit).skip(1));
            let all = [Unit::Clause, Unit::Sentence, Unit::Turn].into_iter().flat_map(neighbours);
            all.map(|(left, right)| pair(left, right)).collect()
        }
    }
}
