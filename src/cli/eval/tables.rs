//! An evaluation's figures as named tables, for people or as JSON.

use crate::analysis::treebank::parseval::ParsevalScores;
use crate::engine::BILOU;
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
    json!({
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "gold": counts.wanted,
        "found": counts.found,
    })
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
        let row = json!({
            "model": model,
            "Seg": seg,
            "S": span,
            "N": nuclearity,
            "R": relation,
            "Full": full,
            "files": files,
        });
        self.push("trees", [row]);
    }

    pub fn add(&mut self, model: &str, spec: &Spec, evaluation: &Evaluation, in_detail: bool) {
        if spec.task.marks_text() {
            self.add_marks(model, spec, evaluation);
        } else {
            self.add_classes(model, spec, evaluation, in_detail);
        }
    }

    fn add_marks(&mut self, model: &str, spec: &Spec, evaluation: &Evaluation) {
        self.push("exact spans", [json!({"model": model}), scores(evaluation.all_marks())]);
        self.push("tokens inside a span", [json!({"model": model}), scores(evaluation.tokens)]);
        if evaluation.marks.len() > 1 {
            for (label, counts) in spec.task.labels.iter().zip(&evaluation.marks) {
                self.push("labels", [json!({"model": model, "label": label}), scores(*counts)]);
            }
        }
        if let Some(tags) = &evaluation.tags {
            self.add_tags(model, tags);
        }
    }

    fn add_classes(&mut self, model: &str, spec: &Spec, evaluation: &Evaluation, in_detail: bool) {
        let (classes, confusion) = (evaluation.classes(), evaluation.confusion());
        let [mean, spread, accuracy] =
            [evaluation.macro_f1().0, evaluation.macro_f1().1, confusion.accuracy()]
                .map(|score| rounded(100.0 * score, 2));
        let items: usize = (0..classes.len()).map(|class| confusion.support(class)).sum();
        let row = json!({
            "model": model,
            "macro_f1": mean,
            "std": spread,
            "accuracy": accuracy,
            "items": items,
        });
        self.push("scores", [row]);
        if in_detail || spec.task.has_background() {
            for (number, class) in classes.iter().enumerate() {
                let counts = Counts::of_class(&confusion, number);
                self.push("classes", [json!({"model": model, "class": class}), scores(counts)]);
            }
        }
        if in_detail {
            let title = format!("confusion of {model}: a row for each right class");
            for (wanted, class) in classes.iter().enumerate() {
                let mut row = vec![json!({"class": format!("{} {class}", wanted + 1)})];
                for given in 0..classes.len() {
                    row.push(json!({(given + 1).to_string(): confusion.count(wanted, given)}));
                }
                self.push(&title, row);
            }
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
            let counts = json!({
                "fired": effect.fired,
                "mended": effect.mended,
                "spoilt": effect.spoilt,
                "changes": changes.join(", "),
            });
            self.push("corrections", [json!({"model": model, "correction": effect.name}), counts]);
        }
    }

    pub fn json_lines(&self) -> String {
        let mut out = String::new();
        for (title, rows) in &self.0 {
            for row in rows {
                let mut object = Map::new();
                object.insert("table".to_owned(), json!(title));
                object.extend(row.clone());
                out += &Value::Object(object).to_string();
                out.push('\n');
            }
        }
        out
    }

    pub fn text(&self) -> String {
        let mut sections = Vec::new();
        for (title, rows) in &self.0 {
            let mut lines: Vec<Vec<String>> = vec![rows[0].keys().cloned().collect()];
            for row in rows {
                lines.push(row.iter().map(|(column, value)| cell_text(column, value)).collect());
            }
            sections.push(format!("{title}\n{}", table(&lines)));
        }
        sections.join("\n")
    }
}

fn cell_text(column: &str, value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => {
            let decimals = if ["precision", "recall", "f1"].contains(&column) { 3 } else { 2 };
            format!("{:.decimals$}", number.as_f64().unwrap_or_default())
        }
        other => other.to_string(),
    }
}
