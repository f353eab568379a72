//! Runs the examples and counter-examples that stand in a pack's rules and lexicons.

mod corrections;
mod entries;
mod phrases;
mod rules;
mod text;

use rayon::prelude::*;
use serde::Serialize;

use crate::analysis::marks::Marker;
use crate::engine::CauseKind;
use crate::engine::{Correction, Exclusion, NamedPattern, Rule};
use crate::formats::speech::layout::Layout;
use crate::model::Reader;
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::syntax::{At, Diagnostics, Example};
use text::MarkedText;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    /// What the example shows is not found.
    Missing,
    /// A counter-example is found.
    Noisy,
    /// Something is found, but not what the example shows.
    Wrong,
    /// A counter-example that its exclusion has nothing to cancel in.
    Idle,
    /// The example cannot be run as it is written.
    Malformed,
}

impl Verdict {
    pub fn as_str(self) -> &'static str {
        ["passed", "missing", "noisy", "wrong", "idle", "malformed"][self as usize]
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct ExampleResult {
    /// The example's string; [`Sources::position`](crate::syntax::Sources::position) gives its file
    /// and line.
    #[serde(skip)]
    pub at: At,
    pub kind: CauseKind,
    /// The name of what the example stands under, or an entry's headword.
    pub owner: String,
    pub text: String,
    pub is_counter: bool,
    pub verdict: Verdict,
    /// Whether it is marked `failing`.
    pub known_failure: bool,
    /// Why it failed. Empty if it passed.
    pub detail: String,
}

impl ExampleResult {
    /// A known failure is expected to fail, so one that passes needs attention too.
    pub fn is_as_expected(&self) -> bool {
        self.verdict != Verdict::Malformed
            && (self.verdict == Verdict::Passed) != self.known_failure
    }
}

/// A verdict other than a pass, with its reason.
type Outcome = Result<(), (Verdict, String)>;

/// What is wrong with the way an example is written, and what to write instead.
struct Malformed(String, &'static str);

impl From<Malformed> for (Verdict, String) {
    fn from(Malformed(message, hint): Malformed) -> Self {
        (Verdict::Malformed, format!("{message}: {hint}"))
    }
}

#[derive(Clone, Copy)]
enum Owner<'p> {
    Pattern(&'p NamedPattern),
    Rule(&'p Rule),
    Correction(&'p Correction),
    Exclusion { lexicon: usize, exclusion: &'p Exclusion },
    Entry { lexicon: usize, entry: usize },
}

impl<'p> Owner<'p> {
    /// Its kind, its name and its examples.
    fn describe(self, pack: &'p Pack) -> (CauseKind, &'p str, &'p [Example]) {
        match self {
            Self::Pattern(pattern) => (CauseKind::Pattern, &pattern.name.text, &pattern.examples),
            Self::Rule(rule) => (CauseKind::Rule, &rule.name.text, &rule.examples),
            Self::Correction(correction) => {
                (CauseKind::Correction, &correction.name.text, &correction.examples)
            }
            Self::Exclusion { exclusion, .. } => {
                (CauseKind::Exclusion, &exclusion.name.text, &exclusion.examples)
            }
            Self::Entry { lexicon, entry } => {
                let entry = &pack.program.lexicons[lexicon].entries[entry];
                (CauseKind::Entry, &entry.headword.text, &entry.examples)
            }
        }
    }

    fn check_form(self, example: &Example) -> Result<(), Malformed> {
        match self {
            Self::Correction(_) => corrections::read(example).map(drop),
            Self::Rule(rule) => {
                rules::check_form(rule, example, text::read_marks(example)?.marks.len())
            }
            Self::Entry { .. } => text::read_marks(example).map(drop),
            _ if example.result.is_some() => Err(Malformed::stray_result()),
            _ => text::read_marks(example).map(drop),
        }
    }

    /// `markers` has, for each lexicon, the model that decides about its phrases.
    fn run(self, example: &Example, reader: &Reader, markers: &[Option<Marker>]) -> Outcome {
        self.check_form(example)?;
        let text = |layout| MarkedText::read(example, reader, layout);
        match self {
            Self::Correction(correction) => corrections::run(correction, example, reader.pack),
            Self::Pattern(pattern) => rules::run_pattern(pattern, &text(Layout::Prose)?),
            Self::Rule(rule) if matches!(rule.subject, Subject::TOKEN | Subject::Pair) => {
                rules::run_rule(rule, &text(Layout::Prose)?)
            }
            Self::Rule(rule) => rules::run_rule(rule, &text(Layout::Dialogue)?),
            Self::Exclusion { lexicon, exclusion } => {
                let layout =
                    if markers[lexicon].is_some() { Layout::Dialogue } else { Layout::Prose };
                entries::run_exclusion(lexicon, exclusion, &text(layout)?)
            }
            Self::Entry { lexicon, entry } => match &markers[lexicon] {
                Some(marker) => phrases::run(marker, entry, &text(Layout::Dialogue)?),
                None => entries::run_entry(lexicon, entry, &text(Layout::Prose)?),
            },
        }
    }
}

impl Malformed {
    fn stray_result() -> Self {
        Self(
            "only an entry, a correction or a rule that `takes` a label has a result".into(),
            "leave out `->` and what follows",
        )
    }
}

/// Every example with its owner, in file order.
fn all_examples(pack: &Pack) -> Vec<(Owner<'_>, &Example)> {
    let program = &pack.program;
    let mut owners: Vec<Owner> = program.patterns.iter().map(Owner::Pattern).collect();
    owners.extend(
        program
            .rules
            .iter()
            .map(Owner::Rule)
            .chain(program.corrections.iter().map(Owner::Correction)),
    );
    for (lexicon, words) in program.lexicons.iter().enumerate() {
        owners.extend(
            words.exclusions.iter().map(|exclusion| Owner::Exclusion { lexicon, exclusion }),
        );
        owners.extend((0..words.entries.len()).map(|entry| Owner::Entry { lexicon, entry }));
    }
    let mut all: Vec<_> = owners
        .into_iter()
        .flat_map(|owner| owner.describe(pack).2.iter().map(move |each| (owner, each)))
        .collect();
    all.sort_by_key(|(_, example)| example.text.at);
    all
}

/// The result of every example and counter-example of a sound pack, in file order.
pub fn run_examples(pack: &Pack) -> Vec<ExampleResult> {
    // A tagger that cannot run is `check`'s to report.
    let reader = Reader::new(pack).unwrap_or_else(|_| Reader::without_tagger(pack));
    let markers: Vec<_> =
        pack.program.lexicons.iter().map(|lexicon| phrases::marker_of(pack, lexicon)).collect();
    let run = |(owner, example): (Owner, &Example)| {
        let (kind, name, _) = owner.describe(pack);
        let (verdict, detail) =
            owner.run(example, &reader, &markers).err().unwrap_or((Verdict::Passed, String::new()));
        let Example { text, is_counter, known_failure, .. } = example.clone();
        let owner = name.to_owned();
        ExampleResult {
            at: text.at,
            kind,
            owner,
            text: text.text,
            is_counter,
            verdict,
            known_failure,
            detail,
        }
    };
    all_examples(pack).into_par_iter().map(run).collect()
}

/// Reports the examples that cannot be run as they are written.
pub fn report_malformed(pack: &Pack, diagnostics: &mut Diagnostics) {
    for (owner, example) in all_examples(pack) {
        if let Err(Malformed(message, hint)) = owner.check_form(example) {
            diagnostics.error(example.text.at, message, hint);
        }
    }
}
