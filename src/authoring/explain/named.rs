//! The rule, exclusion, correction, pattern or entry that is asked about by name.

use super::report::Stage;
use super::report::{Finding, Trial};
use crate::engine::{Correction, Exclusion, Failure, LexiconEntry, NamedPattern, Rule, Scan};
use crate::error::{Error, Result};
use crate::model::{Model, Spec};
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::{Document, Span};

pub(super) enum Named<'p> {
    Rule(&'p Rule),
    Correction(&'p Correction),
    Pattern(&'p NamedPattern),
    /// With the number of its lexicon.
    Exclusion(usize, &'p Exclusion),
    /// One lexicon's entries that are spelt so.
    Entries(usize, Vec<usize>),
}

impl<'p> Named<'p> {
    /// Entries are looked for in `preferred` before the other lexicons.
    pub fn find(pack: &'p Pack, name: &str, preferred: Option<usize>) -> Result<Self> {
        let program = &pack.program;
        let exclusions = program.lexicons.iter().enumerate().flat_map(|(number, lexicon)| {
            lexicon
                .exclusions
                .iter()
                .map(move |exclusion| (&exclusion.name, Self::Exclusion(number, exclusion)))
        });
        let mut defined: Vec<_> = (program.rules.iter().map(|rule| (&rule.name, Self::Rule(rule))))
            .chain(exclusions)
            .chain(
                program
                    .corrections
                    .iter()
                    .map(|correction| (&correction.name, Self::Correction(correction))),
            )
            .chain(program.patterns.iter().map(|pattern| (&pattern.name, Self::Pattern(pattern))))
            .collect();
        if let Some(index) = defined.iter().position(|(known, _)| known.text == name) {
            return Ok(defined.swap_remove(index).1);
        }
        let words = |text: &str| -> Vec<u64> {
            let phrase = Document::of_phrase(&program.language, text);
            phrase
                .tokens(phrase.whole())
                .iter()
                .filter(|token| token.is_word())
                .map(|token| token.key)
                .collect()
        };
        let wanted = words(name);
        let is_spelt_so = |entry: &LexiconEntry| {
            entry.headword.text == name
                || !wanted.is_empty() && entry.spellings.iter().any(|each| words(each) == wanted)
        };
        for number in preferred.into_iter().chain(0..program.lexicons.len()) {
            let entries = program.lexicons[number].entries.iter().enumerate();
            let entries: Vec<usize> =
                entries.filter(|(_, entry)| is_spelt_so(entry)).map(|(index, _)| index).collect();
            if !entries.is_empty() {
                return Ok(Self::Entries(number, entries));
            }
        }
        let headwords = program
            .lexicons
            .iter()
            .flat_map(|lexicon| &lexicon.entries)
            .map(|entry| &entry.headword.text);
        let known =
            defined.iter().map(|(known, _)| &known.text).chain(headwords).map(String::as_str);
        let hint =
            crate::syntax::nearest(name, known).map(|near| format!(". Did you mean `{near}`?"));
        Err(Error::Call(format!(
            "there is no rule, pattern or lexicon entry `{name}`{}",
            hint.unwrap_or_default()
        )))
    }

    /// The first model that heeds this, among those that the request allows.
    pub fn model(
        &self,
        pack: &'p Pack,
        name: &str,
        task: Option<&str>,
        model: Option<&str>,
    ) -> Result<Spec<'p>> {
        let heeds = |spec: &Spec| match self {
            Self::Rule(rule) => Model::new(*spec, None)
                .is_ok_and(|model| model.rules().any(|own| own.name.at == rule.name.at)),
            _ => spec.task.marks_text() && spec.subject() == Subject::TOKEN,
        };
        let heeding: Vec<Spec> =
            Spec::all(pack).filter(|spec| !spec.task.experiment).filter(heeds).collect();
        let is_allowed = |spec: &&Spec| {
            task.is_none_or(|task| spec.task_name == task)
                && model.is_none_or(|model| spec.name == model)
        };
        heeding.iter().find(is_allowed).copied().ok_or_else(|| {
            Error::Call(match heeding.first() {
                Some(spec) => {
                    format!(
                        "that model does not heed `{name}`: try --task {} --model {}",
                        spec.task_name, spec.name
                    )
                }
                None => format!("no model heeds `{name}`"),
            })
        })
    }
}

/// A pattern's matches, or where it fails.
pub(super) fn pattern_findings(
    pack: &Pack,
    scan: &Scan,
    pattern: &NamedPattern,
    span: Span,
) -> Vec<Finding> {
    let document = scan.document;
    let finding = |span: Span, says: String, reason: Option<String>| {
        let failure = reason.map(|reason| Failure { at: pattern.name.at, reason });
        let trial = Trial::new(pack, pattern.cause(), says, failure);
        Finding {
            task: "pattern".into(),
            text: super::shortened(document, span),
            outcome: if trial.fired { "match" } else { "no match" }.into(),
            found: trial.fired,
            decided_by: Stage::Pattern,
            summary: vec![super::summary::of_trial(&trial, &super::shortened(document, span))],
            cause: Some(trial.cause.clone()),
            span,
            rules: vec![trial],
            ..Finding::default()
        }
    };
    let around = document.sentences_around(span);
    let matches = pattern
        .matcher
        .find_all(scan, around)
        .into_iter()
        .filter(|found| found.span.overlaps(span));
    let mut findings: Vec<Finding> = matches
        .map(|found| {
            let parts = found
                .named_parts()
                .map(|(name, part)| format!(", with {name} “{}”", document.spoken(part)));
            finding(found.span, format!("matches{}", parts.collect::<String>()), None)
        })
        .collect();
    if findings.is_empty() {
        let reason = pattern
            .matcher
            .failure(scan, span)
            .unwrap_or_else(|| "an earlier match took these words".into());
        findings.push(finding(span, "matches".into(), Some(reason)));
    }
    findings
}
