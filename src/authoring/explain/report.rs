//! What an explanation holds.

use std::ops::Range;

use serde::Serialize;

use crate::engine::Cause;
use crate::engine::Citation;
use crate::engine::{EntryId, Failure, Feature, Focus, Rule, Scan};
use crate::pack::Pack;
use crate::syntax::{At, Name, Position, Verdict};
use crate::text::{Span, Unit, on_one_line};

#[derive(Debug, Default, Serialize)]
pub struct Explanation {
    /// The clauses of the sentences that were asked about.
    pub clauses: Vec<Clause>,
    /// Their discourse units, if the task is one of the parser's.
    pub units: Vec<String>,
    pub findings: Vec<Finding>,
    /// Each kind of figure that the findings have, with what it means.
    pub key: Vec<(&'static str, &'static str)>,
}

/// The numbers count from 1 in the document.
#[derive(Debug, Serialize)]
pub struct Clause {
    pub turn: u32,
    pub sentence: u32,
    pub clause: u32,
    pub speaker: Option<String>,
    pub text: String,
    pub tokens: Vec<TokenReadings>,
}

#[derive(Debug, Serialize)]
pub struct TokenReadings {
    pub text: String,
    pub normal: String,
    /// A lemma with its tags, the best first.
    pub readings: Vec<(String, String)>,
}

/// One decision, with its reasons.
#[derive(Debug, Default, Serialize)]
pub struct Finding {
    /// In plain sentences: what was decided, whether it is listed, why, and what would change a miss.
    pub summary: Vec<String>,
    /// The line that a linguist should look at first.
    pub cause: Option<Citation>,
    /// The entry that lists these very words.
    pub entry: Option<Citation>,
    /// What a mark signals here, such as a formula's function.
    pub signal: Option<String>,
    /// A task, a lexicon, or `pattern`.
    pub task: String,
    pub model: Option<String>,
    /// For a pair, its two sides with ` ‖ ` between them.
    pub text: String,
    pub outcome: String,
    /// Whether the outcome is a label, and not the lack of one.
    pub found: bool,
    pub decided_by: Stage,
    pub score: Option<f32>,
    pub threshold: Option<f32>,
    /// Those that fired, and the one that was asked about.
    pub rules: Vec<Trial>,
    pub gate: Option<Gate>,
    /// The class that the votes and the features' effects are for.
    pub towards: Option<String>,
    /// The likeliest classes, where there are more than two.
    pub classes: Vec<Score>,
    pub votes: Vec<Score>,
    /// The heaviest first.
    pub features: Vec<Influence>,
    /// For a model that reads a sequence: the effect of each token nearby.
    pub neighbours: Vec<Score>,
    /// Its bytes in the text.
    #[serde(skip)]
    pub source: Range<usize>,
    #[serde(skip)]
    pub(super) span: Span,
    /// What a model judged.
    #[serde(skip)]
    pub(super) focus: Option<Focus>,
    #[serde(skip)]
    pub(super) listed_as: Option<EntryId>,
    /// The words of the mark that it overlaps and gave way to.
    #[serde(skip)]
    pub(super) lost_to: Option<String>,
}

/// Where on its way a decision fell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Pattern,
    Lexicon,
    Rule,
    Gate,
    Model,
    /// No rule spoke, and there is no classifier.
    #[default]
    Default,
}

#[derive(Debug, Serialize)]
pub struct Gate {
    pub score: f32,
    pub floor: f32,
}

#[derive(Debug, Serialize)]
pub struct Score {
    pub name: String,
    pub score: f32,
}

#[derive(Debug, Serialize)]
pub struct Trial {
    #[serde(flatten)]
    pub cause: Citation,
    /// What it says when it fires.
    pub says: String,
    /// What its file says of it.
    pub description: Option<String>,
    pub fired: bool,
    pub decided: bool,
    pub failure: Option<Unmet>,
    /// The lexicon entries that it read.
    pub entries: Vec<Citation>,
}

/// The first condition that failed.
#[derive(Debug, Serialize)]
pub struct Unmet {
    pub condition: String,
    pub reason: String,
    #[serde(flatten)]
    pub position: Position,
}

#[derive(Debug, Serialize)]
pub struct Influence {
    #[serde(flatten)]
    pub cause: Citation,
    /// How far the log-odds fall when the feature is taken away.
    pub effect: f32,
    /// What its file says of it.
    pub description: Option<String>,
    /// Its heaviest values, in words.
    pub values: Vec<String>,
    pub entries: Vec<Citation>,
    /// Its heaviest value, if that reads well in a sentence.
    #[serde(skip)]
    pub(super) plain_value: Option<PlainValue>,
}

#[derive(Debug)]
pub(super) enum PlainValue {
    /// A condition, or each of several, is met.
    Holds,
    Shown(String),
    /// The feature was read of this word, which may be a neighbour.
    OfWord(String),
    /// The feature reads the phrase's entry, and it has none.
    NoEntry,
}

impl Finding {
    /// The lower, the sooner it is shown: a label, a listed miss, any other that a model judged, a
    /// match that was stopped, and last a place where there was nothing to decide.
    pub fn rank(&self) -> u8 {
        match (self.found, self.focus.is_some(), self.entry.is_some()) {
            (true, ..) => 0,
            (_, true, true) => 1,
            (_, true, false) => 2,
            (_, false, true) => 3,
            (_, false, false) => 4,
        }
    }
}

impl Influence {
    pub(super) fn new(pack: &Pack, feature: &Feature, effect: f32) -> Self {
        Self {
            cause: feature.cause().cited(&pack.sources),
            effect,
            description: pack.sources.description(feature.name.at),
            values: Vec::new(),
            entries: Vec::new(),
            plain_value: None,
        }
    }
}

impl Trial {
    pub(super) fn new(pack: &Pack, cause: Cause, says: String, failure: Option<Failure>) -> Self {
        let unmet = |Failure { at, reason }| Unmet {
            condition: quoted(pack, at),
            reason,
            position: pack.sources.position(at),
        };
        Self {
            cause: cause.cited(&pack.sources),
            description: pack.sources.description(cause.at),
            says,
            fired: failure.is_none(),
            decided: false,
            failure: failure.map(unmet),
            entries: Vec::new(),
        }
    }
}

fn quoted(pack: &Pack, at: At) -> String {
    on_one_line(pack.sources.text(at)).into_owned()
}

/// A rule's verdict, as its file has it.
pub fn verdict(pack: &Pack, rule: &Rule) -> String {
    let labels =
        |names: &[Name]| names.iter().map(|name| name.text.as_str()).collect::<Vec<_>>().join(" ");
    match &rule.verdict {
        Verdict::Is(names) => format!("is {}", labels(names)),
        Verdict::IsNot(names) => format!("is not {}", labels(names)),
        Verdict::Takes(source) => format!("takes {}", quoted(pack, source.at)),
    }
}

pub(super) fn clauses(scan: &Scan, within: Span) -> Vec<Clause> {
    let document = scan.document;
    let token = |index: u32| {
        let token = document.token(index);
        let readings = scan.readings(token).iter();
        TokenReadings {
            text: document.spoken(Span::token(index)).into_owned(),
            normal: document.word(token).normal.to_string(),
            readings: readings
                .map(|reading| {
                    (reading.lemma.to_string(), scan.program.language.tags.describe(reading.tags))
                })
                .collect(),
        }
    };
    let clause = |span: Span| {
        let [turn, sentence, clause] = [Unit::Turn, Unit::Sentence, Unit::Clause]
            .map(|unit| document.index_of(unit, span.start) + 1);
        let (speaker, text) =
            (document.speaker(span.start).map(str::to_owned), document.spoken(span).into_owned());
        Clause {
            turn,
            sentence,
            clause,
            speaker,
            text,
            tokens: span.indices().map(token).collect(),
        }
    };
    document.units_in(Unit::Clause, within).map(clause).collect()
}
