//! Why a condition does not hold.

use crate::engine::context::Context;
use crate::engine::matching::search::Search;
use crate::engine::program::expression::{Expr, Kind};
use crate::engine::program::matcher::Matcher;
use crate::engine::scan::Scan;
use crate::syntax::{At, Check, Gauge};
use crate::text::Span;

/// The first condition that failed.
#[derive(Debug, Clone)]
pub struct Failure {
    pub at: At,
    /// What was found instead, in the text's own words.
    pub reason: String,
}

impl Expr {
    pub fn failure(&self, context: &Context) -> Option<Failure> {
        if self.holds(context) {
            return None;
        }
        let reason = match &self.kind {
            Kind::And(demands) => return demands.iter().find_map(|demand| demand.failure(context)),
            Kind::Or(options) => {
                let reasons: Vec<String> = options
                    .iter()
                    .filter_map(|option| option.failure(context))
                    .map(|failure| failure.reason)
                    .collect();
                reasons.join("; and ")
            }
            Kind::Not(inner) => inner.evidence(context).map_or_else(
                || "it does hold".into(),
                |span| format!("it holds of {}", quote(context.scan, span)),
            ),
            Kind::Check(place, check, matcher) => match place.locate_for(*check, context) {
                None => "there is no such place".into(),
                Some(span) if *check == Check::Contains => {
                    format!("nothing matches among {}", describe_all(context.scan, span))
                }
                Some(span) => matcher.stumble(context.scan, *check, span),
            },
            Kind::Compare(inner, ..) => inner
                .number(context)
                .map_or_else(|| "there is no such place".into(), |value| format!("it is {value}")),
            Kind::Same(..) => "they differ, or a place is not there".into(),
            Kind::Agree(..) => "they do not agree, or a place is not there".into(),
            Kind::Gauge(_, Gauge::InNarration) => "it is speech".into(),
            Kind::Gauge(_, Gauge::Part(..)) => "it does not".into(),
            _ => "there is none".into(),
        };
        Some(Failure { at: self.at, reason })
    }

    /// The text that makes a check hold.
    fn evidence(&self, context: &Context) -> Option<Span> {
        let Kind::Check(place, check, matcher) = &self.kind else { return None };
        let span = place.locate(context)?.span;
        if *check == Check::Contains {
            matcher.with_spans(context.scan, span, |spans| spans.first().copied())
        } else {
            Some(span)
        }
    }
}

impl Matcher {
    /// Why the pattern does not match the whole of a span.
    pub fn mismatch(&self, scan: &Scan, span: Span) -> String {
        self.stumble(scan, Check::Matches, span)
    }

    /// Where the attempt that came furthest in `within` stopped. `None` if there is a match.
    pub fn failure(&self, scan: &Scan, within: Span) -> Option<String> {
        let mut longest = Span::default();
        for start in within.indices() {
            let mut search = Search::new(self, scan, within.end);
            if search.longest_from(start).is_some() {
                return None;
            } else if search.furthest.saturating_sub(start) > longest.len() {
                longest = Span::new(start, search.furthest);
            }
        }
        Some(if longest.is_empty() {
            format!("nothing can start it among {}", describe_all(scan, within))
        } else if longest.end < within.end {
            format!(
                "it matches {}, and fails at {}",
                quote(scan, longest),
                describe(scan, longest.end)
            )
        } else {
            format!("it matches {}, and fails after that", quote(scan, longest))
        })
    }

    fn stumble(&self, scan: &Scan, check: Check, span: Span) -> String {
        match self.search_place(scan, check, span).1 {
            token if token < span.end => {
                format!("the match fails at {} in {}", describe(scan, token), quote(scan, span))
            }
            _ => format!("{} ends before the pattern does", quote(scan, span)),
        }
    }
}

fn quote(scan: &Scan, span: Span) -> String {
    let shown = Span::new(span.start, span.end.min(span.start + 16));
    format!("“{}{}”", scan.document.spoken(shown), if shown == span { "" } else { " …" })
}

fn describe_all(scan: &Scan, span: Span) -> String {
    let words: Vec<String> = span.indices().take(12).map(|token| describe(scan, token)).collect();
    words.join(", ") + if span.len() > 12 { ", …" } else { "" }
}

/// A token with its best reading.
fn describe(scan: &Scan, token: u32) -> String {
    let best = scan.readings(scan.document.token(token)).first().filter(|best| best.tags != 0);
    let tags = best.map(|best| format!(" [{}]", scan.program.language.tags.describe(best.tags)));
    quote(scan, Span::token(token)) + &tags.unwrap_or_default()
}
