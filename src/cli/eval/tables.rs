//! An evaluation's figures as named tables, for people or as JSON.

use crate::engine::BILOU;
use crate::evaluate::parseval::ParsevalScores;
use crate::evaluate::{Counts, Evaluation, TagReport};
use crate::formats::figures::rounded;
use crate::model::Spec;
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use crate::cli::terminal::table;

#[derive(Default)]
pub struct Tables(IndexMap<String, Vec<Map<String, Value>>>);

fn scores(counts: Counts) -> Value {
    let [precision, recall, f1] =
        [counts.precision(), counts.recall(), counts.f1()].map(|score| rounded(score, 3));
    json!({"precision": precision, "recall": recall, "f1": f1, "gold": counts.wanted, "found": counts.found})
}

impl Tables {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a row made of the fields of these objects.
    fn push(&mut self, title: &str, parts: impl IntoIterator<Item = Value>) {
        let fields =
            parts.into_iter().flat_map(|part| part.as_object().cloned().unwrap_or_default());
        self.0.entry(title.to_owned()).or_default().push(fields.collect());
    }

    pub fn add_trees(&mut self, model: &str, scores: &ParsevalScores, files: usize) {
        let [seg, span, nuclearity, relation, full] =
            [scores.seg, scores.span, scores.nuclearity, scores.relation, scores.full]
                .map(|score| rounded(score, 2));
        self.push("trees", [json!({"model": model, "Seg": seg, "S": span, "N": nuclearity, "R": relation, "Full": full, "files": files})]);
    }

    pub fn add(&mut self, model: &str, spec: &Spec, evaluation: &Evaluation, in_detail: bool) {
        let named = || json!({"model": model});
        if spec.task.marks_text() {
            self.push("exact spans", [named(), scores(evaluation.all_marks())]);
            self.push("tokens inside a span", [named(), scores(evaluation.tokens)]);
            for (label, counts) in spec
                .task
                .labels
                .iter()
                .zip(&evaluation.marks)
                .filter(|_| evaluation.marks.len() > 1)
            {
                self.push("labels", [json!({"model": model, "label": label}), scores(*counts)]);
            }
            return evaluation.tags.iter().for_each(|tags| self.add_tags(model, tags));
        }
        let (classes, confusion) = (evaluation.classes(), evaluation.confusion());
        let [mean, spread, accuracy] =
            [evaluation.macro_f1().0, evaluation.macro_f1().1, confusion.accuracy()]
                .map(|score| rounded(100.0 * score, 2));
        let items: usize = (0..classes.len()).map(|class| confusion.support(class)).sum();
        self.push(
            "scores",
            [json!({"model": model, "macro_f1": mean, "std": spread, "accuracy": accuracy, "items": items})],
        );
        for (number, class) in
            classes.iter().enumerate().filter(|_| in_detail || spec.task.has_background())
        {
            self.push(
                "classes",
                [
                    json!({"model": model, "class": class}),
                    scores(Counts::of_class(&confusion, number)),
                ],
            );
        }
        for (wanted, class) in classes.iter().enumerate().filter(|_| in_detail) {
            let given = (0..classes.len())
                .map(|given| json!({(given + 1).to_string(): confusion.count(wanted, given)}));
            self.push(
                &format!("confusion of {model}: a row for each right class"),
                [json!({"class": format!("{} {class}", wanted + 1)})].into_iter().chain(given),
            );
        }
    }

    fn add_tags(&mut self, model: &str, report: &TagReport) {
        for (title, confusion) in
            [("tags before corrections", &report.before), ("tags after corrections", &report.after)]
        {
            for (number, tag) in BILOU.iter().enumerate() {
                self.push(
                    title,
                    [
                        json!({"model": model, "tag": tag}),
                        scores(Counts::of_class(confusion, number)),
                    ],
                );
            }
        }
        for effect in &report.corrections {
            let changes: Vec<String> =
                effect.changes.iter().map(|(change, count)| format!("{change}: {count}")).collect();
            let counts = json!({"fired": effect.fired, "mended": effect.mended, "spoilt": effect.spoilt, "changes": changes.join(", ")});
            self.push("corrections", [json!({"model": model, "correction": effect.name}), counts]);
        }
    }

    pub fn json_lines(&self) -> String {
        let line = |title: &String, row: &Map<String, Value>| {
            Value::Object(
                [("table".to_owned(), json!(title))].into_iter().chain(row.clone()).collect(),
            )
            .to_string()
                + "\n"
        };
        self.0
            .iter()
            .flat_map(|(title, rows)| rows.iter().map(move |row| line(title, row)))
            .collect()
    }

    pub fn text(&self) -> String {
        let cell = |(column, value): (&String, &Value)| match value {
            Value::String(text) => text.clone(),
            Value::Number(number) if number.is_f64() => {
                let decimals =
                    if ["precision", "recall", "f1"].contains(&column.as_str()) { 3 } else { 2 };
                format!("{:.decimals$}", number.as_f64().unwrap_or_default())
            }
            other => other.to_string(),
        };
        let titled = |(title, rows): (&String, &Vec<Map<String, Value>>)| {
            let header = rows[0].keys().cloned().collect();
            let body = rows.iter().map(|row| row.iter().map(cell).collect());
            format!("{title}\n{}", table(&[header].into_iter().chain(body).collect::<Vec<_>>()))
        };
        self.0.iter().map(titled).collect::<Vec<_>>().join("\n")
    }
}
