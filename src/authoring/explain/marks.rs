//! What became of each judged phrase or unit among the marks of its sentence.

use super::report::Finding;
use super::target::Selection;
use crate::analysis::connectives::{Connective, Connectives};
use crate::analysis::marks::{Mark, Marker};
use crate::engine::{Focus, Scan};
use crate::error::Result;
use crate::model::{Model, Spec};

/// Gives each finding its own entry and its signal, as the command lists them. A phrase that the
/// model accepted, and that gave way to another, is no longer found.
pub(super) fn settle(
    spec: Spec,
    scan: &Scan,
    selection: &Selection,
    findings: &mut [Finding],
) -> Result<()> {
    let pack = spec.pack;
    // A model of signals that is out of date is no reason to withhold the rest.
    let marker = match Marker::open(pack, spec.task_name, Some(spec.name)) {
        Ok(marker) => marker,
        Err(_) => Marker::new(Model::open(pack, spec.task_name, Some(spec.name))?),
    };
    let marks = marker.marks_at(scan, scan.document.sentences_around(selection.span));
    for finding in findings {
        let Some(focus) = finding.focus else { continue };
        finding.listed_as = match (focus, marker.lexicon) {
            (Focus::Phrase(_, Some(entry)), _) => Some(entry),
            (_, Some(lexicon)) if !finding.span.is_empty() => {
                lexicon.entry_at(scan, finding.span).map(|entry| (lexicon.number, entry))
            }
            _ => None,
        };
        if !finding.found || matches!(focus, Focus::Pair(_)) {
            continue;
        }
        if let Some(mark) = marks.iter().find(|mark| mark.span == finding.span) {
            finding.signal = signal(&marker, scan, mark);
        } else if let Some(rival) = marks.iter().find(|mark| mark.span.overlaps(finding.span)) {
            let words = super::shortened(scan.document, rival.span);
            finding.found = false;
            finding.outcome = format!("gives way to “{words}”");
            finding.lost_to = Some(words);
        }
    }
    Ok(())
}

fn signal(marker: &Marker, scan: &Scan, mark: &Mark) -> Option<String> {
    let spec = marker.model.spec;
    if spec.pack.connectives_task() != Some(spec.task_name) {
        return marker.signal(scan, mark).map(str::to_owned);
    }
    let connective = Connective {
        parts: marker.parts(scan, mark),
        entry: marker.entry(scan, mark),
        score: Some(mark.score),
        rule: mark.rule,
    };
    let connectives = Connectives::open(spec.pack, Some(spec.name)).ok()?;
    connectives.relation(scan, &connective).map(str::to_owned)
}
