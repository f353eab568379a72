//! Conditions and features to expressions.

use super::Compiler;
use super::pattern::Dialect;
use super::place::Versions;
use crate::engine::program::expression::Attribute;
use crate::engine::program::expression::Place;
use crate::engine::program::expression::{Expr, Kind};
use crate::engine::program::expression::{Statistic, StatisticKind};
use crate::engine::program::matcher::Instruction;
use crate::engine::program::slot::Slot;
use crate::engine::program::token_test::TokenTest;
use crate::syntax::Gauge;
use crate::syntax::Name;
use crate::syntax::{
    self, At, Expression, ExpressionKind, Measure, Probe, Selection, Subject, Weight,
};
use crate::syntax::{Compared, VectorKind};
use crate::text::Tags;
use crate::text::TextPart;
use crate::text::key_of;

impl Compiler<'_> {
    /// A rule's or an entry's condition. `subject` is `None` for a lexicon's match.
    pub(super) fn condition(&mut self, expression: &Expression, subject: Option<Subject>) -> Expr {
        self.untrained(expression, |compiler| compiler.any_version(expression, subject))
    }

    /// Compiles a part of a rule, which must not read anything that only training can give.
    pub(super) fn untrained<T>(
        &mut self,
        expression: &Expression,
        compile: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = std::mem::take(&mut self.uses);
        let compiled = compile(self);
        let own = std::mem::replace(&mut self.uses, before);
        if !own.counted.is_empty()
            || own.list
            || !own.scores.is_empty()
            || own.vectors
            || own.encoder
        {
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
        let is_no_condition = |version: &Expr| match &version.kind {
            Kind::Symbols(_, symbols) => !matches!(symbols.attribute, Attribute::Lexicon(..)),
            Kind::Gauge(..) => !version.is_condition(),
            _ => false,
        };
        if versions.iter().any(is_no_condition) {
            let hint = "compare a number, as in `length <= 3`, or test with `contains`, `starts \
                        with`, `ends with` or `matches`";
            self.diagnostics.error(expression.at, "this is not a condition", hint);
        }
        if versions.len() == 1 {
            versions.remove(0)
        } else {
            Expr::new(Kind::Or(versions), expression.at)
        }
    }

    pub(super) fn expression(
        &mut self,
        expression: &Expression,
        subject: Option<Subject>,
    ) -> Versions<Expr> {
        let at = expression.at;
        let one = |kind| vec![(String::new(), kind)];
        let mut conditions = |parts: &[Expression]| {
            parts.iter().map(|part| self.any_version(part, subject)).collect::<Vec<_>>()
        };
        let kinds: Versions<Kind> = match &expression.kind {
            ExpressionKind::Or(parts) => one(Kind::Or(conditions(parts))),
            ExpressionKind::And(parts) => one(Kind::And(conditions(parts))),
            ExpressionKind::Not(inner) => {
                one(Kind::Not(Box::new(self.any_version(inner, subject))))
            }
            ExpressionKind::Compare(inner, comparator, bound) => {
                map(self.expression(inner, subject), |inner| {
                    Kind::Compare(inner.into(), *comparator, *bound)
                })
            }
            ExpressionKind::Band(inner) => {
                map(self.expression(inner, subject), |inner| Kind::Band(inner.into()))
            }
            ExpressionKind::Cross(factors) => {
                let factors =
                    factors.iter().map(|factor| self.expression(factor, subject)).collect();
                map(self.combinations(factors, at), Kind::Cross)
            }
            ExpressionKind::Arithmetic(operator, first, second) => {
                let operands =
                    vec![self.expression(first, subject), self.expression(second, subject)];
                map(self.combinations(operands, at), |pair| {
                    Kind::Arithmetic(*operator, Box::new([pair[0].clone(), pair[1].clone()]))
                })
            }
            ExpressionKind::Probe(probe, places) => self.probe(probe, places, subject, at),
            ExpressionKind::Similarity { measure, tfidf, of, places } => {
                let weight = if *tfidf { Weight::Tfidf } else { Weight::Count };
                let symbols = match of {
                    Compared::Symbols(attribute) => Compared::Symbols(self.symbols(
                        attribute,
                        Selection::Grams(1, 1),
                        weight,
                        at,
                    )),
                    Compared::Vectors(kind) => Compared::Vectors(self.vectors(*kind)),
                };
                if matches!(of, Compared::Vectors(_)) && *measure != Measure::Cosine {
                    self.diagnostics.error(
                        at,
                        "vectors are compared by their cosine",
                        "write `cosine of vector in …`",
                    );
                }
                map(self.two_places(places, subject, at), |places| {
                    Kind::Similarity(*measure, symbols.clone(), places)
                })
            }
            ExpressionKind::Same(attribute, places) => {
                let symbols = attribute.as_ref().map(|attribute| {
                    self.symbols(attribute, Selection::Whole, Weight::Presence, at)
                });
                map(self.two_places(places, subject, at), |places| {
                    Kind::Same(symbols.clone(), places)
                })
            }
            ExpressionKind::Agree(places, categories) => {
                let categories = self.categories(categories);
                map(self.two_places(places, subject, at), |places| {
                    Kind::Agree(places, categories.clone())
                })
            }
            ExpressionKind::CorpusCount => {
                self.count_units(0, None, subject, at);
                one(Kind::CorpusCount)
            }
            ExpressionKind::CorpusShare(condition) => {
                let is_layout = |mark: char| mark.is_whitespace() || "\"“”„«»".contains(mark);
                let key = key_of(&self.sources.text(condition.at).replace(is_layout, ""));
                let condition = self.any_version(condition, subject);
                self.count_units(key, Some(condition), subject, at);
                one(Kind::CorpusShare(key))
            }
            ExpressionKind::ListCount => {
                self.uses.list = true;
                one(Kind::ListCount)
            }
            ExpressionKind::Scores(task) => {
                self.uses.scores.push(task.clone());
                one(Kind::Scores(task.text.clone()))
            }
        };
        let mut versions = map(kinds, |kind| Expr::new(kind, at));
        if matches!(expression.kind, ExpressionKind::Probe(..)) {
            for (number, (_, version)) in versions.iter_mut().enumerate() {
                let written = self.sources.text(at).trim().to_owned();
                version.slot = Some(Slot(self.probes.insert_full((written, number)).0 as u32));
            }
        }
        versions
    }

    fn two_places(
        &mut self,
        places: &[syntax::Place; 2],
        subject: Option<Subject>,
        at: At,
    ) -> Versions<[Place; 2]> {
        let places = places.iter().map(|place| self.place(place, subject)).collect();
        map(self.combinations(places, at), |pair| [pair[0].clone(), pair[1].clone()])
    }

    /// The tags of each of these categories.
    pub(super) fn categories(&mut self, names: &[Name]) -> Vec<Tags> {
        let tags = &self.program.language.tags;
        let mut categories = Vec::new();
        for name in names {
            match tags.category(&name.text) {
                Some(category) => categories.push(category),
                None => self.unknown(
                    "category",
                    name,
                    tags.categories().iter().map(|category| &category.name),
                ),
            }
        }
        categories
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
        self.uses.counted.push(Statistic { key, kind: StatisticKind::Units(condition) });
    }

    fn probe(
        &mut self,
        probe: &Probe,
        places: &[syntax::Place],
        subject: Option<Subject>,
        at: At,
    ) -> Versions<Kind> {
        let is_clause = places.is_empty() && subject == Some(Subject::CLAUSE);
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
                let always_crosses = || {
                    matcher
                        .paths()
                        .is_some_and(|paths| paths.iter().all(|path| self.crosses_clauses(path)))
                };
                if is_clause && self.thorough && always_crosses() {
                    let hint = "make it a rule on a `phrase`, or test the other part with \
                                `previous clause` or `next clause`";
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
            Probe::Vector(kind) => {
                let kind = self.vectors(*kind);
                map(places, |place| Kind::Vector(place, kind))
            }
            Probe::Part(standing, name) => {
                let found = TextPart::NAMED.into_iter().find(|(known, _)| *known == name.text);
                if found.is_none() {
                    let known = TextPart::NAMED.map(|(known, _)| known).into_iter();
                    self.unknown("part of a text", name, known.chain(["narration", "subtitles"]));
                }
                let gauge = Gauge::Part(*standing, found.map_or(TextPart::List, |(_, part)| part));
                map(places, |place| Kind::Gauge(place, gauge))
            }
            Probe::Symbols(attribute, selection, weight) => {
                let symbols = self.symbols(attribute, *selection, *weight, at);
                map(places, |place| Kind::Symbols(place, symbols.clone()))
            }
        }
    }

    /// Notes what these vectors need.
    fn vectors(&mut self, kind: VectorKind) -> VectorKind {
        match kind {
            VectorKind::InContext => self.uses.encoder = true,
            VectorKind::Word | VectorKind::Lemma => self.uses.vectors = true,
        }
        kind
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
}

fn map<T, U>(versions: Versions<T>, mut change: impl FnMut(T) -> U) -> Versions<U> {
    versions.into_iter().map(|(name, version)| (name, change(version))).collect()
}
