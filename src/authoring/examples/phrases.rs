//! Examples of entries whose matches a model decides about. They are tried against what the command
//! prints.

use super::text::MarkedText;
use super::{Outcome, Verdict, entries};
use crate::analysis::marks::{Mark, Marker};
use crate::engine::{Focus, Lexicon, Scan};
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::Span;

/// The first model of the lexicon's task, if it labels phrases. One that cannot run is `check`'s to
/// report.
pub(super) fn marker_of<'p>(pack: &'p Pack, lexicon: &Lexicon) -> Option<Marker<'p>> {
    let (name, _) =
        pack.marking_tasks().find(|(_, task)| task.lexicon.as_ref() == Some(&lexicon.name))?;
    Marker::open(pack, name, None)
        .ok()
        .filter(|marker| marker.model.spec.subject() == Subject::Phrase)
}

pub(super) fn run(marker: &Marker, entry: usize, text: &MarkedText) -> Outcome {
    let scan = text.scan();
    let mut found = marker.marks(&scan);
    found.retain(|mark| text.concerns(mark.span));
    let is_own = |mark: &&Mark| marker.entry(&scan, mark) == Some(entry);
    if text.example.is_counter {
        return match found.iter().find(is_own) {
            Some(mark) => Err((Verdict::Noisy, format!("{} is found", text.quote(&[mark.span])))),
            None => Ok(()),
        };
    }
    let mut places: Vec<Span> = text.marks.iter().map(|mark| text.trimmed(*mark)).collect();
    if places.is_empty() {
        places.push(found.iter().find(is_own).map_or(text.document.whole(), |mark| mark.span));
    }
    for place in places {
        let Some(mark) = found.iter().filter(is_own).find(|mark| mark.span == place) else {
            return Err(why_not(marker, entry, text, &scan, place));
        };
        let signal = marker.signal(&scan, mark);
        if text.example.result.is_some() && signal != text.example.result.as_deref() {
            return Err((
                Verdict::Wrong,
                format!("it is found as `{}`", signal.unwrap_or_default()),
            ));
        }
    }
    Ok(())
}

fn why_not(
    marker: &Marker,
    entry: usize,
    text: &MarkedText,
    scan: &Scan,
    place: Span,
) -> (Verdict, String) {
    let (model, sources) = (&marker.model, &text.pack.sources);
    let mut other = None;
    for focus in model.spec.foci(scan, place) {
        let Focus::Phrase(span, Some((lexicon, listed))) = focus else { continue };
        let words = text.quote(&[span]);
        if listed != entry {
            let rival = &scan.program.lexicons[lexicon].entries[listed];
            other = Some(format!(
                "the entry `{}` ({}) takes {words}",
                rival.headword.text,
                sources.position(rival.at)
            ));
            continue;
        }
        if span != place && !text.marks.is_empty() {
            return (Verdict::Wrong, format!("it matches {words}, not {}", text.quote(&[place])));
        }
        let decision = model.decide(scan, focus);
        let reason = match decision.rule {
            _ if decision.class != 0 => format!("a longer or likelier phrase takes {words}"),
            Some(rule) => format!(
                "the rule `{}` ({}) forbids {words}",
                rule.name.text,
                sources.position(rule.name.at)
            ),
            None if model.trained().is_none() => {
                format!("{words} is listed, but no rule marks it there")
            }
            None => format!(
                "{words} is listed, but in this context it scores {:.2}, under the threshold of \
                 {:.2}",
                decision.score, model.threshold
            ),
        };
        return (Verdict::Missing, reason);
    }
    let lexicon = model
        .spec
        .task
        .lexicon
        .as_ref()
        .and_then(|name| scan.program.lexicon_number(name))
        .unwrap_or_default();
    match (other, entries::run_entry(lexicon, entry, text)) {
        (Some(other), _) => (Verdict::Wrong, other),
        (None, Err(failure)) => failure,
        (None, Ok(())) => (Verdict::Missing, "the entry matches only a part of a word".into()),
    }
}
