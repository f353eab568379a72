//! Examples of lexicon entries, and of the exclusions that cancel their matches.

use super::text::MarkedText;
use super::{Outcome, Verdict};
use crate::engine::Contest;
use crate::engine::Ruling;
use crate::engine::{Context, Exclusion, Focus, Lexicon, LexiconHit, Scan};
use crate::text::Span;
use crate::text::Traits;

struct Trial<'a> {
    text: &'a MarkedText<'a>,
    lexicon: &'a Lexicon,
    scan: Scan<'a>,
    hits: Vec<LexiconHit>,
}

pub(super) fn run_entry(lexicon: usize, entry: usize, text: &MarkedText) -> Outcome {
    let trial = Trial::new(lexicon, text);
    let own: Vec<&LexiconHit> = trial.concerned().filter(|hit| hit.entry == entry).collect();
    if text.example.is_counter {
        return own.first().map_or(Ok(()), |hit| {
            Err((Verdict::Noisy, format!("it matches {}", text.quote(&hit.parts))))
        });
    }
    let signals = &trial.lexicon.entries[entry].signals;
    if let Some(wanted) =
        text.example.result.as_ref().filter(|wanted| signals.iter().all(|own| own.text != **wanted))
    {
        return Err((Verdict::Wrong, format!("the entry does not signal `{wanted}`")));
    }
    let marks: Vec<Span> = text.marks.iter().map(|mark| text.trimmed(*mark)).collect();
    if let Some(hit) = own
        .iter()
        .find(|hit| !marks.is_empty() && !hit.parts.iter().all(|part| marks.contains(part)))
    {
        return Err((
            Verdict::Wrong,
            format!("it matches {}, not {}", text.quote(&hit.parts), text.quote(&marks)),
        ));
    }
    match marks.iter().find(|mark| !own.iter().any(|hit| hit.parts.contains(mark))) {
        Some(mark) => Err(trial.why_not(*mark, Some(entry))),
        None if own.is_empty() => Err(trial.why_not(text.document.whole(), Some(entry))),
        None => Ok(()),
    }
}

/// An exclusion's example is a match that it spares, and its counter-example one that it cancels.
pub(super) fn run_exclusion(lexicon: usize, exclusion: &Exclusion, text: &MarkedText) -> Outcome {
    let trial = Trial::new(lexicon, text);
    let whole = text.document.whole();
    if !text.example.is_counter {
        let mut places: Vec<Span> = text.marks.iter().map(|mark| text.trimmed(*mark)).collect();
        if places.is_empty() {
            places.push(whole);
        }
        return places
            .into_iter()
            .find(|place| trial.hit_on(*place).is_none())
            .map_or(Ok(()), |place| Err(trial.why_not(place, None)));
    }
    let failure = |hit: &LexiconHit| {
        text.failure(
            &exclusion.condition,
            &Context::new(&trial.scan, &Focus::Phrase(hit.span(), None)),
        )
    };
    let cancelled: Vec<LexiconHit> = trial
        .lexicon
        .contests(&trial.scan, whole)
        .into_iter()
        .map(|contest| contest.hit)
        .filter(|hit| text.concerns(hit.span()) && failure(hit).is_none())
        .collect();
    let is_meant = |hit: &&LexiconHit| {
        !text.marks.is_empty()
            || cancelled.is_empty()
            || cancelled.iter().any(|other| other.span().overlaps(hit.parts[0]))
    };
    match trial.concerned().find(is_meant) {
        Some(hit) => Err((
            Verdict::Noisy,
            format!("{}, since {}", trial.taker(hit), failure(hit).unwrap_or_default()),
        )),
        None if cancelled.is_empty() => {
            Err((Verdict::Idle, "no entry matches here, so there is nothing to cancel".into()))
        }
        None => Ok(()),
    }
}

impl<'a> Trial<'a> {
    fn new(lexicon: usize, text: &'a MarkedText<'a>) -> Self {
        let scan = text.scan();
        let hits = scan.hits(lexicon, text.document.whole()).collect();
        Self { text, lexicon: &text.pack.program.lexicons[lexicon], scan, hits }
    }

    fn concerned(&self) -> impl Iterator<Item = &LexiconHit> {
        self.hits.iter().filter(|hit| hit.parts.iter().any(|part| self.text.concerns(*part)))
    }

    fn hit_on(&self, place: Span) -> Option<&LexiconHit> {
        self.hits.iter().find(|hit| hit.parts.iter().any(|part| part.overlaps(place)))
    }

    fn taker(&self, hit: &LexiconHit) -> String {
        let entry = &self.lexicon.entries[hit.entry];
        let position = self.text.pack.sources.position(entry.at);
        format!(
            "the entry `{}` ({position}) takes {}",
            entry.headword.text,
            self.text.quote(&hit.parts)
        )
    }

    /// Why an entry, or any entry, has no match in a place.
    fn why_not(&self, place: Span, entry: Option<usize>) -> (Verdict, String) {
        let (text, lexicon) = (self.text, self.lexicon);
        let is_meant = |contest: &Contest| {
            place.indices().contains(&contest.hit.span().start)
                && entry.is_none_or(|entry| contest.hit.entry == entry)
        };
        let Some(own) = lexicon.contests(&self.scan, place).into_iter().find(is_meant) else {
            let reason = match entry {
                _ if !place.is_empty()
                    && text.document.token(place.start).traits.has(Traits::CLITIC) =>
                {
                    "no entry may start at a clitic".into()
                }
                Some(entry) => lexicon.entries[entry].matcher().mismatch(&self.scan, place),
                None => format!("no entry matches {}", text.quote(&[place])),
            };
            return (Verdict::Missing, reason);
        };
        let mut reasons = Vec::new();
        match &own.ruling {
            Ruling::Refused(failure) => reasons.push(text.in_words(failure)),
            Ruling::Excluded(exclusion) => {
                let position = text.pack.sources.position(exclusion.name.at);
                reasons.push(format!(
                    "the exclusion `{}` ({position}) cancels it",
                    exclusion.name.text
                ));
            }
            Ruling::Stands | Ruling::Lost(_) => {}
        }
        let taker = own.hit.parts.iter().find_map(|part| self.hit_on(*part));
        reasons.extend(taker.map(|hit| self.taker(hit)));
        (if taker.is_some() { Verdict::Wrong } else { Verdict::Missing }, reasons.join("; "))
    }
}
