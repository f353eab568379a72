//! Hits gathered under their headwords: the ranked list.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::json;

use crate::analysis::hits::{Finder, Hit, Record, Value};
use crate::formats::lexicons::lex::GAP;
use crate::formats::tables::Cell;
use crate::limits::LISTED_VARIANTS;
use crate::text::{Document, on_one_line};

const EXAMPLES: usize = 3;
/// Bytes of context on each side of an example, so that it fits a cell.
const EXAMPLE_CONTEXT: usize = 130;

/// Which of a finder's fields say what.
#[derive(Clone, Copy)]
pub struct Fields {
    headword: usize,
    label: Option<usize>,
    function: Option<usize>,
    score: Option<usize>,
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct Example {
    pub file: String,
    pub line: usize,
    pub left_context: String,
    pub text: String,
    pub right_context: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
}

#[derive(Debug, Clone, Default)]
pub struct Headword {
    pub text: String,
    /// Where a task has several labels, each has its own list of headwords.
    pub label: String,
    /// Its commonest one, once the ranking is done.
    pub function: String,
    functions: IndexMap<String, usize, FxBuildHasher>,
    pub count: usize,
    pub plays: usize,
    /// Normal forms and their counts.
    pub variants: IndexMap<String, usize, FxBuildHasher>,
    /// The best first, and from as many texts as possible.
    pub examples: Vec<Example>,
    total_score: Option<f64>,
}

/// Its size grows with the headwords, and not with their hits.
#[derive(Default)]
pub struct Ranking(IndexMap<(String, String), Headword, FxBuildHasher>);

impl Fields {
    pub fn of(finder: &dyn Finder) -> Self {
        let fields = finder.fields();
        // The first field is the normal form, under a name that a task chooses.
        let find =
            |name: &str| fields.iter().skip(1).position(|field| *field == name).map(|at| at + 1);
        let function = find("function").or(find("relation"));
        Self {
            headword: find("headword").unwrap_or(0),
            label: find("label"),
            function,
            score: find("score"),
        }
    }

    pub fn headword(&self, hit: &Hit) -> String {
        text_of(hit, Some(self.headword))
    }

    pub fn function(&self, hit: &Hit) -> String {
        text_of(hit, self.function)
    }

    pub fn score(&self, hit: &Hit) -> Option<f64> {
        if let Value::Score(score) = hit.values[self.score?] { Some(score) } else { None }
    }

    /// The names of [`Headword::cells`].
    pub fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec!["headword"];
        if self.label.is_some() {
            columns.push("label");
        }
        if self.function.is_some() {
            columns.push("function");
        }
        columns.extend(["count", "plays"]);
        if self.score.is_some() {
            columns.push("score");
        }
        columns.extend(["variants", "examples"]);
        columns
    }
}

fn text_of(hit: &Hit, field: Option<usize>) -> String {
    match field.map(|field| hit.values[field].clone().into_cell()) {
        Some(Cell::Text(text)) => text.into_owned(),
        _ => String::new(),
    }
}

impl Ranking {
    pub fn of_text<'a>(
        fields: Fields,
        document: &Document,
        records: impl Iterator<Item = Record<'a>>,
    ) -> Self {
        let mut ranking = Self::default();
        for record in records {
            let (hit, score) = (&record.hit, fields.score(&record.hit));
            let headword = ranking
                .0
                .entry((fields.headword(hit), text_of(hit, fields.label)))
                .or_insert_with_key(|(text, label)| Headword {
                    text: text.clone(),
                    label: label.clone(),
                    plays: 1,
                    ..Headword::default()
                });
            *headword.functions.entry(fields.function(hit)).or_default() += 1;
            let parts: Vec<String> =
                hit.parts.iter().map(|part| document.normal_text(*part)).collect();
            headword.add(1, score, [(parts.join(&format!(" {GAP} ")), 1)]);
            let place = headword.examples.partition_point(|example| example.score >= score);
            if place < EXAMPLES {
                headword.examples.insert(place, Example::new(&record, score));
                headword.examples.truncate(EXAMPLES);
            }
        }
        ranking
    }

    /// Adds a later text.
    pub fn merge(&mut self, later: Self) {
        for (key, new) in later.0 {
            let Some(known) = self.0.get_mut(&key) else {
                self.0.insert(key, new);
                continue;
            };
            known.plays += new.plays;
            for (function, count) in new.functions {
                *known.functions.entry(function).or_default() += count;
            }
            known.add(new.count, new.total_score, new.variants);
            known.examples.extend(new.examples);
            known.examples.sort_by(|one, other| {
                other.score.unwrap_or(0.0).total_cmp(&one.score.unwrap_or(0.0))
            });
            let (mut firsts, mut repeats): (Vec<Example>, Vec<Example>) = Default::default();
            for example in known.examples.drain(..) {
                let is_repeat = firsts.iter().any(|first| first.file == example.file);
                if is_repeat {
                    repeats.push(example);
                } else {
                    firsts.push(example);
                }
            }
            known.examples.extend(firsts.into_iter().chain(repeats).take(EXAMPLES));
        }
    }

    /// By count, then by the number of texts, then alphabetically.
    pub fn into_ranked(self) -> Vec<Headword> {
        let mut ranked: Vec<Headword> = self.0.into_values().collect();
        for headword in &mut ranked {
            headword.variants.sort_by(|_, one, _, other| other.cmp(one));
            let commonest = headword
                .functions
                .iter()
                .min_by_key(|(function, count)| (std::cmp::Reverse(**count), *function));
            headword.function = commonest.map(|(function, _)| function.clone()).unwrap_or_default();
        }
        ranked.sort_by(|one, other| {
            (other.count, other.plays, &one.text).cmp(&(one.count, one.plays, &other.text))
        });
        ranked
    }
}

impl Headword {
    fn add(
        &mut self,
        count: usize,
        score: Option<f64>,
        variants: impl IntoIterator<Item = (String, usize)>,
    ) {
        self.count += count;
        self.total_score = score.map(|score| score + self.total_score.unwrap_or(0.0));
        for (form, count) in variants {
            if self.variants.len() < LISTED_VARIANTS || self.variants.contains_key(&form) {
                *self.variants.entry(form).or_default() += count;
            }
        }
    }

    pub fn mean_score(&self) -> Option<f64> {
        self.total_score.map(|total| (total / self.count as f64 * 1000.0).round() / 1000.0)
    }

    /// Each form with its count.
    pub fn listed_variants(&self) -> String {
        self.variants
            .iter()
            .map(|(form, count)| format!("{form} ({count})"))
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn value(&self, column: &str) -> Value<'_> {
        match column {
            "headword" => Value::Text(self.text.as_str().into()),
            "label" => Value::Text(self.label.as_str().into()),
            "function" => {
                Some(self.function.as_str()).filter(|function| !function.is_empty()).into()
            }
            "count" => Value::Integer(self.count),
            "plays" => Value::Integer(self.plays),
            "score" => self.mean_score().map_or(Value::Absent, Value::Score),
            "variants" => Value::Text(self.listed_variants().into()),
            _ => Value::Text(
                self.examples.iter().map(Example::to_line).collect::<Vec<_>>().join(" ‖ ").into(),
            ),
        }
    }

    pub fn cells(&self, columns: &[&str]) -> Vec<Cell<'static>> {
        columns.iter().map(|column| self.value(column).into_cell()).collect()
    }

    /// Its headword also goes under `form_field`, the name under which a hit has its form.
    pub fn to_json(&self, form_field: &str, columns: &[&str]) -> serde_json::Value {
        let value = |column: &str| match column {
            "variants" => self
                .variants
                .iter()
                .map(|(form, count)| json!({"form": form, "count": count}))
                .collect(),
            "examples" => json!(self.examples),
            _ => json!(self.value(column)),
        };
        [(form_field, json!(self.text))]
            .into_iter()
            .chain(columns.iter().map(|name| (*name, value(name))))
            .collect()
    }
}

impl Example {
    fn new(record: &Record, score: Option<f64>) -> Self {
        let (left, right) = (record.left_context(), record.right_context());
        // A cut may fall inside a word, so it moves inwards to a space.
        let cut = left.floor_char_boundary(left.len().saturating_sub(EXAMPLE_CONTEXT));
        let left = match left[cut..].split_once(' ') {
            Some((_, whole_words)) if cut > 0 => whole_words,
            _ => &left[cut..],
        };
        let cut = right.floor_char_boundary(EXAMPLE_CONTEXT);
        let right = match right[..cut].rsplit_once(' ') {
            Some((whole_words, _)) if cut < right.len() => whole_words,
            _ => &right[..cut],
        };
        Self {
            file: record.file.to_owned(),
            line: record.line,
            left_context: left.to_owned(),
            text: on_one_line(&record.text).into_owned(),
            right_context: right.to_owned(),
            score,
        }
    }

    /// What stands between the hit and its right context.
    pub fn space(&self) -> &'static str {
        if self.right_context.starts_with(char::is_alphanumeric) { " " } else { "" }
    }

    fn to_line(&self) -> String {
        format!("{} [{}]{}{}", self.left_context, self.text, self.space(), self.right_context)
            .trim_start()
            .to_owned()
    }
}
