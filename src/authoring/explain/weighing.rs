//! What a classifier made of one row. A feature is weighed by taking it away, which works for every
//! learner.

use super::report::Stage;
use super::report::{Finding, Gate, Influence, PlainValue, Score};
use crate::engine::{EntryId, Expr, Focus, NO_SYMBOL, Scan};
use crate::learn::{Classifier, Rows};
use crate::model::{Model, NamedValue};

pub(super) const FEATURES_SHOWN: usize = 8;
const VALUES_SHOWN: usize = 3;
pub(super) const CLASSES_SHOWN: usize = 5;
/// A feature with more values, such as a vector, is weighed only as a whole.
const VALUES_WEIGHED: usize = 48;
/// The tokens on each side whose own effect is measured.
const NEIGHBOURS: usize = 3;
/// In log-odds.
pub(super) const SMALLEST_EFFECT: f32 = 0.005;
/// A probability nearer than this to 0 or 1 is off the scale.
const EDGE: f32 = 1e-6;

struct Ablation<'a> {
    classifier: &'a Classifier,
    rows: &'a Rows,
    own: usize,
    class: usize,
    whole: f32,
}

fn log_odds(probability: f32) -> f32 {
    let probability = probability.clamp(EDGE, 1.0 - EDGE);
    (probability / (1.0 - probability)).ln()
}

pub(super) fn scores_at(classifier: &Classifier, rows: &Rows, index: usize) -> Vec<f32> {
    let mut scores = Vec::new();
    classifier.predict(rows, &mut scores);
    scores[index * classifier.classes()..][..classifier.classes()].to_vec()
}

impl Ablation<'_> {
    /// How far the log-odds fall without these columns of one row.
    fn effect(&self, index: usize, is_dropped: impl Fn(u32) -> bool) -> f32 {
        let kept: Vec<_> = self
            .rows
            .row(index)
            .iter()
            .copied()
            .filter(|(column, _)| !is_dropped(*column))
            .collect();
        let rows = self
            .rows
            .iter()
            .enumerate()
            .map(|(at, row)| if at == index { &kept[..] } else { row })
            .collect();
        self.whole - log_odds(scores_at(self.classifier, &rows, self.own)[self.class])
    }
}

pub(super) fn heaviest<T>(mut weighed: Vec<(f32, T)>, count: usize) -> Vec<(f32, T)> {
    weighed.sort_by(|one, other| other.0.abs().total_cmp(&one.0.abs()));
    weighed.truncate(count);
    weighed
}

/// Adds the gate, the votes and the features to a finding about `foci[own]`, for which `decided`
/// was chosen.
pub(super) fn weigh(
    model: &Model,
    scan: &Scan,
    foci: &[Focus],
    own: usize,
    decided: usize,
    finding: &mut Finding,
) {
    let Some(classifier) = model.trained().map(|trained| &trained.classifier) else { return };
    let rows = &model.rows(scan, foci);
    let scores = scores_at(classifier, rows, own);
    let likeliest = heaviest(scores.iter().copied().zip(0..).collect(), CLASSES_SHOWN);
    // "No label" is explained by what spoke for and against the nearest label.
    let is_background = decided == 0 && model.spec.task.has_background();
    let class = likeliest
        .iter()
        .map(|(_, class)| *class)
        .find(|class| is_background && *class != 0)
        .unwrap_or(decided);
    finding.towards = Some(model.classes[class].to_string());
    if !model.is_binary() {
        let named = likeliest
            .into_iter()
            .map(|(score, class)| Score { name: model.classes[class].to_string(), score });
        finding.classes = named.collect();
    }
    finding.gate =
        classifier.gate().map(|(gate, floor)| Gate { score: scores_at(gate, rows, own)[1], floor });
    if finding.gate.as_ref().is_none_or(|gate| gate.score >= gate.floor) {
        let votes = classifier.votes(rows, own).into_iter();
        finding.votes = votes.map(|(name, scores)| Score { name, score: scores[class] }).collect();
    } else if finding.decided_by == Stage::Model {
        finding.decided_by = Stage::Gate;
        finding.threshold = None;
    }

    let ablation = Ablation { classifier, rows, own, class, whole: log_odds(scores[class]) };
    let mut values = model.named_values(scan, &foci[own]);
    values.retain(|value| value.column.is_some());
    // Taking one feature away seldom moves a unanimous vote, or a score at the end of its scale.
    let is_saturated = !(EDGE..=1.0 - EDGE).contains(&scores[class]);
    if !is_saturated {
        let effect = |columns: &[u32]| ablation.effect(own, |column| columns.contains(&column));
        finding.features = influences(model, scan, &foci[own], &values, effect);
    }
    if finding.features.is_empty() {
        let pushes = classifier.contributions(rows.row(own), class);
        let effect = |columns: &[u32]| {
            if pushes.is_empty() {
                return ablation.effect(own, |column| columns.contains(&column));
            }
            let of_columns = pushes.iter().filter(|(column, _)| columns.contains(column));
            of_columns.map(|(_, push)| push).sum()
        };
        finding.features = influences(model, scan, &foci[own], &values, effect);
    }
    let nearby = own.saturating_sub(NEIGHBOURS)..foci.len().min(own + NEIGHBOURS + 1);
    for index in nearby.filter(|index| *index != own) {
        let score = ablation.effect(index, |_| true);
        if score.abs() >= SMALLEST_EFFECT {
            let name = scan.document.spoken(foci[index].span()).into_owned();
            finding.neighbours.push(Score { name, score });
        }
    }
}

fn influences(
    model: &Model,
    scan: &Scan,
    focus: &Focus,
    values: &[NamedValue],
    effect: impl Fn(&[u32]) -> f32,
) -> Vec<Influence> {
    let pack = model.spec.pack;
    let mut felt = Vec::new();
    for of_feature in values.chunk_by(|one, other| std::ptr::eq(one.feature, other.feature)) {
        let columns: Vec<u32> = of_feature.iter().filter_map(|value| value.column).collect();
        let total = effect(&columns);
        if total.abs() >= SMALLEST_EFFECT {
            felt.push((total, of_feature));
        }
    }
    let mut influences = Vec::new();
    for (total, values) in heaviest(felt, FEATURES_SHOWN) {
        let shown = match values {
            [only] => vec![(total, only)],
            _ if values.len() > VALUES_WEIGHED => Vec::new(),
            _ => heaviest(
                values.iter().map(|value| (effect(value.column.as_slice()), value)).collect(),
                VALUES_SHOWN,
            ),
        };
        let mut entries: Vec<EntryId> =
            shown.iter().flat_map(|(_, value)| entries_of(model, scan, focus, value)).collect();
        entries.sort_unstable();
        entries.dedup();
        let mut words: Vec<String> = shown.iter().map(|(_, value)| in_words(value)).collect();
        if shown.is_empty() {
            words.push(format!("{} values", values.len()));
        }
        influences.push(Influence {
            values: words,
            entries: super::cite_entries(pack, &entries),
            plain_value: shown
                .iter()
                .find(|(own, _)| own * total > 0.0)
                .and_then(|(_, value)| plainly(value)),
            ..Influence::new(pack, values[0].feature, total)
        });
    }
    influences
}

/// The entries that a value's symbol was read from. Of a number or a condition, those that it read.
fn entries_of(model: &Model, scan: &Scan, focus: &Focus, value: &NamedValue) -> Vec<EntryId> {
    if !value.entries.is_empty() || value.feature.lexicons.is_empty() {
        return value.entries.clone();
    }
    match value.feature.parts.iter().find(|(_, place, _)| place == value.place) {
        Some((.., expression)) => {
            model.with_context(scan, focus, |context| expression.entries_read(context))
        }
        None => Vec::new(),
    }
}

pub(super) fn in_words(value: &NamedValue) -> String {
    let place = if value.place.is_empty() { String::new() } else { format!("{}: ", value.place) };
    let number = (value.value * 100.0).round() / 100.0;
    match value.symbol.as_str() {
        "" => format!("{place}{number}"),
        symbol if value.value == 1.0 => format!("{place}{symbol}"),
        symbol => format!("{place}{symbol} = {number}"),
    }
}

/// Words, tags, a count or a yes. Shares, vectors and most combinations are left to the figures.
fn plainly(value: &NamedValue) -> Option<PlainValue> {
    let (.., expression) = value.feature.parts.iter().find(|(_, place, _)| place == value.place)?;
    if expression.is_count() {
        return Some(PlainValue::Shown(value.value.to_string()));
    } else if expression.is_condition() {
        return Some(PlainValue::Holds);
    } else if value.symbol.is_empty() || expression.vector_kind().is_some() {
        return None;
    }
    let factors: Vec<(&Expr, &str)> =
        expression.factors().iter().zip(value.symbol.split(" × ")).collect();
    if factors
        .iter()
        .any(|(factor, symbol)| factor.is_about_entry() && [NO_SYMBOL, "no"].contains(symbol))
    {
        return Some(PlainValue::NoEntry);
    }
    // A feature is crossed with the entry so that each entry gets a weight of its own. The news is in the rest.
    let mut news = factors.clone();
    if news.iter().any(|(factor, _)| !factor.is_about_entry()) {
        news.retain(|(factor, _)| !factor.is_about_entry());
    }
    if news.iter().all(|(factor, answer)| factor.is_condition() && *answer == "yes") {
        return Some(PlainValue::Holds);
    }
    let mut shown = Vec::new();
    for (factor, symbol) in &news {
        shown.push(match *symbol {
            NO_SYMBOL => "none".into(),
            _ if factor.is_symbols() => format!("“{symbol}”"),
            _ if news.len() > 1 => return None,
            "no" | "0" | "1" | "2" | "3" => (*symbol).to_owned(),
            band if band.parse::<f32>().is_ok() => format!("{band} or more"),
            _ => return None,
        });
    }
    Some(PlainValue::Shown(shown.join(", ")))
}
