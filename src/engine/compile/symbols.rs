//! Which symbols a feature reads: its attribute, selection and weight.

use super::Compiler;
use crate::engine::program::expression::Attribute;
use crate::engine::program::expression::Symbols;
use crate::engine::program::expression::{Statistic, StatisticKind};
use crate::engine::program::selector::Selector;
use crate::limits::GRAM_LENGTH;
use crate::syntax::{self, At, Field, Reference, Selection, Weight};
use crate::text::{Tags, key_of};

const ATTRIBUTES: [(&str, Attribute); 9] = [
    ("word", Attribute::Word),
    ("lemma", Attribute::Lemma),
    ("form", Attribute::Form),
    ("mark", Attribute::Mark),
    ("letter", Attribute::Letter),
    ("shape", Attribute::Shape),
    ("tags", Attribute::Tags(Tags::MAX)),
    ("grammeme", Attribute::Grammeme),
    ("label", Attribute::Label),
];

impl Compiler<'_> {
    pub(super) fn symbols(
        &mut self,
        attribute: &syntax::Attribute,
        selection: Selection,
        weight: Weight,
        at: At,
    ) -> Symbols {
        let selection = match selection {
            Selection::Grams(min, max)
            | Selection::Opening(min, max)
            | Selection::Closing(min, max)
                if min < 1 || max < min || max > GRAM_LENGTH =>
            {
                self.diagnostics.error(
                    at,
                    format!("n-grams are from 1 to {GRAM_LENGTH} long"),
                    "give the shorter length first, as in `1..3`",
                );
                Selection::Whole
            }
            selection => selection,
        };
        let (name, attribute) = match attribute {
            syntax::Attribute::Named(reference) => {
                (reference.name.text.clone(), self.attribute(reference))
            }
            syntax::Attribute::Field(field, reference) => {
                let lexicon = self
                    .lexicon_named(&reference.name)
                    .map(|lexicon| self.selector(lexicon, &reference.filters));
                (
                    format!("{field:?} {}", reference.name.text),
                    lexicon.map(|selector| Attribute::Lexicon(selector, *field)),
                )
            }
            syntax::Attribute::Prefix(length) => {
                (format!("prefix {length}"), Some(Attribute::Prefix(*length)))
            }
            syntax::Attribute::Suffix(length) => {
                (format!("suffix {length}"), Some(Attribute::Suffix(*length)))
            }
            syntax::Attribute::Possible(name) => {
                let tags = &self.program.language.tags;
                if tags.category(&name.text).is_none() {
                    self.unknown(
                        "category",
                        name,
                        tags.categories().iter().map(|category| &category.name),
                    );
                }
                (
                    format!("possible {}", name.text),
                    tags.category(&name.text).map(Attribute::Possible),
                )
            }
        };
        // An unknown attribute has been reported. Standing in for it, a lexicon's draws no second
        // error.
        let stand_in = || Attribute::Lexicon(Selector { lexicon: 0, entries: None }, Field::Entry);
        let (attribute, statistic) = (attribute.unwrap_or_else(stand_in), key_of(&name));
        if weight == Weight::Tfidf {
            self.uses.counted.push(Statistic {
                key: statistic,
                kind: StatisticKind::Symbols(attribute.clone()),
            });
        }
        Symbols { attribute, selection, weight, statistic }
    }

    fn attribute(&mut self, reference: &Reference) -> Option<Attribute> {
        let (program, name) = (self.program, &reference.name);
        let built_in = ATTRIBUTES
            .into_iter()
            .find(|(known, _)| *known == name.text)
            .map(|(_, attribute)| attribute);
        let lexicon = program.lexicon_number(&name.text).map(|lexicon| {
            Attribute::Lexicon(self.selector(lexicon, &reference.filters), Field::Entry)
        });
        let found = built_in
            .or(program.language.tags.category(&name.text).map(Attribute::Tags))
            .or(lexicon);
        self.uses.labels |= matches!(found, Some(Attribute::Label));
        if found.is_none() && self.pattern_numbers.contains_key(name.text.as_str()) {
            self.diagnostics.error(
                name.at,
                format!("`{}` is a pattern, and needs a verb", name.text),
                format!("write `contains {0}` or `count {0}`", name.text),
            );
        } else if found.is_none() {
            let categories =
                program.language.tags.categories().iter().map(|category| category.name.as_str());
            let lexicons = program.lexicons.iter().map(|lexicon| lexicon.name.as_str());
            let known =
                ATTRIBUTES.map(|(known, _)| known).into_iter().chain(categories).chain(lexicons);
            self.unknown("attribute", name, known.chain(["length", "position", "contains"]));
        }
        found
    }
}
