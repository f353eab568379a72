//! Why a lexicon's entries matched, or did not.

use super::named::Named;
use super::report::{Finding, Origin, Trial};
use crate::engine::{Context, Exclusion, Failure, Focus, LexiconEntry, LexiconHit, Scan};
use crate::pack::Pack;
use crate::text::{Document, Span, Traits, Unit};

/// What became of a place where an entry's words stand.
pub enum Fate<'p> {
    Stands,
    /// By the entry's own condition.
    Refused(Failure),
    Excluded(&'p Exclusion),
    /// To this entry, whose match is longer or earlier.
    Lost(usize),
}

/// Every match of a lexicon's entries in one sentence, the cancelled ones included.
pub fn contests<'p>(scan: &Scan<'p>, number: usize, sentence: Span) -> Vec<(LexiconHit, Fate<'p>)> {
    let lexicon = &scan.program.lexicons[number];
    let standing: Vec<LexiconHit> = scan.hits(number, sentence).collect();
    let starts =
        sentence.indices().filter(|start| !scan.document.token(*start).traits.has(Traits::CLITIC));
    let judge = |mut hit: LexiconHit| {
        let (focus, exclusion) =
            (Focus::Phrase(hit.span(), None), lexicon.exclusion_of(scan, &hit));
        let objection = lexicon.entries[hit.entry]
            .condition()
            .and_then(|own| own.failure(&Context::new(scan, &focus)));
        for part in &mut hit.parts {
            *part =
                Some(scan.document.core(*part)).filter(|core| !core.is_empty()).unwrap_or(*part);
        }
        let overlaps = |other: &&LexiconHit| hit.parts.iter().any(|part| touches(other, *part));
        let fate = match (objection, exclusion) {
            (Some(failure), _) => Fate::Refused(failure),
            (_, Some(exclusion)) => Fate::Excluded(exclusion),
            _ if standing.contains(&hit) => Fate::Stands,
            // An entry that overlaps its own longer match has lost to no other.
            _ => Fate::Lost(
                standing.iter().find(overlaps).filter(|winner| winner.entry != hit.entry)?.entry,
            ),
        };
        Some((hit, fate))
    };
    let mut all: Vec<_> = starts
        .flat_map(|start| lexicon.candidates(scan, start, sentence.end))
        .filter_map(judge)
        .collect();
    all.dedup_by(|one, other| one.0 == other.0);
    all
}

fn touches(hit: &LexiconHit, span: Span) -> bool {
    hit.parts.iter().any(|part| part.overlaps(span))
}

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
        decided_by: "lexicon",
        ..Finding::default()
    };
    let of_entry = |entry: usize, failure| {
        let entry = &lexicon.entries[entry];
        Trial::new(pack, Origin::of_entry(pack, entry), meaning(entry), failure)
    };
    let of_exclusion = |exclusion: &Exclusion, span: Span| {
        let failure = exclusion.condition.failure(&Context::new(scan, &Focus::Phrase(span, None)));
        Trial::new(
            pack,
            Origin::of(pack, "exclusion", &exclusion.name),
            "cancels the match".into(),
            failure,
        )
    };
    let asked_entries =
        if let Some(Named::Entries(_, entries)) = named { entries.as_slice() } else { &[] };
    let mut all: Vec<_> = document
        .units_in(Unit::Sentence, span)
        .flat_map(|each| contests(scan, number, each))
        .collect();
    all.retain(|(hit, _)| {
        touches(hit, span) && (asked_entries.is_empty() || asked_entries.contains(&hit.entry))
    });
    let mut findings = Vec::new();
    for (hit, fate) in all {
        let (found, own) = (matches!(fate, Fate::Stands), |failure| of_entry(hit.entry, failure));
        let (outcome, mut rules) = match fate {
            Fate::Stands => (meaning(&lexicon.entries[hit.entry]), vec![own(None)]),
            Fate::Refused(failure) => {
                ("no match: the entry's condition fails".into(), vec![own(Some(failure))])
            }
            Fate::Excluded(exclusion) => (
                "no match: a rule excludes it".into(),
                vec![own(None), of_exclusion(exclusion, hit.span())],
            ),
            Fate::Lost(winner) => (
                "no match: a longer or earlier one has these words".into(),
                vec![own(None), of_entry(winner, None)],
            ),
        };
        rules.last_mut().into_iter().for_each(|last| last.decided = true);
        if let Some(Named::Exclusion(_, exclusion)) = named {
            let trial = of_exclusion(exclusion, hit.span());
            rules.extend(rules.iter().all(|known| known.origin != trial.origin).then_some(trial));
        }
        findings.push(Finding { found, rules, ..blank(words_of(document, &hit.parts), outcome) });
    }
    if findings.is_empty() {
        let around = super::sentences_around(document, span);
        let missed = |index: &usize| {
            let entry = &lexicon.entries[*index];
            Some(of_entry(
                *index,
                Some(Failure { at: entry.at, reason: entry.matcher().failure(scan, around)? }),
            ))
        };
        let rules = asked_entries.iter().filter_map(missed).collect();
        findings.push(Finding {
            rules,
            ..blank(super::shortened(document, span), "no entry matches".into())
        });
    }
    findings
}
