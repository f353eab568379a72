//! One difference from the accepted output: where it is, what made it, and whether gold is nearer.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::findings::{Author, CREDIT, Finding, Section};
use super::{Versions, folder};
use crate::formats::speech::braces;
use crate::pack::Pack;
use crate::syntax::{At, Position};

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
    pub causes: Vec<Cause>,
    /// `None` without gold, or if the change is no nearer to it and no further.
    pub judgement: Option<Judgement>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Gain,
    Loss,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Cause {
    /// `rule`, `entry`, `exclusion`, `correction` or `model`.
    pub kind: String,
    pub name: String,
    /// `None` if the pack no longer has it.
    pub position: Option<Position>,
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
            section.findings.iter().for_each(|(sentence, finding)| {
                add(&section.name, sentence, Some((section, finding)))
            });
        }
        for (name, blocks) in &self.accepted {
            let now = self.current.iter().find(|section| section.name == *name);
            let gone = blocks
                .keys()
                .filter(|sentence| now.is_none_or(|now| !now.findings.contains_key(*sentence)));
            gone.for_each(|sentence| add(name, sentence, None));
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
    let mistakes = |lines: &[String]| match by_marks {
        true => marks(lines).symmetric_difference(&marks(gold)).count(),
        false => notes(lines)
            .symmetric_difference(&notes(gold))
            .filter(|note| !note.contains(CREDIT))
            .count(),
    };
    match mistakes(after).cmp(&mistakes(before)) {
        Ordering::Less => Some(Judgement::Gain),
        Ordering::Equal => None,
        Ordering::Greater => Some(Judgement::Loss),
    }
}

/// What acts now where the marks differ, and what the notes that differ credit. Failing a rule, the
/// model.
fn causes(pack: &Pack, section: &Section, finding: &Finding, before: &[String]) -> Vec<Cause> {
    let cause = |kind: &str, name: &str, at: Option<At>| Cause {
        kind: kind.to_owned(),
        name: name.to_owned(),
        position: at.map(|at| pack.sources.position(at)),
    };
    let of_author = |author: &Author| cause(author.kind, &author.name, Some(author.at));
    let moved: Vec<Range<usize>> = marks(before)
        .symmetric_difference(&marks(&finding.lines))
        .map(|(start, end, _)| *start..*end)
        .collect();
    let is_there = |bytes: &Range<usize>| {
        moved.iter().any(|mark| mark.start < bytes.end && bytes.start < mark.end)
    };
    let acting = finding
        .authors
        .iter()
        .filter(|(bytes, _)| is_there(bytes))
        .map(|(_, author)| of_author(author));
    let (old, new) = (notes(before), notes(&finding.lines));
    let credited = old
        .symmetric_difference(&new)
        .filter_map(|note| note.rsplit_once(CREDIT)?.1.split_once(' '));
    let credited = credited.map(|(kind, name)| {
        let here =
            finding.authors.iter().find(|(_, author)| author.kind == kind && author.name == name);
        cause(kind, name, here.map(|(_, author)| author.at).or_else(|| place_of(pack, kind, name)))
    });
    let mut causes: Vec<Cause> = Vec::new();
    for cause in acting.chain(credited) {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes.extend(
        section
            .model
            .as_ref()
            .filter(|_| causes.iter().all(|cause| cause.kind == "entry"))
            .map(of_author),
    );
    causes
}

fn place_of(pack: &Pack, kind: &str, name: &str) -> Option<At> {
    let program = &pack.program;
    let found = match kind {
        "rule" => program.rules.iter().map(|rule| &rule.name).find(|known| known.text == name),
        "correction" => program
            .corrections
            .iter()
            .map(|correction| &correction.name)
            .find(|known| known.text == name),
        _ => {
            let lexicon = &program.lexicons
                [program.lexicon_number(pack.settings.relations.lexicon.as_ref()?)?];
            return lexicon
                .entries
                .iter()
                .find(|entry| entry.headword.text == name)
                .map(|entry| entry.at);
        }
    };
    found.map(|known| known.at)
}
