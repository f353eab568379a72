//! `explain`

use std::io::Read;
use std::path::Path;

use crate::authoring::explain::{
    Clause, Explanation, Finding, Question, Score, Target, Trial, explain, typed_text,
};
use crate::engine::CauseKind;
use crate::engine::Citation;
use crate::error::InFile;
use crate::error::{Error, Result};
use crate::formats::files::decode::{read_bytes, source_from_bytes};
use crate::limits::MAX_FILE_BYTES;
use clap::{Args, ValueEnum};

use super::idle::refuse_model_of_lexicon;
use super::output::print;
use super::terminal::{note_other_language, table};
use super::{Common, Outcome};

const READINGS_SHOWN: usize = 3;
/// A plain "no" shows fewer features than a label does.
const FEATURES_OF_A_NO: usize = 3;

#[derive(Args)]
pub struct Explain {
    /// A typed sentence, FILE:LINE, FILE:LINE:COLUMN or - for standard input. A typed "— Q? — A!"
    /// is two turns
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// formulae, connectives, boundaries, joins, relations, a lexicon, or a task of your own
    /// [default: the rule's, else formulae and connectives]
    #[arg(long, short)]
    task: Option<String>,
    /// One of the task's models [default: its first]
    #[arg(long, short)]
    model: Option<String>,
    /// A rule, exclusion, pattern or lexicon entry: say why it did not fire
    #[arg(long, short, value_name = "NAME")]
    rule: Option<String>,
    /// Only the decision at these words
    #[arg(long, value_name = "WORDS")]
    at: Option<String>,
    #[arg(long, short, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
}

/// The file and the place in it, if the argument is not a sentence.
fn place(argument: &str) -> Option<(&Path, Target)> {
    fn numbered(text: &str) -> Option<(&str, usize)> {
        text.rsplit_once(':').and_then(|(rest, number)| Some((rest, number.parse().ok()?)))
    }
    let (file, target) = match numbered(argument).map(|(rest, last)| (numbered(rest), rest, last)) {
        Some((Some((file, line)), _, column)) => (file, Target::Line(line, Some(column))),
        Some((None, file, line)) => (file, Target::Line(line, None)),
        None => (argument, Target::Everything),
    };
    let path = Path::new(file);
    let has_extension = path.extension().is_some_and(|end| !end.is_empty() && end.is_ascii());
    // A misspelt file's name should be reported, not explained.
    let looks_like_a_file = has_extension && !file.contains(' ') && !file.ends_with(['!', '?']);
    (path.is_file() || looks_like_a_file).then_some((path, target))
}

fn standard_input_bytes() -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map(|_| bytes)
}

impl Explain {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        let pack = common.open()?;
        let decode = |bytes: Vec<u8>| {
            Ok(source_from_bytes(&bytes, &pack.settings.layout.country_domain)?.text)
        };
        let (text, target) = match place(&self.text) {
            Some((file, target)) => (read_bytes(file).and_then(decode).in_file(file)?, target),
            None if self.text == "-" => (decode(standard_input_bytes()?)?, Target::Everything),
            None if self.text.trim().is_empty() => {
                return Err(Error::Call("there is no text to explain".into()));
            }
            None => (typed_text(&pack, &self.text), Target::Everything),
        };
        let [task, model, rule, words] =
            [&self.task, &self.model, &self.rule, &self.at].map(Option::as_deref);
        // `train` and `eval` know the parser by this name.
        let task = task.map(|task| {
            if task == "parse" && !pack.tasks.contains_key(task) { "relations" } else { task }
        });
        refuse_model_of_lexicon(&pack, task, model)?;
        let explanation = explain(&pack, text, &Question { task, model, rule, target, words })?;
        let shown: Vec<&str> =
            explanation.clauses.iter().map(|clause| clause.text.as_str()).collect();
        note_other_language(&pack, "the text", &shown.join(" "));
        print(&match self.format {
            Format::Json => {
                serde_json::to_string_pretty(&explanation).map_err(std::io::Error::from)? + "\n"
            }
            Format::Text => in_words(&explanation, words.is_some()),
        })?;
        Ok(Outcome::Success)
    }
}

/// A line with no character that would steer the terminal.
fn line(text: String) -> String {
    table(&[vec![text]])
}

/// What was found comes first, each with its figures, and then the key and the readings.
fn in_words(explanation: &Explanation, in_full: bool) -> String {
    let mut findings: Vec<&Finding> = explanation.findings.iter().collect();
    findings.sort_by_key(|finding| finding.rank());
    let mut out = String::new();
    for each in findings {
        out.extend(each.summary.iter().cloned().map(line));
        out += &(figures(each, in_full) + "\n");
    }
    if out.is_empty() {
        out +=
            "No label or relation falls here. `--at WORDS` explains the decision at any place.\n\n";
    }
    if !explanation.key.is_empty() {
        let rows = explanation
            .key
            .iter()
            .map(|(term, meaning)| vec![format!("  {term}"), (*meaning).into()]);
        out += &format!("key:\n{}\n", table(&rows.collect::<Vec<_>>()));
    }
    if !explanation.units.is_empty() {
        out += &line(format!("discourse units: [{}]", explanation.units.join("] [")));
    }
    out.extend(explanation.clauses.iter().map(clause));
    out
}

fn clause(clause: &Clause) -> String {
    let Clause { turn, sentence, clause: number, text, .. } = clause;
    let speaker =
        clause.speaker.as_ref().map(|speaker| format!(" ({speaker})")).unwrap_or_default();
    let rows = clause.tokens.iter().map(|token| {
        let shown = token.readings.iter().take(READINGS_SHOWN);
        let mut readings: Vec<String> =
            shown.map(|(lemma, tags)| format!("{lemma} [{tags}]").replace(" []", "")).collect();
        readings.extend(
            (token.readings.len() > READINGS_SHOWN)
                .then(|| format!("{} more", token.readings.len() - READINGS_SHOWN)),
        );
        vec![format!("  {}", token.text), readings.join(" | ")]
    });
    line(format!("turn {turn}{speaker}, sentence {sentence}, clause {number}: {text}"))
        + &table(&rows.collect::<Vec<_>>())
}

pub(super) fn cited(cause: &Citation) -> String {
    match cause.kind {
        CauseKind::Entry => format!("entry “{}” ({})", cause.name, cause.place()),
        kind => format!("{kind} {} ({})", cause.name, cause.place()),
    }
}

fn trial(trial: &Trial) -> String {
    let mut out = match &trial.failure {
        Some(unmet) => {
            line(format!("  {} did not fire", cited(&trial.cause)))
                + &line(format!(
                    "    `{}` (line {}) fails: {}",
                    unmet.condition, unmet.position.line, unmet.reason
                ))
        }
        None => line(format!(
            "  {} {}: {}",
            cited(&trial.cause),
            if trial.decided { "decided" } else { "fired" },
            trial.says
        )),
    };
    out.extend(trial.entries.iter().map(|entry| line(format!("    from {}", cited(entry)))));
    out
}

fn figures(finding: &Finding, in_full: bool) -> String {
    let model = finding.model.as_ref().map(|model| format!(", model {model}")).unwrap_or_default();
    let mut out =
        line(format!("  “{}”: {} ({}{model})", finding.text, finding.outcome, finding.task));
    out.extend(
        finding
            .entry
            .iter()
            .filter(|_| finding.model.is_some())
            .map(|entry| line(format!("  {}", cited(entry)))),
    );
    out.extend(finding.rules.iter().map(trial));
    match (finding.score, finding.threshold) {
        (Some(score), Some(threshold)) => {
            out += &format!("  score {score:.3}, threshold {threshold:.3}\n")
        }
        (Some(score), None) if finding.gate.is_none() && finding.classes.is_empty() => {
            out += &format!("  score {score:.3}\n")
        }
        _ => {}
    }
    if let Some(gate) = &finding.gate {
        let verdict = if gate.score < gate.floor { "under" } else { "over" };
        out += &format!("  gate: {:.3}, {verdict} its floor of {:.3}\n", gate.score, gate.floor);
    }
    let towards = finding.towards.as_deref().unwrap_or_default();
    let listed = |title: &str, scores: &[Score], show: fn(&Score) -> String| match scores {
        [] => String::new(),
        _ => line(format!("  {title}: {}", scores.iter().map(show).collect::<Vec<_>>().join(", "))),
    };
    let plain = |each: &Score| format!("{} {:.3}", each.name, each.score);
    out += &listed("likeliest", &finding.classes, plain);
    out += &listed(&format!("votes for {towards}"), &finding.votes, plain);
    let mut rows = Vec::new();
    for feature in finding.features.iter().take(if in_full || finding.found {
        usize::MAX
    } else {
        FEATURES_OF_A_NO
    }) {
        rows.push(vec![
            format!("    {:+.2}", feature.effect),
            feature.cause.name.clone(),
            feature.cause.place(),
            feature.values.join("; "),
        ]);
        rows.extend(feature.entries.iter().map(|entry| {
            vec![String::new(), String::new(), entry.place(), format!("entry “{}”", entry.name)]
        }));
    }
    if !rows.is_empty() {
        out += &(line(format!("  features for (+) and against (-) {towards}:")) + &table(&rows));
    }
    out + &listed("tokens nearby", &finding.neighbours, |each| {
        format!("“{}” {:+.2}", each.name, each.score)
    })
}
