//! From counts and a trained model to the rows of a scoreboard.

use serde::Serialize;

use super::decisions::Claim;
use super::entries::signalled;
use super::record::{Record, Records};
use crate::formats::figures::rounded;
use crate::model::Model;
use crate::pack::Class;
use crate::pack::Pack;
use crate::syntax::{At, Name};

const DECIMALS: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rule,
    Exclusion,
    Group,
    Feature,
    Entry,
}

#[derive(Debug, Clone, Serialize)]
pub struct Row {
    pub task: String,
    pub kind: Kind,
    pub name: String,
    pub file: String,
    pub line: usize,
    /// For a group, those of its busiest feature.
    pub hits: usize,
    /// The hits in which a rule or entry had its way.
    pub won: Option<usize>,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
    /// What the linear models learnt for its most important value, and for which class.
    pub weight: Option<f64>,
    pub towards: Option<String>,
    /// Its share of what the model goes by. The features' shares sum to 1.
    pub importance: Option<f64>,
    /// `never fires` or `always loses`.
    pub idle: Option<&'static str>,
    /// The rival that it lost to most often.
    pub loses_to: Option<String>,
    pub examples: Vec<String>,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum Order {
    Hits,
    Precision,
    Recall,
    Importance,
}

/// Sorts each task's rows by kind, and those of a kind by a figure, the highest first.
pub fn sort_rows(rows: &mut [Row], order: Option<Order>) {
    let figure = |row: &Row| match order? {
        Order::Hits => Some(row.hits as f64),
        Order::Precision => row.precision,
        Order::Recall => row.recall,
        Order::Importance => row.importance,
    };
    let rank = |row: &Row| figure(row).unwrap_or(-1.0);
    for rows in rows.chunk_by_mut(|one, other| one.task == other.task) {
        rows.sort_by(|one, other| {
            one.kind.cmp(&other.kind).then(rank(other).total_cmp(&rank(one)))
        });
    }
}

pub(super) struct RowMaker<'a> {
    pack: &'a Pack,
    task: &'a str,
    records: &'a Records,
    model: Option<&'a Model<'a>>,
    /// By column.
    importance: Vec<f32>,
}

fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| rounded((part as f64 / whole as f64).min(1.0), DECIMALS))
}

impl<'a> RowMaker<'a> {
    pub fn new(
        pack: &'a Pack,
        task: &'a str,
        records: &'a Records,
        model: Option<&'a Model<'a>>,
    ) -> Self {
        let trained = model.and_then(Model::trained);
        let importance =
            trained.map(|trained| trained.classifier.importance(trained.column_count()));
        Self { pack, task, records, model, importance: importance.unwrap_or_default() }
    }

    /// `wanted` counts the gold things that it could have found.
    fn row(&self, kind: Kind, name: &str, at: At, wanted: usize) -> Row {
        let unseen = Record::default();
        let (record, position) =
            (self.records.by_place.get(&at).unwrap_or(&unseen), self.pack.sources.position(at));
        let won = (kind != Kind::Feature && kind != Kind::Group).then_some(record.won);
        Row {
            task: self.task.to_owned(),
            kind,
            name: name.to_owned(),
            file: position.file,
            line: position.line,
            hits: record.hits,
            won,
            precision: share(record.right, record.judged),
            recall: share(record.right, wanted),
            weight: None,
            towards: None,
            importance: None,
            idle: if record.hits == 0 {
                Some("never fires")
            } else {
                (won == Some(0)).then_some("always loses")
            },
            loses_to: record
                .rivals
                .iter()
                .max_by_key(|(_, count)| **count)
                .map(|(name, _)| name.clone()),
            examples: record.examples.clone(),
        }
    }

    /// Adds what the model learnt about these columns.
    fn learnt(&self, mut row: Row, columns: &[usize]) -> Row {
        let Some(model) = self.model else { return row };
        let Some(trained) = model.trained() else { return row };
        let Some(chief) = columns
            .iter()
            .max_by(|one, other| self.importance[**one].total_cmp(&self.importance[**other]))
        else {
            return row;
        };
        row.importance = Some(rounded(
            columns.iter().map(|column| f64::from(self.importance[*column])).sum(),
            DECIMALS,
        ));
        let classes = usize::from(model.spec.task.has_background())..model.scored_classes;
        let weights = classes.map(|class| (trained.classifier.weight(*chief as u32, class), class));
        if let Some((weight, class)) = weights.max_by(|one, other| one.0.total_cmp(&other.0))
            && weight != 0.0
        {
            row.weight = Some(rounded(weight.into(), DECIMALS));
            row.towards = Some(model.classes[class].to_string());
        }
        row
    }

    fn gold_count(&self, counts: impl Fn(&Class) -> bool) -> usize {
        self.records.classes.iter().filter(|(class, _)| counts(class)).map(|(_, count)| count).sum()
    }

    pub fn of_model(&self, model: &Model) -> Vec<Row> {
        let mut rows = Vec::new();
        for rule in model.rules() {
            let claim = Claim::fixed(rule);
            let wanted =
                self.gold_count(|class| claim.as_ref().is_none_or(|claim| claim.fits(class)));
            rows.push(self.row(Kind::Rule, &rule.name.text, rule.name.at, wanted));
        }
        let positives = self.gold_count(|class| model.is_binary() && !class.is_background());
        let feature = |Name { text, at }: &Name| {
            let mut columns = Vec::new();
            if let Some(trained) = model.trained()
                && let Some((_, own)) =
                    trained.feature_columns().find(|(learnt, _)| learnt.name == *text)
            {
                columns.extend(own);
            }
            self.learnt(self.row(Kind::Feature, text, *at, positives), &columns)
        };
        for group in &self.pack.program.groups {
            let names = group.features.iter().map(|feature| &feature.name);
            let features: Vec<Row> =
                names.filter(|name| model.spec.recipe.reads(&name.text)).map(feature).collect();
            let Some(hits) = features.iter().map(|row| row.hits).max() else { continue };
            let importance = features
                .iter()
                .filter_map(|row| row.importance)
                .reduce(|one, other| one + other)
                .map(|sum| rounded(sum, DECIMALS));
            let own = self.row(Kind::Group, &group.name.text, group.name.at, 0);
            let idle = if hits == 0 { own.idle } else { None };
            rows.push(Row { hits, importance, idle, ..own });
            rows.extend(features);
        }
        rows
    }

    pub fn of_lexicon(&self, number: usize) -> Vec<Row> {
        let lexicon = &self.pack.program.lexicons[number];
        let findable = |name: &str| self.records.findable.get(name).copied().unwrap_or(0);
        let mut rows = Vec::new();
        for exclusion in &lexicon.exclusions {
            rows.push(self.row(Kind::Exclusion, &exclusion.name.text, exclusion.name.at, 0));
        }
        for (index, entry) in lexicon.entries.iter().enumerate() {
            let wanted = signalled(self.pack, entry).into_iter().chain([""]).map(findable).sum();
            let id = (number, index);
            let columns = self.records.entry_columns.range((id, 0)..=(id, u32::MAX));
            let columns: Vec<usize> = columns.map(|(_, column)| *column as usize).collect();
            let row = self.row(Kind::Entry, &entry.headword.text, entry.at, wanted);
            rows.push(self.learnt(row, &columns));
        }
        rows
    }
}
