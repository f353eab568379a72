//! The compiled matcher against one that tries everything and remembers nothing.

use proptest::prelude::*;
use proptest::sample::select;

use super::common::tiny;
use super::support::{seeded, with_rules};
use crate::analysis::concordance::Concordance;
use crate::engine::Scan;
use crate::text::{Document, Span, Unit};

const READINGS: &str = "readings\n  a [sing]\n  b [plur]\n  c [sing] [plur]";

#[derive(Debug, Clone)]
enum Pattern {
    /// One token, which is any of these.
    Token(&'static str),
    Then(Box<[Pattern; 2]>),
    Either(Box<[Pattern; 2]>),
    Gap(Box<[Pattern; 2]>, u32),
    Repeat(Box<Pattern>, u32, Option<u32>),
    /// Whether the context is ahead, and whether it is wanted.
    Context(Box<Pattern>, &'static str, bool, bool),
    /// Between two words that agree in number.
    Agreeing(Box<Pattern>),
}

fn patterns() -> impl Strategy<Value = Pattern> {
    let tokens = || select(&["a", "b", "c", "ab", "abcd,."][..]);
    tokens().prop_map(Pattern::Token).prop_recursive(4, 12, 2, move |inner| {
        let two = || [inner.clone(), inner.clone()].prop_map(Box::new);
        let counts = select(&[(0, Some(1)), (1, Some(3)), (0, None), (1, None), (2, None)][..]);
        prop_oneof![
            3 => two().prop_map(Pattern::Then),
            2 => two().prop_map(Pattern::Either),
            3 => (two(), select(&[1, 30][..])).prop_map(|(parts, most)| Pattern::Gap(parts, most)),
            3 => (inner.clone(), counts)
                .prop_map(|(inner, (min, max))| Pattern::Repeat(inner.into(), min, max)),
            1 => (inner.clone(), tokens(), any::<[bool; 2]>()).prop_map(
                |(inner, beside, [ahead, wanted])| {
                    Pattern::Context(inner.into(), beside, ahead, wanted)
                }
            ),
            1 => inner.clone().prop_map(|inner| Pattern::Agreeing(inner.into())),
        ]
    })
}

impl Pattern {
    fn written(&self) -> String {
        let join = |parts: &[Self; 2], between: &str| {
            format!("({} {between} {})", parts[0].written(), parts[1].written())
        };
        match self {
            Self::Token(any) => {
                format!(
                    "[{}]",
                    any.chars().map(|one| format!("\"{one}\"")).collect::<Vec<_>>().join("|")
                )
            }
            Self::Then(parts) => join(parts, ""),
            Self::Either(parts) => join(parts, "|"),
            Self::Gap(parts, most) => join(parts, &format!("...{most}")),
            Self::Repeat(inner, min, max) => {
                format!(
                    "({}{{{min},{}}})",
                    inner.written(),
                    max.map_or(String::new(), |max| max.to_string())
                )
            }
            Self::Context(inner, beside, ahead, wanted) => {
                let [not, side] =
                    [if *wanted { "" } else { "not" }, if *ahead { "before" } else { "after" }];
                format!("({} {not} {side} {})", inner.written(), Self::Token(beside).written())
            }
            Self::Agreeing(inner) => {
                let (inner, word) = (inner.written(), Self::Token("abcd").written());
                let name = inner.len();
                format!(
                    "(x{name}:{word} {inner} y{name}:{word} where x{name} agrees with y{name} in \
                     number)"
                )
            }
        }
    }

    fn may_be_empty(&self) -> bool {
        match self {
            Self::Token(_) | Self::Agreeing(_) => false,
            Self::Then(parts) | Self::Gap(parts, _) => parts.iter().all(Self::may_be_empty),
            Self::Either(parts) => parts.iter().any(Self::may_be_empty),
            Self::Repeat(inner, min, _) => *min == 0 || inner.may_be_empty(),
            Self::Context(inner, ..) => inner.may_be_empty(),
        }
    }

    /// What may match nothing, repeated without end, has endless ways to match.
    fn is_finite(&self) -> bool {
        match self {
            Self::Token(_) => true,
            Self::Then(parts) | Self::Either(parts) | Self::Gap(parts, _) => {
                parts.iter().all(Self::is_finite)
            }
            Self::Repeat(inner, _, None) if inner.may_be_empty() => false,
            Self::Repeat(inner, ..) | Self::Context(inner, ..) | Self::Agreeing(inner) => {
                inner.is_finite()
            }
        }
    }
}

/// Gives the furthest end of a whole match that goes on from a token.
type Rest<'a> = &'a dyn Fn(u32) -> Option<u32>;

struct Naive<'a>(&'a Document);

impl Naive<'_> {
    fn is(&self, token: u32, any: &str) -> bool {
        token < self.0.whole().end && any.contains(&*self.0.word(self.0.token(token)).normal)
    }

    fn furthest(&self, pattern: &Pattern, at: u32, rest: Rest) -> Option<u32> {
        let (end, is_inside) = (self.0.whole().end, |at| 0 < at && at < self.0.whole().end);
        match pattern {
            Pattern::Token(any) => self.is(at, any).then(|| rest(at + 1))?,
            Pattern::Then(parts) => {
                self.furthest(&parts[0], at, &|at| self.furthest(&parts[1], at, rest))
            }
            Pattern::Either(parts) => {
                parts.iter().filter_map(|part| self.furthest(part, at, rest)).max()
            }
            Pattern::Gap(parts, most) => self.furthest(&parts[0], at, &|at| {
                let sentence = self.0.enclosing(Unit::Sentence, at.checked_sub(1)?);
                (at..sentence.end.min(at + most + 1))
                    .find_map(|at| self.furthest(&parts[1], at, rest))
            }),
            Pattern::Repeat(_, _, Some(0)) => rest(at),
            Pattern::Repeat(inner, min, max) => {
                let again =
                    Pattern::Repeat(inner.clone(), min.saturating_sub(1), max.map(|max| max - 1));
                self.furthest(inner, at, &|at| self.furthest(&again, at, rest))
                    .max((*min == 0).then(|| rest(at)).flatten())
            }
            Pattern::Context(inner, beside, true, wanted) => self.furthest(inner, at, &|at| {
                ((is_inside(at) && self.is(at, beside)) == *wanted).then(|| rest(at))?
            }),
            Pattern::Context(inner, beside, false, wanted) => {
                ((at < end && at > 0 && self.is(at - 1, beside)) == *wanted)
                    .then(|| self.furthest(inner, at, rest))?
            }
            // For each reading of the first word, the words that agree with it. `d` has no number.
            Pattern::Agreeing(inner) => [("ac", "acd"), ("bc", "bcd"), ("d", "abcd")]
                .into_iter()
                .filter(|(first, _)| self.is(at, first))
                .filter_map(|(_, last)| {
                    self.furthest(inner, at + 1, &|at| self.is(at, last).then(|| rest(at + 1))?)
                })
                .max(),
        }
    }

    fn find_all(&self, pattern: &Pattern) -> Vec<Span> {
        let mut found: Vec<Span> = Vec::new();
        for start in self.0.whole().indices() {
            if found.last().is_none_or(|last| last.end <= start) {
                found.extend(self.furthest(pattern, start, &Some).map(|end| Span::new(start, end)));
            }
        }
        found
    }
}

#[test]
fn the_compiled_matcher_agrees_with_a_naive_one() {
    let pack = with_rules(&tiny::folder(), READINGS);
    let texts = prop::collection::vec(
        prop::collection::vec(select(&["a", "a", "b", "b", "c", "d", ",", ". A"][..]), 1..9),
        6,
    );
    let patterns = patterns().prop_filter("it must take a token", |pattern| {
        pattern.is_finite() && !pattern.may_be_empty()
    });
    let paddings = select(&[0, 60][..]);
    proptest!(seeded(1500), |(pattern in patterns, texts in texts, padding in paddings)| {
        let compiled = Concordance::new(&pack, &pattern.written());
        prop_assume!(!compiled.as_ref().is_err_and(|error| error.to_string().contains("4 \
            agreements")));
        let matcher = compiled.unwrap().matcher;
        for words in texts {
            let padded = "z ".repeat(padding) + &words.join(" ");
            let document = Document::of_phrase(&pack.program.language, &padded);
            let found = matcher.find_all(&Scan::new(&pack.program, &document), document.whole());
            let found: Vec<Span> = found.iter().map(|found| found.span).collect();
            prop_assert_eq!(found, Naive(&document).find_all(&pattern), "{} on \
                {}", pattern.written(), document.source);
        }
    });
}
