//! A finding in plain sentences, and the line of the pack that it leads to.

use super::report::{Finding, Influence, PlainValue, Stage, Trial};
use crate::engine::{Citation, Focus, LexiconEntry, Ruling};
use crate::formats::lexicons::lex::quoted;
use crate::model::Model;
use crate::pack::Pack;
use crate::syntax::Subject;
use crate::text::{Document, Span, on_one_line};

const UNLISTED: &str = "no entry lists it";
const REASONS: usize = 3;
/// A reason with less than this share of the heaviest one's effect did not matter.
const LEAST_SHARE: f32 = 0.1;
/// Below this score, a lower threshold would let in too much to be worth naming.
const NEAR_SCORE: f32 = 0.15;

/// Fills in the summary, the cause and the entry of what a model decided.
pub(super) fn of_decision(model: &Model, document: &Document, finding: &mut Finding) {
    let pack = model.spec.pack;
    let entry = finding.listed_as.map(|entry| pack.program.entry(entry));
    finding.entry = entry.map(|entry| entry.cause().cited(&pack.sources));
    finding.cause = cause(model, finding);
    let mut summary = vec![decision(model, document, finding)];
    if let Some(entry) = entry {
        summary.push(listing(entry));
    } else if is_listable(model) && finding.focus.is_some() {
        summary.push("The lexicon does not list it.".into());
    }
    summary.push(reasons(finding, &missing_label(model)));
    let idle = finding.rules.iter().filter(|trial| !trial.fired);
    summary.extend(idle.map(|trial| of_trial(trial, &finding.text)));
    if model.spec.task.marks_text() && !finding.found {
        summary.extend(remedy(model, document, finding));
    }
    finding.summary = summary;
}

fn is_listable(model: &Model) -> bool {
    let spec = model.spec;
    spec.task.marks_text() && spec.lexicon().is_some() && spec.subject() != Subject::TOKEN
}

fn decider(finding: &Finding) -> Option<&Trial> {
    finding.rules.iter().find(|trial| trial.decided)
}

/// A feature may read a neighbour's entry, so an entry is a cause only as the finding's own.
fn cause(model: &Model, finding: &Finding) -> Option<Citation> {
    let is_forced_as_listed = finding.found && finding.entry.is_some() && !model.is_learnt();
    if let Some(trial) = decider(finding).filter(|_| !is_forced_as_listed) {
        return Some(trial.cause.clone());
    } else if finding.entry.is_some() {
        return finding.entry.clone();
    }
    let sources = &model.spec.pack.sources;
    if !finding.found && is_listable(model) {
        return Some(model.spec.lexicon()?.cause().cited(sources));
    }
    let heaviest = agreeing(finding).first().map(|feature| feature.cause.clone());
    heaviest.or_else(|| Some(model.spec.cause().cited(sources)))
}

fn decision(model: &Model, document: &Document, finding: &Finding) -> String {
    let (task, words, outcome) = (model.spec.task, &finding.text, &finding.outcome);
    if let Some(Focus::Pair(pair)) = finding.focus {
        let [left, right] =
            [pair.left, pair.right].map(|side| super::shortened(document, side.span));
        if task.builds_trees() {
            return format!("“{left}” and “{right}” are joined into one span.");
        }
        let (relation, nuclei) = match outcome.rsplit_once(' ') {
            Some((relation, "NS")) => (relation, ", and the first is the nucleus"),
            Some((relation, "SN")) => (relation, ", and the second is the nucleus"),
            Some((relation, "NN")) => (relation, ", and both are nuclei"),
            _ => (outcome.as_str(), ""),
        };
        return format!("Between “{left}” and “{right}” the relation is {relation}{nuclei}.");
    }
    if task.is_segmenter() {
        let opening = if finding.found { "A" } else { "No" };
        return format!("{opening} discourse unit starts at “{words}”.");
    } else if !task.marks_text() {
        return format!("“{words}” is labelled {outcome}.");
    } else if model.spec.subject() == Subject::TOKEN {
        return match outcome.split_once(' ') {
            Some(("B", label)) => format!("“{words}” opens {}.", with_article(label)),
            Some(("I", label)) => format!("“{words}” is inside {}.", with_article(label)),
            Some(("L", label)) => format!("“{words}” closes {}.", with_article(label)),
            Some(("U", label)) => format!("“{words}” is {} by itself.", with_article(label)),
            _ => format!("“{words}” is in no mark."),
        };
    }
    match (&task.labels[..], &finding.signal) {
        (_, Some(signal)) => {
            format!("“{words}” is {}, and here it signals {signal}.", with_article(outcome))
        }
        _ if finding.found => format!("“{words}” is {}.", with_article(outcome)),
        ([label], _) => format!("“{words}” is not marked as {}.", with_article(label)),
        _ => format!("“{words}” gets none of the labels of `{}`.", finding.task),
    }
}

fn with_article(label: &str) -> String {
    let article = if label.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {label}")
}

fn listing(entry: &LexiconEntry) -> String {
    let signals: Vec<&str> = entry.signals.iter().map(|signal| signal.text.as_str()).collect();
    let headword = &entry.headword.text;
    if signals.is_empty() {
        format!("The lexicon lists it as “{headword}”.")
    } else {
        format!("The lexicon lists it as “{headword}”, under {}.", signals.join(" or "))
    }
}

/// The features that pull the way that the decision went, the heaviest first.
fn agreeing(finding: &Finding) -> Vec<&Influence> {
    let pulls_its_way = |feature: &&Influence| (feature.effect > 0.0) == finding.found;
    let mut features: Vec<&Influence> = finding.features.iter().filter(pulls_its_way).collect();
    let heaviest = features.first().map_or(0.0, |feature| feature.effect.abs());
    features.retain(|feature| feature.effect.abs() >= LEAST_SHARE * heaviest);
    features
}

/// What a miss did not get.
fn missing_label(model: &Model) -> String {
    match &model.spec.task.labels[..] {
        _ if model.spec.task.is_segmenter() => "a start here".into(),
        [label] => format!("its being {}", with_article(label)),
        _ => "a label".into(),
    }
}

fn reasons(finding: &Finding, label: &str) -> String {
    if let Some(rival) = &finding.lost_to {
        return format!("It would pass, but it overlaps “{rival}”, which is the stronger.");
    } else if let Some(trial) = decider(finding).filter(|_| finding.focus.is_some()) {
        return decided_by(&trial.cause, trial.description.as_deref());
    }
    match finding.decided_by {
        Stage::Lexicon if finding.focus.is_none() => {
            return "No entry of the lexicon stands here, so the model was not asked.".into();
        }
        Stage::Lexicon => return "Its entry is newer than the model, so it stands.".into(),
        Stage::Default => return "No rule speaks of it, and this model has only rules.".into(),
        _ => {}
    }
    let mut reasons: Vec<(&str, String)> = Vec::new();
    for feature in agreeing(finding) {
        let words = feature.description.as_deref().unwrap_or(&feature.cause.name);
        let words = words.trim_end_matches('.');
        let (words, reason) = match &feature.plain_value {
            Some(PlainValue::NoEntry) => (UNLISTED, UNLISTED.into()),
            Some(PlainValue::Shown(value)) => (words, format!("{words} ({value})")),
            Some(PlainValue::OfWord(word)) => (words, format!("“{word}”, by {words}")),
            Some(PlainValue::Holds) if words.starts_with("whether ") => {
                (words, words.replace("whether ", ""))
            }
            Some(PlainValue::Holds) => (words, format!("{words} (yes)")),
            None => (words, words.into()),
        };
        if reasons.len() < REASONS && reasons.iter().all(|(known, _)| *known != words) {
            reasons.push((words, reason));
        }
    }
    let reasons: Vec<String> = reasons.into_iter().map(|(_, reason)| reason).collect();
    match (reasons.is_empty(), finding.found) {
        (true, true) => "No one feature stands out: the model's whole view decided.".into(),
        (true, false) => format!("Too little speaks for {label}."),
        (false, true) => format!("What spoke most for this: {}.", reasons.join("; ")),
        (false, false) => format!("What spoke most against {label}: {}.", reasons.join("; ")),
    }
}

fn decided_by(cause: &Citation, description: Option<&str>) -> String {
    let sentence = format!("The {} `{}` decides this.", cause.kind, cause.name);
    match description {
        Some(description) => format!("{sentence} {description}"),
        None => sentence,
    }
}

/// The edit that would make a task mark what it has missed.
fn remedy(model: &Model, document: &Document, finding: &Finding) -> Option<String> {
    let spec = model.spec;
    if let Some(trial) = decider(finding).filter(|_| finding.lost_to.is_none()) {
        let (name, place) = (&trial.cause.name, trial.cause.place());
        return Some(match finding.entry {
            None if spec.subject() == Subject::Phrase => format!(
                "To have it marked, add it to the lexicon, and narrow the rule `{name}` ({place}), \
                 which forbids it here."
            ),
            _ => format!("To have it marked, narrow that rule ({place})."),
        });
    } else if finding.entry.is_none()
        && spec.subject() == Subject::Phrase
        && finding.lost_to.is_none()
    {
        let file = &spec.pack.sources.file(spec.lexicon()?.at.file).path;
        return Some(format!(
            "It is far likelier to be marked if you add it to the lexicon ({file})."
        ));
    } else if matches!(spec.subject(), Subject::TOKEN | Subject::Pair) || finding.span.is_empty() {
        return None;
    }
    let scope =
        if spec.recipe.own_rules_only { format!(" only in {}", spec.name) } else { String::new() };
    let rule = format!(
        "rule mine: {} is {}{scope} if matches {}",
        spec.subject(),
        spec.task.labels.first()?,
        as_pattern(document, finding.span)
    );
    let mut remedy = format!(
        "To have it marked, add a rule such as `{rule}`, with a condition for this context."
    );
    if let (Some(score), Some(threshold)) = (finding.score, finding.threshold)
        && (NEAR_SCORE..threshold).contains(&score)
    {
        remedy += &format!(
            " On the command line, `--threshold {}` would mark it too.",
            (score * 100.0).floor() / 100.0
        );
    }
    Some(remedy)
}

/// A span's words and marks as a string of the rule language.
pub fn as_pattern(document: &Document, span: Span) -> String {
    quoted(&document.spoken(span).to_lowercase())
}

/// What became of something that was asked about by name.
pub(super) fn of_trial(trial: &Trial, words: &str) -> String {
    let (kind, name) = (trial.cause.kind, &trial.cause.name);
    match &trial.failure {
        Some(unmet) => format!(
            "The {kind} `{name}` does not fit “{words}”, since `{}` fails: {}.",
            unmet.condition, unmet.reason
        ),
        None => format!("The {kind} `{name}` fits “{words}”."),
    }
}

/// What became of one match of an entry, before any model.
pub(super) fn of_match(
    pack: &Pack,
    lexicon: &str,
    words: &str,
    entry: &LexiconEntry,
    ruling: &Ruling,
) -> Vec<String> {
    let sources = &pack.sources;
    let (reason, remedy) = match ruling {
        Ruling::Stands => {
            return vec![format!("“{words}” matches an entry of `{lexicon}`."), listing(entry)];
        }
        Ruling::Refused(failure) => (
            format!(
                "The entry asks for `{}`, which is not so here.",
                on_one_line(sources.text(failure.at))
            ),
            format!("loosen that condition ({})", sources.position(failure.at)),
        ),
        Ruling::Excluded(exclusion) => {
            let at = exclusion.name.at;
            (
                decided_by(&exclusion.cause().cited(sources), sources.description(at).as_deref()),
                format!("narrow that exclusion ({})", sources.position(at)),
            )
        }
        Ruling::Lost(_) => (
            "A longer or earlier entry has taken these words.".into(),
            "give the other entry a condition that fails here".into(),
        ),
    };
    vec![
        format!("“{words}” does not count among the `{lexicon}` here."),
        listing(entry),
        reason,
        format!("To have it count, {remedy}."),
    ]
}
