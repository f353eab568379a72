//! Why a lexicon's entries matched, or did not.

use super::named::Named;
use super::report::Stage;
use super::report::{Finding, Trial};
use super::summary;
use crate::engine::Contest;
use crate::engine::Ruling;
use crate::engine::{Context, Exclusion, Failure, Focus, LexiconEntry, Scan};
use crate::pack::Pack;
use crate::text::{Document, Span};

/// The words of a match, with dots for its gaps.
pub fn words_of(document: &Document, parts: &[Span]) -> String {
    parts.iter().map(|part| document.spoken(*part)).collect::<Vec<_>>().join(" … ")
}

fn meaning(entry: &LexiconEntry) -> String {
    let signals: Vec<&str> = entry.signals.iter().map(|signal| signal.text.as_str()).collect();
    let side =
        entry.side.as_ref().map(|side| format!(", in the {}", side.text)).unwrap_or_default();
    if signals.is_empty() {
        "is listed".into()
    } else {
        format!("signals {}{side}", signals.join(" or "))
    }
}

pub(super) fn findings(
    pack: &Pack,
    scan: &Scan,
    number: usize,
    span: Span,
    named: Option<&Named>,
) -> Vec<Finding> {
    let (lexicon, document) = (&pack.program.lexicons[number], scan.document);
    let blank = |text: String, outcome: String| Finding {
        task: lexicon.name.clone(),
        text,
        outcome,
        decided_by: Stage::Lexicon,
        ..Finding::default()
    };
    let of_entry = |entry: usize, failure| {
        let entry = &lexicon.entries[entry];
        Trial::new(pack, entry.cause(), meaning(entry), failure)
    };
    let of_exclusion = |exclusion: &Exclusion, span: Span| {
        let failure = exclusion.condition.failure(&Context::new(scan, &Focus::Phrase(span, None)));
        Trial::new(pack, exclusion.cause(), "cancels the match".into(), failure)
    };
    let asked_entries =
        if let Some(Named::Entries(_, entries)) = named { entries.as_slice() } else { &[] };
    let mut findings = Vec::new();
    for Contest { hit, ruling } in lexicon.contests(scan, span) {
        if !hit.touches(span) || !asked_entries.is_empty() && !asked_entries.contains(&hit.entry) {
            continue;
        }
        let found = matches!(ruling, Ruling::Stands);
        let (words, entry) = (words_of(document, &hit.parts), &lexicon.entries[hit.entry]);
        let summary = summary::of_match(pack, &lexicon.name, &words, entry, &ruling);
        let cause = match ruling {
            Ruling::Excluded(exclusion) => exclusion.cause(),
            _ => entry.cause(),
        };
        let own = |failure| of_entry(hit.entry, failure);
        let (outcome, mut rules) = match ruling {
            Ruling::Stands => (meaning(&lexicon.entries[hit.entry]), vec![own(None)]),
            Ruling::Refused(failure) => {
                ("no match: the entry's condition fails".into(), vec![own(Some(failure))])
            }
            Ruling::Excluded(exclusion) => (
                "no match: a rule excludes it".into(),
                vec![own(None), of_exclusion(exclusion, hit.span())],
            ),
            Ruling::Lost(winner) => (
                "no match: a longer or earlier one has these words".into(),
                vec![own(None), of_entry(winner, None)],
            ),
        };
        if let Some(last) = rules.last_mut() {
            last.decided = true;
        }
        if let Some(Named::Exclusion(_, exclusion)) = named {
            let trial = of_exclusion(exclusion, hit.span());
            if rules.iter().all(|known| known.cause != trial.cause) {
                rules.push(trial);
            }
        }
        findings.push(Finding {
            summary,
            cause: Some(cause.cited(&pack.sources)),
            entry: Some(entry.cause().cited(&pack.sources)),
            found,
            rules,
            span: hit.parts[0],
            ..blank(words, outcome)
        });
    }
    if findings.is_empty() {
        let around = document.sentences_around(span);
        let missed = |index: &usize| {
            let entry = &lexicon.entries[*index];
            Some(of_entry(
                *index,
                Some(Failure { at: entry.at, reason: entry.matcher().failure(scan, around)? }),
            ))
        };
        let rules: Vec<Trial> = asked_entries.iter().filter_map(missed).collect();
        let words = super::shortened(document, span);
        let mut summary: Vec<String> =
            rules.iter().map(|trial| summary::of_trial(trial, &words)).collect();
        if summary.is_empty() {
            summary
                .push(format!("No entry of the lexicon `{}` matches in “{words}”.", lexicon.name));
            let file = &pack.sources.file(lexicon.at.file).path;
            summary
                .push(format!("To have a word or phrase found, add it to that lexicon ({file})."));
        }
        let cause = rules.first().map(|trial| trial.cause.clone());
        findings.push(Finding {
            summary,
            cause: cause.or_else(|| Some(lexicon.cause().cited(&pack.sources))),
            rules,
            span,
            ..blank(words, "no entry matches".into())
        });
    }
    findings
}
