//! Conditions and features to expressions.

use super::Compiler;
use super::pattern::Dialect;
use crate::engine::attribute::Attribute;
use crate::engine::expression::{Expr, Kind};
use crate::engine::matcher::Instruction;
use crate::engine::place::Place;
use crate::engine::statistics::{Tally, TallyKind};
use crate::engine::symbols::Symbols;
use crate::engine::token_test::TokenTest;
use crate::limits::{FEATURE_PLACES, GRAM_LENGTH, REPEATS, RULE_NESTING};
use crate::syntax::{
    self, At, Expression, ExpressionKind, Field, Measure, Move, Probe, Reference, Selection, Step, Subject, Weight,
};
use crate::text::{Tags, Unit, key_of};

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

/// One thing for each combination of listed places, with those places in words.
type Versions<T> = Vec<(String, T)>;

impl Compiler<'_> {
    /// A rule's or an entry's condition. `subject` is `None` for a lexicon's match.
    pub(super) fn condition(&mut self, expression: &Expression, subject: Option<Subject>) -> Expr {
        let before = std::mem::take(&mut self.uses);
        let compiled = self.any_version(expression, subject);
        let own = std::mem::replace(&mut self.uses, before);
        if !own.tallies.is_empty() || own.list || own.scores.is_some() || own.vectors {
            let hint = "use it in a feature; a rule reads only the text and the lexicons";
            self.diagnostics.error(
                expression.at,
                "counts over a corpus, vectors and scores belong to a trained model",
                hint,
            );
        }
        self.uses.lexicons.extend(own.lexicons);
        compiled
    }

    /// Holds if it does for any of the listed places.
    fn any_version(&mut self, expression: &Expression, subject: Option<Subject>) -> Expr {
        let mut versions: Vec<Expr> =
            self.expression(expression, subject).into_iter().map(|(_, version)| version).collect();
        let is_valueless = |version: &Expr| matches!(&version.kind, Kind::Symbols(_, symbols) if !matches!(symbols.attribute, Attribute::Lexicon(..)));
        if versions
            .iter()
            .any(|version| is_valueless(version) || matches!(version.kind, Kind::Gauge(..)) && !version.is_condition())
        {
            let hint = "compare a number, as in `length <= 3`, or test with `contains`, `starts with`, `ends with` or `matches`";
            self.diagnostics.error(expression.at, "this is not a condition", hint);
        }
        if versions.len() == 1 { versions.remove(0) } else { Expr { kind: Kind::Or(versions), at: expression.at } }
    }

    pub(super) fn expression(&mut self, expression: &Expression, subject: Option<Subject>) -> Versions<Expr> {
        let at = expression.at;
        let one = |kind| vec![(String::new(), kind)];
        let mut conditions =
            |parts: &[Expression]| parts.iter().map(|part| self.any_version(part, subject)).collect::<Vec<_>>();
        let kinds: Versions<Kind> = match &expression.kind {
            ExpressionKind::Or(parts) => one(Kind::Or(conditions(parts))),
            ExpressionKind::And(parts) => one(Kind::And(conditions(parts))),
            ExpressionKind::Not(inner) => one(Kind::Not(Box::new(self.any_version(inner, subject)))),
            ExpressionKind::Compare(inner, comparator, bound) => {
                map(self.expression(inner, subject), |inner| Kind::Compare(inner.into(), *comparator, *bound))
            }
            ExpressionKind::Band(inner) => map(self.expression(inner, subject), |inner| Kind::Band(inner.into())),
            ExpressionKind::Cross(factors) => {
                let factors = factors.iter().map(|factor| self.expression(factor, subject)).collect();
                map(self.combinations(factors, at), Kind::Cross)
            }
            ExpressionKind::Arithmetic(operator, first, second) => {
                let operands = vec![self.expression(first, subject), self.expression(second, subject)];
                map(self.combinations(operands, at), |pair| {
                    Kind::Arithmetic(*operator, Box::new([pair[0].clone(), pair[1].clone()]))
                })
            }
            ExpressionKind::Probe(probe, places) => self.probe(probe, places, subject, at),
            ExpressionKind::Similarity { measure, tfidf, of, places } => {
                let weight = if *tfidf { Weight::Tfidf } else { Weight::Count };
                let symbols = of.as_ref().map(|attribute| self.symbols(attribute, Selection::Grams(1, 1), weight, at));
                self.uses.vectors |= of.is_none();
                if of.is_none() && *measure != Measure::Cosine {
                    self.diagnostics.error(at, "vectors are compared by their cosine", "write `cosine of vector in …`");
                }
                let places = places.iter().map(|place| self.place(place, subject)).collect();
                map(self.combinations(places, at), |pair| {
                    Kind::Similarity(*measure, symbols.clone(), [pair[0].clone(), pair[1].clone()])
                })
            }
            ExpressionKind::CorpusCount => {
                self.count_units(0, None, subject, at);
                one(Kind::CorpusCount)
            }
            ExpressionKind::CorpusShare(condition) => {
                let key = key_of(
                    &self
                        .sources
                        .text(condition.at)
                        .replace(|mark: char| mark.is_whitespace() || "\"“”„«»".contains(mark), ""),
                );
                let condition = self.any_version(condition, subject);
                self.count_units(key, Some(condition), subject, at);
                one(Kind::CorpusShare(key))
            }
            ExpressionKind::ListCount => {
                self.uses.list = true;
                one(Kind::ListCount)
            }
            ExpressionKind::Scores(task) => {
                self.uses.scores = Some(task.clone());
                one(Kind::Scores)
            }
        };
        map(kinds, |kind| Expr { kind, at })
    }

    fn count_units(&mut self, key: u64, condition: Option<Expr>, subject: Option<Subject>, at: At) {
        if subject == Some(Subject::Pair) {
            self.diagnostics.error(
                at,
                "a corpus is counted by units, not by pairs",
                "use it in features on a token, clause or sentence",
            );
        }
        self.uses.corpus = true;
        self.uses.tallies.push(Tally { key, kind: TallyKind::Units(condition) });
    }

    fn combinations<T: Clone>(&mut self, lists: Vec<Versions<T>>, at: At) -> Versions<Vec<T>> {
        if lists.len() > RULE_NESTING {
            self.diagnostics.error(
                at,
                format!("`of` and `by` may join {RULE_NESTING} things"),
                "split it into several features",
            );
            return Vec::new();
        }
        let mut all: Versions<Vec<T>> = vec![(String::new(), Vec::new())];
        for list in lists {
            if all.len() * list.len() > FEATURE_PLACES {
                self.diagnostics.error(
                    at,
                    format!("a feature may read {FEATURE_PLACES} combinations of places"),
                    "split it into several features",
                );
                return Vec::new();
            }
            let extend = |(name, chosen): &(String, Vec<T>), (more, next): &(String, T)| {
                let separator = if name.is_empty() || more.is_empty() { "" } else { ", " };
                (format!("{name}{separator}{more}"), chosen.iter().chain([next]).cloned().collect())
            };
            all = all.iter().flat_map(|so_far| list.iter().map(move |next| extend(so_far, next))).collect();
        }
        all
    }

    fn probe(&mut self, probe: &Probe, places: &[syntax::Place], subject: Option<Subject>, at: At) -> Versions<Kind> {
        let is_clause = places.is_empty() && subject == Some(Subject::Clause);
        let mut places: Versions<Place> = if places.is_empty() {
            vec![Default::default()]
        } else {
            places.iter().flat_map(|place| self.place(place, subject)).collect()
        };
        if let [(name, _)] = places.as_mut_slice() {
            name.clear();
        }
        match probe {
            Probe::Check(check, pattern) => {
                let matcher = self.whole_pattern(pattern, Dialect::Rules);
                if is_clause
                    && self.thorough
                    && matcher.paths().is_some_and(|paths| paths.iter().all(|path| self.crosses_clauses(path)))
                {
                    let hint =
                        "test the other part with `previous clause` or `next clause`, or write `sentence contains …`";
                    self.diagnostics.error(
                        pattern.at,
                        "this can never match, because a clause ends at that mark",
                        hint,
                    );
                }
                map(places, |place| Kind::Check(place, *check, matcher.clone()))
            }
            Probe::Count(pattern) => {
                let matcher = self.whole_pattern(pattern, Dialect::Rules);
                map(places, |place| Kind::Count(place, matcher.clone()))
            }
            Probe::Gauge(gauge) => map(places, |place| Kind::Gauge(place, *gauge)),
            Probe::Vector { of_lemma } => {
                self.uses.vectors = true;
                map(places, |place| Kind::Vector { place, of_lemma: *of_lemma })
            }
            Probe::Symbols(attribute, selection, weight) => {
                let symbols = self.symbols(attribute, *selection, *weight, at);
                map(places, |place| Kind::Symbols(place, symbols.clone()))
            }
        }
    }

    /// Whether a mark that ends a clause stands between two words.
    fn crosses_clauses(&self, path: &[&Instruction]) -> bool {
        let marks = self.program.language.clause_mark_keys();
        let is_mark = |step: &&Instruction| {
            if let Instruction::Token(TokenTest::Word(literal), _) = step {
                Some(marks.contains(&literal.key))
            } else {
                None
            }
        };
        let mut from_first_word = path.iter().filter_map(is_mark).skip_while(|is_mark| *is_mark);
        from_first_word.any(|is_mark| is_mark) && from_first_word.any(|is_mark| !is_mark)
    }

    fn symbols(&mut self, attribute: &syntax::Attribute, selection: Selection, weight: Weight, at: At) -> Symbols {
        let selection = match selection {
            Selection::Grams(min, max) | Selection::Opening(min, max) | Selection::Closing(min, max)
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
            syntax::Attribute::Named(reference) => (reference.name.text.clone(), self.attribute(reference)),
            syntax::Attribute::Field(field, reference) => {
                let lexicon =
                    self.lexicon_named(&reference.name).map(|lexicon| self.selector(lexicon, &reference.filters));
                (
                    format!("{field:?} {}", reference.name.text),
                    lexicon.map(|selector| Attribute::Lexicon(selector, *field)),
                )
            }
            syntax::Attribute::Prefix(length) => (format!("prefix {length}"), Some(Attribute::Prefix(*length))),
            syntax::Attribute::Suffix(length) => (format!("suffix {length}"), Some(Attribute::Suffix(*length))),
            syntax::Attribute::Possible(name) => {
                let tags = &self.program.language.tags;
                if tags.category(&name.text).is_none() {
                    self.unknown("category", name, tags.categories().iter().map(|category| &category.name));
                }
                (format!("possible {}", name.text), tags.category(&name.text).map(Attribute::Possible))
            }
        };
        // An unknown attribute has been reported. Standing in for it, a lexicon's draws no second error.
        let stand_in =
            || Attribute::Lexicon(crate::engine::lexicon::Selector { lexicon: 0, entries: None }, Field::Entry);
        let (attribute, tally) = (attribute.unwrap_or_else(stand_in), key_of(&name));
        if weight == Weight::Tfidf {
            self.uses.tallies.push(Tally { key: tally, kind: TallyKind::Symbols(attribute.clone()) });
        }
        Symbols { attribute, selection, weight, tally }
    }

    fn attribute(&mut self, reference: &Reference) -> Option<Attribute> {
        let (program, name) = (self.program, &reference.name);
        let built_in = ATTRIBUTES.into_iter().find(|(known, _)| *known == name.text).map(|(_, attribute)| attribute);
        let lexicon = program
            .lexicon_number(&name.text)
            .map(|lexicon| Attribute::Lexicon(self.selector(lexicon, &reference.filters), Field::Entry));
        let found = built_in.or(program.language.tags.category(&name.text).map(Attribute::Tags)).or(lexicon);
        self.uses.labels |= matches!(found, Some(Attribute::Label));
        if found.is_none() && program.patterns.iter().any(|pattern| pattern.name.text == name.text) {
            self.diagnostics.error(
                name.at,
                format!("`{}` is a pattern, and needs a verb", name.text),
                format!("write `contains {0}` or `count {0}`", name.text),
            );
        } else if found.is_none() {
            let categories = program.language.tags.categories().iter().map(|category| category.name.as_str());
            let lexicons = program.lexicons.iter().map(|lexicon| lexicon.name.as_str());
            let known = ATTRIBUTES.map(|(known, _)| known).into_iter().chain(categories).chain(lexicons);
            self.unknown("attribute", name, known.chain(["length", "position", "contains"]));
        }
        found
    }

    fn place(&mut self, place: &syntax::Place, subject: Option<Subject>) -> Versions<Place> {
        let mut steps: Vec<Versions<Step<_>>> = Vec::new();
        for step in place.steps.iter().rev() {
            steps.push(match step {
                Step::Move(Move::Left | Move::Right) if subject != Some(Subject::Pair) => {
                    self.diagnostics.error(
                        place.at,
                        "only a pair has a `left` and a `right`",
                        "write `previous token`, `next clause` or the like",
                    );
                    Vec::new()
                }
                Step::Move(Move::Edge { count, .. }) if !(1..=REPEATS).contains(count) => {
                    self.diagnostics.error(
                        place.at,
                        format!("this count must be from 1 to {REPEATS}"),
                        "write a count such as `first 3 words`",
                    );
                    Vec::new()
                }
                Step::Tokens(from, to) if from > to || to.abs_diff(*from) as usize >= FEATURE_PLACES => {
                    self.diagnostics.error(
                        place.at,
                        format!("a range of tokens holds from 1 to {FEATURE_PLACES}"),
                        "put the smaller number first, as in `-2..2`",
                    );
                    Vec::new()
                }
                Step::Move(Move::Enclosing(Unit::Token | Unit::Word))
                    if steps.is_empty() && subject == Some(Subject::Token) =>
                {
                    continue;
                }
                Step::Move(step) => vec![(String::new(), Step::Move(*step))],
                Step::Match { pattern, last } => vec![(
                    String::new(),
                    Step::Match { pattern: self.whole_pattern(pattern, Dialect::Rules), last: *last },
                )],
                Step::Tokens(from, to) => {
                    (*from..=*to).map(|offset| (format!("token {offset:+}"), Step::Move(Move::Token(offset)))).collect()
                }
            });
        }
        let name = |token: String| match (token.is_empty(), place.steps.len()) {
            (true, _) => place.text.clone(),
            (false, 1) => token,
            (false, _) => format!("{token} in {}", place.text),
        };
        self.combinations(steps, place.at).into_iter().map(|(token, steps)| (name(token), Place(steps))).collect()
    }
}

fn map<T, U>(versions: Versions<T>, mut change: impl FnMut(T) -> U) -> Versions<U> {
    versions.into_iter().map(|(name, version)| (name, change(version))).collect()
}
