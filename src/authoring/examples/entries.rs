//! Examples of lexicon entries, and of the exclusions that cancel their matches.

use super::text::MarkedText;
use super::{Outcome, Verdict};
use crate::engine::{Context, Exclusion, Focus, Lexicon, LexiconHit, Scan};
use crate::text::{Span, Unit};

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
        places.extend(places.is_empty().then_some(whole));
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
        .candidates(whole)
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

    /// The matches that start in a place, whether or not they stand.
    fn candidates(&self, place: Span) -> impl Iterator<Item = LexiconHit> {
        let limit = |token| self.text.document.enclosing(Unit::Sentence, token).end;
        place
            .indices()
            .flat_map(move |token| self.lexicon.candidates(&self.scan, token, limit(token)))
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
        let Some(own) =
            self.candidates(place).find(|hit| entry.is_none_or(|entry| hit.entry == entry))
        else {
            let reason =
                entry.map(|entry| lexicon.entries[entry].matcher().mismatch(&self.scan, place));
            return (
                Verdict::Missing,
                reason.unwrap_or_else(|| format!("no entry matches {}", text.quote(&[place]))),
            );
        };
        let focus = Focus::Phrase(own.span(), None);
        let condition = lexicon.entries[own.entry].condition();
        let refusal = condition
            .and_then(|condition| text.failure(condition, &Context::new(&self.scan, &focus)))
            .or_else(|| {
                let name = &lexicon.exclusion_of(&self.scan, &own)?.name;
                Some(format!(
                    "the exclusion `{}` ({}) cancels it",
                    name.text,
                    text.pack.sources.position(name.at)
                ))
            });
        let taker = own.parts.iter().find_map(|part| self.hit_on(*part)).map(|hit| self.taker(hit));
        let verdict = if taker.is_some() { Verdict::Wrong } else { Verdict::Missing };
        let reasons: Vec<String> = refusal.into_iter().chain(taker).collect();
        (
            verdict,
            if reasons.is_empty() {
                "no entry may start at a clitic".into()
            } else {
                reasons.join("; ")
            },
        )
    }
}
