//! Feature groups, deciding rules and corrections.

use super::pattern::Dialect;
use super::{Compiler, Uses, report_duplicates};
use crate::engine::program::expression::{Expr, Kind};
use crate::engine::program::matcher::TARGET;
use crate::engine::program::rules::{BILOU, Correction};
use crate::engine::program::rules::{Feature, FeatureGroup, Rule};
use crate::syntax::{
    CorrectionDefinition, FeatureDefinition, GroupDefinition, Name, RuleDefinition, Verdict,
};
use crate::text::{key_of, mix};

impl Compiler<'_> {
    pub(super) fn groups(&mut self, groups: &[GroupDefinition]) -> Vec<FeatureGroup> {
        report_duplicates(
            "feature group",
            groups.iter().map(|group| &group.name),
            self.sources,
            self.diagnostics,
        );
        let compile = |group: &GroupDefinition| {
            report_duplicates(
                "feature",
                group.features.iter().map(|feature| &feature.name),
                self.sources,
                self.diagnostics,
            );
            let features =
                group.features.iter().map(|feature| self.feature(group, feature)).collect();
            FeatureGroup { name: group.name.clone(), subject: group.subject, features }
        };
        groups.iter().map(compile).collect()
    }

    fn feature(&mut self, group: &GroupDefinition, feature: &FeatureDefinition) -> Feature {
        self.uses = Uses::default();
        let name = Name {
            text: format!("{}.{}", group.name.text, feature.name.text),
            at: feature.name.at,
        };
        let versions = (0..).zip(self.expression(&feature.expression, Some(group.subject)));
        let parts = versions
            .map(|(index, (places, expression))| {
                (mix(key_of(&name.text), index), places, expression)
            })
            .collect();
        let uses = std::mem::take(&mut self.uses);
        let used = uses.patterns.iter().map(|number| &self.program.patterns[*number]);
        let mut lines: Vec<String> = used
            .map(|pattern| format!("pattern {} = {}", pattern.name.text, pattern.canonical))
            .collect();
        lines.sort();
        lines.insert(0, feature.canonical.clone());
        Feature {
            name,
            definition: lines.join("\n"),
            parts,
            counted: uses.counted,
            lexicons: uses.lexicons.into_iter().collect(),
            needs_vectors: uses.vectors,
            needs_encoder: uses.encoder,
            needs_corpus: uses.corpus,
            needs_list: uses.list,
            reads_labels: uses.labels,
            stacked_on: uses.scores,
        }
    }

    pub(super) fn rules(&mut self, rules: &[RuleDefinition]) -> Vec<Rule> {
        report_duplicates(
            "rule",
            rules.iter().map(|rule| &rule.name),
            self.sources,
            self.diagnostics,
        );
        let compile =
            |rule: &RuleDefinition| {
                let subject = Some(rule.subject);
                let verdict =
                    match &rule.verdict {
                        Verdict::Is(labels) => Verdict::Is(labels.clone()),
                        Verdict::IsNot(labels) => Verdict::IsNot(labels.clone()),
                        Verdict::Takes(source) => {
                            let mut versions = self
                                .untrained(source, |compiler| compiler.expression(source, subject));
                            if versions.len() > 1 {
                                self.diagnostics.error(
                                    source.at,
                                    "a rule takes its label from one place",
                                    "write a rule for each place, the most trusted first",
                                );
                            }
                            Verdict::Takes(versions.pop().map_or(
                                Expr::new(Kind::Or(Vec::new()), source.at),
                                |(_, version)| version,
                            ))
                        }
                    };
                let condition =
                    rule.condition.as_ref().map(|condition| self.condition(condition, subject));
                Rule {
                    name: rule.name.clone(),
                    subject: rule.subject,
                    verdict,
                    scope: rule.scope.clone(),
                    condition,
                    examples: rule.examples.clone(),
                }
            };
        rules.iter().map(compile).collect()
    }

    pub(super) fn corrections(&mut self, corrections: &[CorrectionDefinition]) -> Vec<Correction> {
        report_duplicates(
            "correction",
            corrections.iter().map(|correction| &correction.name),
            self.sources,
            self.diagnostics,
        );
        let compile = |correction: &CorrectionDefinition| {
            let matcher = self.whole_pattern(&correction.pattern, Dialect::Correction);
            let targets = matcher.capture_names.iter().filter(|name| *name == TARGET).count();
            if targets < correction.tags.len() {
                let message = format!(
                    "this marks {targets} parts to rewrite, and gives tags for {}",
                    correction.tags.len()
                );
                self.diagnostics.error(
                    correction.pattern.at,
                    message,
                    "put each part that changes in angle brackets: `B <I> O -> L`",
                );
            }
            for tag in correction.tags.iter().filter(|tag| !BILOU.contains(&tag.text.as_str())) {
                self.unknown("tag", tag, BILOU);
            }
            let tags = correction.tags.iter().map(|tag| key_of(&tag.text)).collect();
            Correction {
                name: correction.name.clone(),
                examples: correction.examples.clone(),
                matcher,
                tags,
            }
        };
        corrections.iter().map(compile).collect()
    }
}
