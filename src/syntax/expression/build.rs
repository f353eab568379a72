//! Builds an expression from the grammar's nodes.

use super::Stride;
use super::{
    Attribute, Check, Comparator, Expression, ExpressionKind, Field, Gauge, Measure, Move,
    Operator, Place, Probe, Selection, Step, Weight,
};
use super::{Compared, Standing, VectorKind};
use crate::syntax::grammar::{Node, Rule};
use crate::syntax::pattern::{Pattern, pattern, reference};
use crate::text::Unit;

pub fn expression(node: &Node) -> Expression {
    let operand = || first_operand(node);
    let probe = |probe| ExpressionKind::Probe(probe, places(node));
    let gauge = |gauge| probe(Probe::Gauge(gauge));
    let kind = match node.rule() {
        Rule::expression if node.has(Rule::k_or) => ExpressionKind::Or(operands(node).collect()),
        Rule::conjunction if node.has(Rule::k_and) => ExpressionKind::And(operands(node).collect()),
        Rule::negation if node.has(Rule::k_not) => ExpressionKind::Not(operand()),
        Rule::comparison if node.has(Rule::comparator) => ExpressionKind::Compare(
            operand(),
            comparator(node.get(Rule::comparator).text()),
            node.get(Rule::number).number(),
        ),
        Rule::crossed if node.has(Rule::k_by) => ExpressionKind::Cross(operands(node).collect()),
        Rule::arithmetic if node.has(Rule::k_per) || node.has(Rule::k_minus) => {
            let operator = if node.has(Rule::k_per) { Operator::Per } else { Operator::Minus };
            ExpressionKind::Arithmetic(
                operator,
                operand(),
                operands(node).next_back().map_or_else(operand, Box::new),
            )
        }
        Rule::band => ExpressionKind::Band(operand()),
        Rule::check => probe(Probe::Check(check(node), pattern(&node.get(Rule::pattern)))),
        Rule::count => probe(Probe::Count(pattern(&node.get(Rule::pattern)))),
        Rule::exists => gauge(Gauge::Exists),
        Rule::narrated => gauge(Gauge::InNarration),
        Rule::subtitled => gauge(Gauge::InSubtitles),
        Rule::same => {
            ExpressionKind::Same(node.find(Rule::attribute).map(attribute), two_places(node))
        }
        Rule::agreeing => ExpressionKind::Agree(two_places(node), node.names(Rule::name)),
        Rule::length => gauge(Gauge::NumberOf(Unit::Word)),
        Rule::distance => gauge(Gauge::Distance),
        Rule::position => gauge(Gauge::Position {
            within: node.get(Rule::unit).unit(),
            from_end: node.has(Rule::k_end),
        }),
        Rule::number_of if node.has(Rule::k_letters) => gauge(Gauge::Letters),
        Rule::number_of if node.has(Rule::k_capitals) => gauge(Gauge::Capitals),
        Rule::number_of => gauge(
            node.find(Rule::plural_unit)
                .map_or(Gauge::DiscourseUnits, |unit| Gauge::NumberOf(unit.unit())),
        ),
        Rule::in_part => {
            let standings = [(Rule::k_opens, Standing::Opens), (Rule::k_cuts, Standing::Cuts)];
            probe(Probe::Part(
                by_keyword(node, &standings, Standing::In),
                node.get(Rule::name).name(),
            ))
        }
        Rule::vector => {
            let kinds =
                [(Rule::k_context, VectorKind::InContext), (Rule::k_lemma, VectorKind::Lemma)];
            probe(Probe::Vector(by_keyword(node, &kinds, VectorKind::Word)))
        }
        Rule::bag | Rule::edge_grams | Rule::whole => probe(symbols(node)),
        Rule::similarity => similarity(node),
        Rule::in_corpus if node.has(Rule::k_share) => ExpressionKind::CorpusShare(operand()),
        Rule::in_corpus if node.has(Rule::k_list) => ExpressionKind::ListCount,
        Rule::in_corpus => ExpressionKind::CorpusCount,
        Rule::scores => ExpressionKind::Scores(node.get(Rule::name).name()),
        // The grammar has a node for each level of precedence, even where no operator is written.
        _ => return *operand(),
    };
    Expression { kind, at: node.at() }
}

/// Keywords and numbers are leaves, so the children that have children are the operands.
fn operands(node: &Node) -> impl DoubleEndedIterator<Item = Expression> {
    node.children()
        .filter(|child| child.children().next().is_some())
        .map(|child| expression(&child))
}

fn first_operand(node: &Node) -> Box<Expression> {
    Box::new(operands(node).next().expect("the grammar gives an operator its operand"))
}

fn places(node: &Node) -> Vec<Place> {
    match node.find(Rule::places) {
        Some(list) => list.all(Rule::place).map(place).collect(),
        None => Vec::new(),
    }
}

fn comparator(text: &str) -> Comparator {
    match text {
        "<" => Comparator::Less,
        "<=" | "≤" => Comparator::AtMost,
        "=" => Comparator::Equal,
        ">=" | "≥" => Comparator::AtLeast,
        ">" => Comparator::More,
        _ => Comparator::Unequal,
    }
}

/// The value of the first keyword in `choices` that the node has.
fn by_keyword<T: Copy>(node: &Node, choices: &[(Rule, T)], otherwise: T) -> T {
    choices.iter().find(|(keyword, _)| node.has(*keyword)).map_or(otherwise, |(_, value)| *value)
}

fn check(node: &Node) -> Check {
    by_keyword(
        node,
        &[
            (Rule::k_contains, Check::Contains),
            (Rule::k_starts, Check::StartsWith),
            (Rule::k_ends, Check::EndsWith),
        ],
        Check::Matches,
    )
}

fn range(node: &Node) -> (i32, i32) {
    let ends: Vec<i32> = node.children().map(|end| end.number() as i32).collect();
    (ends[0], ends[ends.len() - 1])
}

fn symbols(node: &Node) -> Probe {
    let (min, max) = node.find(Rule::range).map_or((1, 1), |bounds| range(&bounds));
    let selections = [
        (Rule::k_start, Selection::AtStart),
        (Rule::k_end, Selection::AtEnd),
        (Rule::k_opening, Selection::Opening(min, max)),
        (Rule::k_closing, Selection::Closing(min, max)),
    ];
    let otherwise =
        if node.rule() == Rule::whole { Selection::Whole } else { Selection::Grams(min, max) };
    let weights = [
        (Rule::k_count, Weight::Count),
        (Rule::k_share, Weight::Share),
        (Rule::k_tfidf, Weight::Tfidf),
    ];
    Probe::Symbols(
        attribute(node.get(Rule::attribute)),
        by_keyword(node, &selections, otherwise),
        by_keyword(node, &weights, Weight::Presence),
    )
}

fn similarity(node: &Node) -> ExpressionKind {
    let measures = [
        (Rule::k_jaccard, Measure::Jaccard),
        (Rule::k_cosine, Measure::Cosine),
        (Rule::k_bleu, Measure::Bleu),
    ];

    ExpressionKind::Similarity {
        measure: by_keyword(node, &measures, Measure::Overlap),
        tfidf: node.has(Rule::k_tfidf),
        of: match node.find(Rule::attribute) {
            Some(symbols) => Compared::Symbols(attribute(symbols)),
            None if node.has(Rule::k_context) => Compared::Vectors(VectorKind::InContext),
            None => Compared::Vectors(VectorKind::Lemma),
        },
        places: two_places(node),
    }
}

/// Where only one is written, the first is the thing being labelled.
fn two_places(node: &Node) -> [Place; 2] {
    let mut places: Vec<Place> = node.all(Rule::place).map(place).collect();
    let this = || Place { steps: Vec::new(), text: String::new(), at: node.at() };
    let second = places.pop().unwrap_or_else(this);
    let first = places.pop().unwrap_or_else(this);
    [first, second]
}

fn attribute(node: Node) -> Attribute {
    let fields = [
        (Rule::k_signal, Field::Signal),
        (Rule::k_signals, Field::Signals),
        (Rule::k_sense, Field::Sense),
        (Rule::k_side, Field::Side),
        (Rule::k_class, Field::Class),
        (Rule::k_rank, Field::Rank),
    ];
    match node.first().rule() {
        Rule::field => Attribute::Field(
            by_keyword(&node.first(), &fields, Field::Headword),
            reference(&node.get(Rule::reference)),
        ),
        Rule::k_prefix => Attribute::Prefix(node.get(Rule::integer).integer()),
        Rule::k_suffix => Attribute::Suffix(node.get(Rule::integer).integer()),
        Rule::k_possible => Attribute::Possible(node.get(Rule::name).name()),
        _ => Attribute::Named(reference(&node.first())),
    }
}

fn place(node: Node) -> Place {
    Place {
        steps: node.all(Rule::step).map(|each| step(&each)).collect(),
        text: node.canonical(),
        at: node.at(),
    }
}

fn step(node: &Node) -> Step<Pattern> {
    let unit =
        node.find(Rule::unit).or_else(|| node.find(Rule::plural_unit)).map(|unit| unit.unit());
    let last = node.has(Rule::k_last);
    let stride = unit.map_or(Stride::DiscourseUnit, Stride::Unit);
    Step::Move(match (node.first().rule(), unit) {
        (Rule::k_left, _) => Move::Left,
        (Rule::k_right, _) => Move::Right,
        (Rule::k_head, _) => Move::Head,
        (Rule::k_stimulus, _) => Move::Stimulus,
        (Rule::k_narration, _) => Move::Narration,
        (Rule::k_previous | Rule::k_next, _) => {
            Move::Beside { stride, next: node.has(Rule::k_next) }
        }
        (Rule::k_first | Rule::k_last, None) if !node.has(Rule::k_unit) => {
            return Step::Match { pattern: pattern(&node.last()), last };
        }
        (Rule::k_first | Rule::k_last, _) => Move::Edge {
            stride,
            count: node.find(Rule::integer).map_or(1, |count| count.integer()),
            last,
        },
        (Rule::k_rest, Some(unit)) => Move::Rest(unit),
        (Rule::k_tokens, _) => {
            let (from, to) = range(&node.get(Rule::range));
            return Step::Tokens(from, to);
        }
        (Rule::k_token, _) => Move::Token(node.get(Rule::number).number() as i32),
        (_, Some(unit)) if node.has(Rule::k_so) => Move::SoFar(unit),
        (_, Some(unit)) => Move::Enclosing(unit),
        (_, None) => Move::This,
    })
}
