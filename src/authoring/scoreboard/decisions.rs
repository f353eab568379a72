//! Counts what a model's rules and features do in one text.

use rustc_hash::FxHashSet;

use super::corpus::Text;
use super::record::Records;
use crate::analysis::parser::Parser;
use crate::engine::{Context, Feature, Focus, Pair, Rule, Scan};
use crate::model::{Decision, Model, Spec, instances};
use crate::pack::Class;
use crate::pack::GoldKind;
use crate::pack::Recipe;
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
        if !rule.fires(context) {
            return None;
        }
        let Verdict::Takes(source) = &rule.verdict else { return Self::fixed(rule) };
        let symbol = source.symbol_names(context).into_iter().next()?;
        Some(Self {
            labels: vec![spec.task.relation_class(&spec.pack.settings.relations, &symbol).into()],
            denies: false,
        })
    }

    pub fn fits(&self, class: &Class) -> bool {
        self.labels.iter().all(|label| class.has(label)) != self.denies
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
    fn things(&self, text: &Text, scan: &mut Scan) -> Vec<(Focus, Option<Class>)> {
        let (spec, gold) = (self.model.spec, &text.gold);
        let has_gold = match spec.task.gold_kind() {
            GoldKind::Marks => text.is_marked,
            GoldKind::Tags => !gold.tags.is_empty(),
            GoldKind::Trees | GoldKind::Pairs => gold.tree.is_some(),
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
        let Some(parse) = self.parser.map(|parser| parser.parse(&gold.document, None)) else {
            return spec
                .foci(scan, gold.document.whole())
                .into_iter()
                .map(|focus| (focus, None))
                .collect();
        };
        scan.units = parse.units;
        parse.joins.iter().map(|join| (Focus::Pair(join.pair), None)).collect()
    }

    pub fn count(&self, text: &Text, scan: &mut Scan, records: &mut Records) {
        let (model, spec) = (self.model, self.model.spec);
        let things = self.things(text, scan);
        let tags = (spec.subject() == Subject::TOKEN).then(|| model.tag(scan));
        let features = spec.features();
        let lexical: Vec<&Feature> =
            features.iter().copied().filter(|feature| !feature.lexicons.is_empty()).collect();
        let mut seen_columns = FxHashSet::default();
        for (focus, class) in &things {
            let class = class.as_ref();
            if let Some(class) = class {
                *records.classes.entry(class.clone()).or_default() += 1;
            }
            model.with_context(scan, focus, |context| {
                let decide = || match &tags {
                    Some(tags) => tags[focus.span().start as usize],
                    None => model.decide(scan, *focus),
                };
                self.count_rules(context, class, decide, records);
                for feature in features.iter().filter(|feature| feature.fires(context)) {
                    let is_right = if model.is_binary() {
                        class.map(|class| !class.is_background())
                    } else {
                        None
                    };
                    records.at(feature.name.at).hit(scan.document, shown(focus), is_right);
                }
            });
            if model.trained().is_none() {
                continue;
            }
            for value in model.values_of(&lexical, scan, focus) {
                if let Some(column) = value.column
                    && value.is_headword
                    && seen_columns.insert(column)
                {
                    records
                        .entry_columns
                        .extend(value.entries.iter().map(|entry| (*entry, column)));
                }
            }
        }
    }

    /// A rule loses when another decides the opposite, or has said the same before it.
    fn count_rules<'r>(
        &self,
        context: &Context,
        class: Option<&Class>,
        decide: impl Fn() -> Decision<'r>,
        records: &mut Records,
    ) {
        let (spec, mut decision) = (&self.model.spec, None);
        for rule in self.model.rules() {
            let Some(claim) = Claim::made(spec, rule, context) else { continue };
            let decision = *decision.get_or_insert_with(&decide);
            let record = records.at(rule.name.at);
            record.hit(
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
                    record.lose_to(&rival.name.text);
                }
                _ => record.won += usize::from(is_followed),
            }
        }
    }
}
