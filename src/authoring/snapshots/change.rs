//! One difference from the accepted output: where it is, what made it, and whether gold is nearer.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::findings::{Finding, Section, credited};
use super::{Versions, folder};
use crate::engine::Cause;
use crate::engine::CauseKind;
use crate::engine::Citation;
use crate::engine::Correction;
use crate::engine::LexiconEntry;
use crate::engine::Rule;
use crate::formats::speech::braces;
use crate::pack::Pack;
use crate::syntax::At;

#[derive(Debug, Clone, Serialize)]
pub struct Change {
    /// The same whenever the same change is found again, and what [`accept`](super::accept) takes.
    pub id: String,
    /// From the pack's root.
    pub sample: String,
    /// `None` if the sample no longer has the sentence.
    pub line: Option<usize>,
    /// A task's name, `connectives`, `tags of TASK`, `tags of words`, `units` or `tree`.
    pub section: String,
    /// Without marks. In a tree, the words around the place where a node splits.
    pub sentence: String,
    /// The sentence with `{{marks}}`, then its notes. Empty if nothing was found.
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub causes: Vec<Citation>,
    /// `None` without gold, or if the change is no nearer to it and no further.
    pub judgement: Option<Judgement>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Gain,
    Loss,
}

impl Judgement {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gain => "gain",
            Self::Loss => "loss",
        }
    }
}

impl Versions {
    pub(super) fn changes(&self, pack: &Pack) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut add = |name: &String, sentence: &String, now: Option<(&Section, &Finding)>| {
            let before = self
                .accepted
                .get(name)
                .and_then(|blocks| blocks.get(sentence))
                .map_or(&[][..], Vec::as_slice);
            let after = now.map_or(&[][..], |(_, finding)| &finding.lines);
            if before != after {
                let identity = format!(
                    "{}\0{name}\0{sentence}\0{}\0{}",
                    self.name,
                    before.join("\n"),
                    after.join("\n")
                );
                changes.push(Change {
                    id: format!("{:016x}", xxh3_64(identity.as_bytes())),
                    sample: format!("{}/{}.txt", folder(pack, "samples"), self.name),
                    line: now.map(|(_, finding)| finding.line),
                    section: name.clone(),
                    sentence: sentence.clone(),
                    before: before.to_vec(),
                    after: after.to_vec(),
                    causes: now
                        .map(|(section, finding)| causes(pack, section, finding, before))
                        .unwrap_or_default(),
                    judgement: now
                        .and_then(|(_, finding)| judge(before, after, finding.gold.as_ref()?)),
                });
            }
        };
        for section in &self.current {
            for (sentence, finding) in &section.findings {
                add(&section.name, sentence, Some((section, finding)));
            }
        }
        for (name, blocks) in &self.accepted {
            let now = self.current.iter().find(|section| section.name == *name);
            for sentence in blocks.keys() {
                if now.is_none_or(|now| !now.findings.contains_key(sentence)) {
                    add(name, sentence, None);
                }
            }
        }
        changes
    }
}

fn marks(lines: &[String]) -> BTreeSet<(usize, usize, Option<String>)> {
    let marked = lines.first().and_then(|sentence| braces::read(sentence).ok()).unwrap_or_default();
    marked.marks.into_iter().map(|mark| (mark.bytes.start, mark.bytes.end, mark.label)).collect()
}

fn notes(lines: &[String]) -> BTreeSet<&str> {
    lines.iter().skip(1).map(String::as_str).collect()
}

/// Counts what each version has that gold lacks, and lacks that gold has.
fn judge(before: &[String], after: &[String], gold: &[String]) -> Option<Judgement> {
    // Gold is either marks or notes: where nothing is marked, the notes are what is claimed.
    let by_marks = [before, after, gold].iter().any(|lines| !marks(lines).is_empty());
    let mistakes = |lines: &[String]| {
        if by_marks {
            return marks(lines).symmetric_difference(&marks(gold)).count();
        }
        notes(lines)
            .symmetric_difference(&notes(gold))
            .filter(|note| credited(note).is_none())
            .count()
    };
    match mistakes(after).cmp(&mistakes(before)) {
        Ordering::Less => Some(Judgement::Gain),
        Ordering::Equal => None,
        Ordering::Greater => Some(Judgement::Loss),
    }
}

/// What acts now where the marks differ, and what the notes that differ credit. Failing a rule, the
/// model.
fn causes(pack: &Pack, section: &Section, finding: &Finding, before: &[String]) -> Vec<Citation> {
    let mut citations = Vec::new();
    let (old_marks, new_marks) = (marks(before), marks(&finding.lines));
    for (bytes, cause) in &finding.causes {
        let mut moved = old_marks.symmetric_difference(&new_marks);
        if moved.any(|(start, end, _)| *start < bytes.end && bytes.start < *end) {
            citations.push(cause.cited(&pack.sources));
        }
    }
    let (old_notes, new_notes) = (notes(before), notes(&finding.lines));
    for (kind, name) in old_notes.symmetric_difference(&new_notes).filter_map(|note| credited(note))
    {
        let here =
            finding.causes.iter().find(|(_, cause)| cause.kind == kind && cause.name == name);
        let at = here.map(|(_, cause)| cause.at).or_else(|| place_of(pack, kind, name));
        citations.push(Citation {
            kind,
            name: name.to_owned(),
            position: at.map(|at| pack.sources.position(at)),
        });
    }
    if let Some(model) = &section.model
        && citations.iter().all(|citation| citation.kind == CauseKind::Entry)
    {
        citations.push(model.cited(&pack.sources));
    }
    let mut distinct = Vec::new();
    for citation in citations {
        if !distinct.contains(&citation) {
            distinct.push(citation);
        }
    }
    distinct
}

fn place_of(pack: &Pack, kind: CauseKind, name: &str) -> Option<At> {
    let program = &pack.program;
    let known: Vec<Cause> = match kind {
        CauseKind::Rule => program.rules.iter().map(Rule::cause).collect(),
        CauseKind::Correction => program.corrections.iter().map(Correction::cause).collect(),
        _ => {
            let lexicon = program.lexicon_number(pack.settings.relations.lexicon.as_ref()?)?;
            program.lexicons[lexicon].entries.iter().map(LexiconEntry::cause).collect()
        }
    };
    known.into_iter().find(|cause| cause.name == name).map(|cause| cause.at)
}
