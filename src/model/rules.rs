//! The deciding rules of one model. A rule that forbids beats one that forces; of those that force,
//! the earlier wins.

use super::spec::Spec;
use crate::engine::{Context, Expr, Focus, NeededWords, Rule};
use crate::limits::CLASSES;
use crate::pack::Class;
use crate::syntax::{Name, Subject, Verdict};
use crate::text::Nuclearity;

/// A set of a model's classes, one bit each.
pub(super) type Classes = u128;

pub(super) struct Rules<'p> {
    spec: Spec<'p>,
    all: Classes,
    /// Each label, with the classes that have it.
    labels: Vec<(String, Classes)>,
    forbidding: Vec<Bound<'p>>,
    forcing: Vec<Bound<'p>>,
}

/// A rule as it acts on one model.
struct Bound<'p> {
    rule: &'p Rule,
    /// None for a rule that takes its label from the text.
    classes: Classes,
    /// Most rules are about a few words, and are passed over at once for any other.
    needed_words: Option<NeededWords>,
}

/// What the rules leave open.
#[derive(Clone, Copy)]
pub(super) struct Constraint<'p> {
    pub allowed: Classes,
    pub rule: Option<&'p Rule>,
    /// The deciding rule's place among those that force.
    pub rank: usize,
}

impl Constraint<'_> {
    /// For a model with a background: whether that is all that is left.
    pub fn is_forbidden(&self) -> bool {
        self.allowed == 1
    }

    /// Whether one class is left.
    pub fn is_settled(&self) -> bool {
        self.allowed.is_power_of_two()
    }
}

impl<'p> Rules<'p> {
    pub fn new(spec: Spec<'p>, classes: &[Class]) -> Self {
        let mut labels: indexmap::IndexMap<String, Classes> = indexmap::IndexMap::new();
        for (index, class) in classes.iter().enumerate() {
            for label in class.labels() {
                *labels.entry(label.to_owned()).or_default() |= 1 << index;
            }
        }
        let all = labels.values().fold(0, |all, classes| all | classes);
        let having = |names: &'p [Name]| {
            names
                .iter()
                .filter_map(|name| labels.get(spec.relation_class(&name.text)).copied())
                .reduce(|one, other| one & other)
                .filter(|having| *having != 0)
        };

        let (mut forbidding, mut forcing) = (Vec::new(), Vec::new());
        for rule in spec.rules() {
            // A rule on clauses also judges phrases, by words that may lie outside them.
            let is_on_focus = rule.subject == spec.subject() && rule.subject != Subject::CLAUSE;
            let needed_words =
                rule.condition.as_ref().filter(|_| is_on_focus).and_then(Expr::needed_words);
            let bound = |classes| Bound { rule, classes, needed_words };
            match &rule.verdict {
                Verdict::IsNot(names) => forbidding.extend(having(names).map(bound)),
                Verdict::Is(names) => forcing.extend(having(names).map(bound)),
                Verdict::Takes(_) if spec.task.takes_labels() => forcing.push(bound(0)),
                Verdict::Takes(_) => {}
            }
        }
        Self { spec, all, labels: labels.into_iter().collect(), forbidding, forcing }
    }

    /// In the order they are tried.
    pub fn iter(&self) -> impl Iterator<Item = &'p Rule> {
        self.forbidding.iter().chain(&self.forcing).map(|bound| bound.rule)
    }

    pub fn constrain(&self, context: &Context) -> Constraint<'p> {
        let mut found = Constraint { allowed: self.all, rule: None, rank: 0 };
        if let Some(nuclearity) = context.scan.given_nuclearity
            && let given @ 1.. = self.classes_named(nuclearity.as_str())
        {
            found.allowed = given;
        }
        let words = NeededWords::present_at(context.scan.document, context.focus);
        for Bound { rule, classes, needed_words } in &self.forbidding {
            let left = found.allowed & !classes;
            if words.allow(needed_words)
                && left != 0
                && left != found.allowed
                && rule.fires(context)
            {
                found.allowed = left;
                found.rule.get_or_insert(rule);
            }
        }
        let mut forced = false;
        for (rank, Bound { rule, classes, needed_words }) in self.forcing.iter().enumerate() {
            if found.is_settled() {
                break;
            } else if !words.allow(needed_words) {
                continue;
            }
            let left = match &rule.verdict {
                Verdict::Takes(source) if rule.fires(context) => {
                    self.first_open(&source.symbol_names(context), found.allowed)
                }
                _ => found.allowed & classes,
            };
            if left != 0 && left != found.allowed && (*classes == 0 || rule.fires(context)) {
                found.allowed = left;
                // A later rule may narrow the choice further, but the first is the one that
                // decided.
                if !forced {
                    found.rule = Some(rule);
                    found.rank = rank;
                    forced = true;
                }
            }
        }
        if self.spec.task.chooses_signals() || self.spec.task.chooses_senses() {
            self.keep_to_entry(context, &mut found);
        }
        found
    }

    /// A listed phrase signals what its entry does, unless a rule has said otherwise.
    fn keep_to_entry(&self, context: &Context, found: &mut Constraint) {
        let Focus::Phrase(_, Some((lexicon, entry))) = *context.focus else { return };
        let mut listed = 0;
        for signal in &context.scan.program.lexicons[lexicon].entries[entry].signals {
            listed |= self.classes_named(&signal.text);
        }
        if found.allowed & listed != 0 {
            found.allowed &= listed;
        }
    }

    pub fn classes_named(&self, name: &str) -> Classes {
        let label = self.spec.relation_class(name);
        self.labels.iter().find(|(known, _)| known == label).map_or(0, |(_, classes)| *classes)
    }

    /// The open classes of the first symbol that names any.
    fn first_open(&self, symbols: &[String], allowed: Classes) -> Classes {
        symbols
            .iter()
            .map(|symbol| self.classes_named(symbol) & allowed)
            .find(|classes| *classes != 0)
            .unwrap_or(0)
    }
}

/// Adds the relations that a rule forces and that the model has never learnt, so that the rule binds it too.
pub(super) fn add_forced_relations(spec: &Spec, classes: &mut Vec<Class>) {
    let relations = &spec.pack.settings.relations;
    let has_nuclearity = classes.first().is_some_and(|class| class.nuclearity().is_some());
    for rule in spec.rules() {
        let Verdict::Is(names) = &rule.verdict else { continue };
        let named: Option<Nuclearity> = names.iter().find_map(|name| name.text.parse().ok());
        let is_relation =
            |name: &&Name| Nuclearity::ALL.iter().any(|own| relations.allows(&name.text, *own));
        let Some(name) = names.iter().find(is_relation) else { continue };
        let relation = spec.relation_class(&name.text);
        let mut wanted = vec![Class::of(relation)];
        if has_nuclearity {
            let fits = |own: &Nuclearity| match named {
                Some(named) => named == *own,
                None => relations.allows(&name.text, *own),
            };
            let fitting = Nuclearity::ALL.into_iter().filter(fits);
            wanted = fitting.map(|own| Class::of_relation(relation, own)).collect();
        }
        let is_learnt =
            classes.iter().any(|own| wanted.contains(own) || named.is_none() && own.has(relation));
        if !is_learnt && classes.len() + wanted.len() <= CLASSES {
            classes.extend(wanted);
        }
    }
}
