//! Counts what a model's rules and features do in one text.

use rustc_hash::FxHashSet;

use super::corpus::Text;
use super::tally::Tallies;
use crate::analysis::parser::Parser;
use crate::authoring::explain::entries_of;
use crate::engine::{Context, Feature, Focus, Pair, Rule, Scan};
use crate::model::{Decision, Model, Spec, instances};
use crate::pack::{BACKGROUND, Learns, Recipe};
use crate::syntax::{Subject, Verdict};
use crate::text::Span;

/// What a rule says of a thing's class.
#[derive(PartialEq)]
pub(super) struct Claim {
    labels: Vec<String>,
    denies: bool,
}

impl Claim {
    /// `None` for a rule that takes its label from the text.
    pub fn fixed(rule: &Rule) -> Option<Self> {
        let (Verdict::Is(names) | Verdict::IsNot(names)) = &rule.verdict else { return None };
        let labels = names.iter().map(|name| name.text.clone()).collect();
        Some(Self { labels, denies: matches!(rule.verdict, Verdict::IsNot(_)) })
    }

    /// `None` if the rule does not fire.
    fn made(spec: &Spec, rule: &Rule, context: &Context) -> Option<Self> {
        rule.fires(context).then_some(())?;
        let Verdict::Takes(source) = &rule.verdict else { return Self::fixed(rule) };
        let symbol = source.symbol_names(context).into_iter().next()?;
        Some(Self {
            labels: vec![spec.task.relation_class(&spec.pack.settings.relations, &symbol).into()],
            denies: false,
        })
    }

    pub fn fits(&self, class: &str) -> bool {
        self.labels.iter().all(|label| class.split(' ').any(|word| word == label)) != self.denies
    }
}

/// A pair is shown by the token that opens its right side.
fn shown(focus: &Focus) -> Span {
    match focus {
        Focus::Pair(Pair { right, .. }) => {
            Span::new(right.span.start, right.span.end.min(right.span.start + 1))
        }
        _ => focus.span(),
    }
}

pub(super) struct Counter<'a, 'p> {
    pub model: &'a Model<'p>,
    /// Supplies the pairs of a text that has no tree.
    pub parser: Option<&'a Parser<'p>>,
}

impl Counter<'_, '_> {
    /// The things that the model labels, each with its class if there is gold.
    fn things(&self, text: &Text, scan: &mut Scan) -> Vec<(Focus, Option<String>)> {
        let (spec, gold) = (self.model.spec, &text.gold);
        let has_gold = match spec.task.learns {
            Learns::Marks | Learns::Signals => text.is_marked,
            Learns::Tags => !gold.tags.is_empty(),
            _ => gold.tree.is_some(),
        };
        if has_gold {
            // Rules may name a nuclearity even where the model learns none.
            let recipe = Recipe { with_nuclearity: true, ..spec.recipe.clone() };
            let all = instances(&Spec { recipe: &recipe, ..spec }, gold);
            return all
                .into_iter()
                .map(|instance| (instance.focus, Some(instance.class)))
                .collect();
        }
        let Some(parse) = self.parser.map(|parser| parser.analyse(&gold.document, None)) else {
            return spec
                .foci(scan, gold.document.whole())
                .into_iter()
                .map(|focus| (focus, None))
                .collect();
        };
        scan.unit_starts = parse.unit_starts;
        parse.joins.iter().map(|join| (Focus::Pair(join.pair), None)).collect()
    }

    pub fn count(&self, text: &Text, scan: &mut Scan, tallies: &mut Tallies) {
        let (model, spec) = (self.model, self.model.spec);
        let things = self.things(text, scan);
        let tags = (spec.subject() == Subject::TOKEN).then(|| model.tag(scan));
        let features = spec.features();
        let lexical: Vec<&Feature> =
            features.iter().copied().filter(|feature| !feature.lexicons.is_empty()).collect();
        let mut seen_columns = FxHashSet::default();
        for (focus, class) in &things {
            let class = class.as_deref();
            class
                .into_iter()
                .for_each(|class| *tallies.classes.entry(class.to_owned()).or_default() += 1);
            model.with_context(scan, focus, |context| {
                let decide = || {
                    tags.as_ref().map_or_else(
                        || model.decide(scan, *focus),
                        |tags| tags[focus.span().start as usize],
                    )
                };
                self.count_rules(context, class, decide, tallies);
                for feature in features.iter().filter(|feature| feature.fires(context)) {
                    let is_right =
                        class.filter(|_| model.is_binary()).map(|class| class != BACKGROUND);
                    tallies.at(feature.name.at).hit(scan.document, shown(focus), is_right);
                }
            });
            for value in
                model.trained().map(|_| model.values_of(&lexical, scan, focus)).unwrap_or_default()
            {
                let Some(column) = value.column.filter(|column| seen_columns.insert(*column))
                else {
                    continue;
                };
                let symbol = value.symbol.trim_end_matches(" (later part)");
                let entries = entries_of(model, scan, focus, &value).into_iter();
                let named = entries.filter(|&(lexicon, entry)| {
                    scan.program.lexicons[lexicon].entries[entry].headword.text == symbol
                });
                tallies.entry_columns.extend(named.map(|entry| (entry, column)));
            }
        }
    }

    /// A rule loses when another decides the opposite, or has said the same before it.
    fn count_rules<'r>(
        &self,
        context: &Context,
        class: Option<&str>,
        decide: impl Fn() -> Decision<'r>,
        tallies: &mut Tallies,
    ) {
        let (spec, mut decision) = (&self.model.spec, None);
        for rule in self.model.rules() {
            let Some(claim) = Claim::made(spec, rule, context) else { continue };
            let decision = *decision.get_or_insert_with(&decide);
            let tally = tallies.at(rule.name.at);
            tally.hit(
                context.scan.document,
                shown(context.focus),
                class.map(|class| claim.fits(class)),
            );
            let is_followed = claim.fits(&self.model.classes[decision.class]);
            match decision.rule.filter(|decider| decider.name.at != rule.name.at) {
                Some(rival)
                    if !is_followed
                        || Claim::made(spec, rival, context).as_ref() == Some(&claim) =>
                {
                    tally.lose_to(&rival.name.text);
                }
                _ => tally.won += usize::from(is_followed),
            }
        }
    }
}
