//! Why a model gave a unit, a token or a pair its label.

use super::named::Named;
use super::network::weigh_network;
use super::report::Stage;
use super::report::{Finding, Trial, verdict};
use super::target::Selection;
use super::weighing::weigh;
use crate::analysis::parser::{Join, Parse};
use crate::engine::{BILOU, Context, EntryId, Failure, Focus, Rule, Scan};
use crate::model::{Decision, Model, sequences};
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::syntax::Verdict;
use crate::text::{Span, Unit};

/// The tokens on each side that a sequence model reads while a token's features are weighed.
const CONTEXT_TOKENS: u32 = 40;
/// From this score, a token that got no label came near enough to be shown unasked.
const NEAR_MISS: f32 = 0.2;

pub(super) struct DecisionExplainer<'a, 'p> {
    pub model: &'a Model<'p>,
    pub scan: &'a Scan<'a>,
    pub named: Option<&'a Named<'p>>,
}

/// The lexicon entries that a rule read.
pub fn entries_behind(rule: &Rule, context: &Context) -> Vec<EntryId> {
    let source = if let Verdict::Takes(source) = &rule.verdict { Some(source) } else { None };
    source
        .into_iter()
        .chain(&rule.condition)
        .flat_map(|expression| expression.entries_read(context))
        .collect()
}

/// Why a rule has nothing to say: its condition fails, or there is no label to take.
pub fn rule_failure(rule: &Rule, context: &Context) -> Option<Failure> {
    let Some(focus) = rule.focus_in(context) else {
        return Some(Failure {
            at: rule.name.at,
            reason: "the phrase is only a part of its clause".into(),
        });
    };
    let context = &Context { focus: &focus, ..*context };
    if let Some(condition) = &rule.condition
        && let Some(failure) = condition.failure(context)
    {
        return Some(failure);
    }
    match &rule.verdict {
        Verdict::Takes(source) if source.symbol_names(context).is_empty() => {
            Some(Failure { at: source.at, reason: "there is none".into() })
        }
        _ => None,
    }
}

impl DecisionExplainer<'_, '_> {
    fn pack(&self) -> &Pack {
        self.model.spec.pack
    }

    /// Each unit that reaches into the span.
    pub fn units(&self, span: Span) -> Vec<Finding> {
        let (spec, foci) = (self.model.spec, self.model.spec.foci(self.scan, span));
        // For connectives, the lexicon's own findings say why.
        let is_explained = spec.pack.connectives_task() == Some(spec.task_name);
        if foci.is_empty() && spec.subject() == Subject::Phrase && !is_explained {
            // The rules would have their say even if the words were listed.
            let phrase = Focus::Phrase(span, None);
            let decision = self.model.decide_by_rules(self.scan, &phrase);
            let mut rules =
                self.model.with_context(self.scan, &phrase, |own| self.trials(own, decision));
            rules.retain(|trial| trial.decided && decision.class == 0);
            return vec![Finding {
                rules,
                task: spec.task_name.into(),
                model: Some(spec.name.into()),
                text: super::shortened(self.scan.document, span),
                outcome: "not proposed: no entry of the lexicon stands here".into(),
                decided_by: Stage::Lexicon,
                span,
                ..Finding::default()
            }];
        }
        foci.into_iter().map(|focus| self.alone(focus)).collect()
    }

    /// The nodes that split in the span. For particular words, the node that they signal, or else
    /// the one at their unit.
    pub fn nodes(&self, parse: &Parse, selection: &Selection, node: Option<usize>) -> Vec<Finding> {
        let (nodes, starts) = (&parse.tree.nodes, parse.units.starts());
        let unit = parse.units.number_at(selection.span.start);
        let offset = || {
            (self.scan.document.token(selection.span.start).start
                - self.scan.document.token(starts[unit]).start) as usize
        };
        let signalled = || {
            nodes.iter().position(|node| {
                let mut parts = node.signals.iter().flat_map(|signal| &signal.parts);
                parts.any(|(own, bytes)| *own == unit && bytes.contains(&offset()))
            })
        };
        let mut chosen: Vec<usize> = match node {
            Some(node) if node < nodes.len() => vec![node],
            Some(_) => Vec::new(),
            None if selection.is_exact => signalled()
                .or_else(|| nodes.iter().position(|node| node.split + 1 == unit.max(1)))
                .into_iter()
                .collect(),
            None => (0..nodes.len())
                .filter(|node| selection.span.indices().contains(&starts[nodes[*node].split + 1]))
                .collect(),
        };
        chosen.sort_by_key(|node| nodes[*node].split);
        chosen.into_iter().map(|node| self.node(&parse.joins[node])).collect()
    }

    fn node(&self, join: &Join) -> Finding {
        let focus = Focus::Pair(join.pair);
        let mut decision = self.model.decide(self.scan, focus);
        if !self.model.spec.task.builds_trees() {
            return self.finding(&[focus], 0, decision);
        }
        // A node was joined because no other choice was better, whatever its own score.
        if decision.class == 0 {
            decision.rule = None;
        }
        (decision.class, decision.score) = (1, join.span_score);
        Finding { threshold: None, ..self.finding(&[focus], 0, decision) }
    }

    /// The tokens that were named; else those that got a label, came near to one, or have a rule to
    /// show.
    pub fn tokens(&self, selection: &Selection) -> Vec<Finding> {
        let (model, scan) = (self.model, self.scan);
        let (decisions, sequences) = (model.tag(scan), sequences(scan));
        let focus = |token: u32| Focus::Unit(Unit::Token, Span::token(token));
        let mut corrections = self.corrections(&decisions);
        let mut findings = Vec::new();
        for token in selection.span.indices() {
            let decision = decisions[token as usize];
            let corrected: Vec<Trial> = corrections
                .extract_if(.., |(own, _)| *own == token)
                .map(|(_, trial)| trial)
                .collect();
            let is_notable = decision.class != 0
                || decision.rule.is_some()
                || !model.spec.task.has_background()
                || model.is_binary() && decision.score >= NEAR_MISS;
            if selection.is_exact || is_notable || !corrected.is_empty() || self.named.is_some() {
                let sequence =
                    sequences[sequences.partition_point(|sequence| sequence.end <= token)];
                let start = token.saturating_sub(CONTEXT_TOKENS).max(sequence.start);
                let foci: Vec<Focus> =
                    (start..sequence.end.min(token + CONTEXT_TOKENS + 1)).map(focus).collect();
                let mut finding = self.finding(&foci, (token - start) as usize, decision);
                finding.rules.extend(corrected);
                finding.rules.extend(self.idle_correction(&finding));
                findings.push(finding);
            }
        }
        findings
    }

    /// Each change that a correction made to a token's tag.
    fn corrections(&self, decisions: &[Decision]) -> Vec<(u32, Trial)> {
        let pack = self.pack();
        if !self.model.spec.task.marks_text() {
            return Vec::new();
        }
        // A scan of its own, since correcting replaces the tags that features read.
        let firings =
            self.model.correct(&Scan::new(&pack.program, self.scan.document), decisions).1;
        let mut trials = Vec::new();
        for (correction, firings) in pack.program.corrections.iter().zip(firings) {
            for change in firings.into_iter().flatten() {
                let says = format!("turns {} into {}", BILOU[change.from], BILOU[change.to]);
                trials.push((change.token, Trial::new(pack, correction.cause(), says, None)));
            }
        }
        trials
    }

    fn idle_correction(&self, finding: &Finding) -> Option<Trial> {
        let Some(Named::Correction(correction)) = self.named else { return None };
        if finding
            .rules
            .iter()
            .any(|trial| trial.cause == correction.cause().cited(&self.pack().sources))
        {
            return None;
        }
        let reason = "no match of it changes this token's tag".into();
        let failure = Failure { at: correction.name.at, reason };
        Some(Trial::new(self.pack(), correction.cause(), "corrects tags".into(), Some(failure)))
    }

    fn alone(&self, focus: Focus) -> Finding {
        self.finding(&[focus], 0, self.model.decide(self.scan, focus))
    }

    fn finding(&self, foci: &[Focus], own: usize, decision: Decision) -> Finding {
        let (model, document) = (self.model, self.scan.document);
        let found = decision.class != 0 || !model.spec.task.has_background();
        let decided_by = match decision.rule {
            Some(_) => Stage::Rule,
            None if model.defers_to_lexicon(&foci[own]) => Stage::Lexicon,
            None if model.is_learnt() => Stage::Model,
            None => Stage::Default,
        };
        let mut finding = Finding {
            task: model.spec.task_name.into(),
            model: Some(model.spec.name.into()),
            text: match foci[own] {
                Focus::Pair(pair) => [pair.left, pair.right]
                    .map(|side| super::shortened(document, side.span))
                    .join(" ‖ "),
                focus => super::shortened(document, focus.span()),
            },
            outcome: match &model.classes[..] {
                [_, label] if !found => format!("not {label}"),
                classes => classes[decision.class].to_string(),
            },
            found,
            decided_by,
            score: (decided_by == Stage::Model).then_some(decision.score),
            threshold: (decided_by == Stage::Model && model.is_binary()).then_some(model.threshold),
            rules: model
                .with_context(self.scan, &foci[own], |context| self.trials(context, decision)),
            span: match foci[own] {
                Focus::Unit(Unit::Token, span) => span,
                Focus::Pair(_) => foci[own].span(),
                focus => document.core(focus.span()),
            },
            focus: Some(foci[own]),
            ..Finding::default()
        };
        if decision.class < model.scored_classes {
            weigh(model, self.scan, foci, own, decision.class, &mut finding);
            weigh_network(model, self.scan, foci, own, decision.class, &mut finding);
        }
        finding
    }

    fn trials(&self, context: &Context, decision: Decision) -> Vec<Trial> {
        let pack = self.pack();
        let mut trials = Vec::new();
        for rule in self.model.rules() {
            let failure = rule_failure(rule, context);
            let is_asked =
                matches!(self.named, Some(Named::Rule(asked)) if std::ptr::eq(*asked, rule));
            if failure.is_none() || is_asked {
                trials.push(Trial {
                    decided: decision.rule.is_some_and(|decider| std::ptr::eq(decider, rule)),
                    entries: super::cite_entries(pack, &entries_behind(rule, context)),
                    ..Trial::new(pack, rule.cause(), verdict(pack, rule), failure)
                });
            }
        }
        trials
    }
}
