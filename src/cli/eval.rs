//! `eval`

mod idle;
mod marked;
mod tables;

use std::path::PathBuf;

use crate::analysis::marks::{Mark, Marker};
use crate::analysis::parser::Parser;
use crate::authoring::train::Data;
use crate::error::{Error, Result};
use crate::evaluate::{
    Folding, Repairs, chosen, compare_review, cross_validate, evaluate, evaluate_trees,
    recipe_without, repairs_by_kind,
};
use crate::model::{Gold, Model, Spec, Trainer};
use crate::pack::Pack;
use clap::{Args, ValueEnum};

use self::marked::MarkedTexts;
use self::tables::Tables;
use super::output::print;
use super::overwrite::Force;
use super::terminal::{say, spinner};
use super::train::KEPT_COUNTS;
use super::{Common, Outcome};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Table,
    /// One JSON object a row
    Jsonl,
}

#[derive(Args)]
pub struct Eval {
    /// A task of the pack, or `parse` for whole trees
    #[arg(default_value = "formulae")]
    task: String,
    /// Files or folders of gold to cross-validate on, in place of the recipe's
    #[arg(conflicts_with = "gold")]
    paths: Vec<PathBuf>,
    /// The models to score, with commas between [default: the task's first; of an experiment, all]
    #[arg(long, short, value_delimiter = ',')]
    model: Vec<String>,
    /// Score the stored model on this gold, without training
    #[arg(long, value_name = "PATH")]
    gold: Vec<PathBuf>,
    /// Score the recipe with and without this gold, such as a review's, to see whether it helps
    #[arg(long, value_name = "PATH", conflicts_with_all = [
        "gold", "prefer", "threshold", "first", "by_node", "share", "edus", "out"
    ])]
    also: Vec<PathBuf>,
    /// The folder that the recipes' paths start from [default: the pack's data]
    #[arg(long, value_name = "DIR", conflicts_with = "gold")]
    data: Option<PathBuf>,
    /// The thresholds to score, with commas between
    #[arg(long, value_delimiter = ',')]
    prefer: Vec<String>,
    /// Score what gets at least this, from 0 to 1, in place of the model's own threshold
    #[arg(long, value_name = "X", conflicts_with = "prefer")]
    threshold: Option<f32>,
    /// [default: one a document if there are at most ten, else 5]
    #[arg(long, conflicts_with = "gold")]
    folds: Option<usize>,
    /// Stop after this many folds, for a quick look
    #[arg(long, value_name = "N", conflicts_with = "gold")]
    first: Option<std::num::NonZeroUsize>,
    /// Fold by node, not by document
    #[arg(long, conflicts_with = "gold")]
    by_node: bool,
    /// Learn from this share of the training documents, such as 0.05
    #[arg(long, conflicts_with = "gold")]
    share: Option<f32>,
    /// Leave out these features or groups, with commas between
    #[arg(long, value_delimiter = ',', conflicts_with = "gold")]
    without: Vec<String>,
    /// For trees: parse from the gold units
    #[arg(long)]
    edus: bool,
    /// Also show each class's scores and the confusion matrix
    #[arg(long)]
    confusion: bool,
    #[arg(long, short, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// A folder for the scored texts with {{…}} around what was found; with several models or
    /// thresholds, a folder in it for each
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl Eval {
    pub(super) fn run(self, common: &Common) -> Result<Outcome> {
        if self.share.is_some_and(|share| !(share > 0.0 && share <= 1.0)) {
            return Err(Error::Call("`--share` is above 0 and at most 1".into()));
        }
        let pack = common.open()?;
        let data = Data {
            instead: [self.gold.as_slice(), &self.paths].concat(),
            ..Data::of(&pack, self.data.as_deref())
        };
        let mut tables = Tables::default();
        if pack.means_parser(&self.task) {
            self.refuse_options_idle_for_trees()?;
            self.trees(&pack, &data, &mut tables)?;
        } else {
            let specs = chosen(&pack, &self.task, &self.model)?;
            self.refuse_options_idle_for(&specs)?;
            let texts = MarkedTexts::open(self.out.as_deref(), self.force)?;
            for spec in &specs {
                self.score(*spec, &data, specs.len() > 1, &texts, &mut tables)?;
            }
            texts.finish()?;
        }
        print(&if self.format == Format::Jsonl { tables.json_lines() } else { tables.text() })?;
        Ok(Outcome::Success)
    }

    fn trees(&self, pack: &Pack, data: &Data, tables: &mut Tables) -> Result<()> {
        if !self.also.is_empty() || self.threshold.is_some() {
            return Err(Error::Call(
                "`--also` and `--threshold` are for one model: name one of the parser's tasks"
                    .into(),
            ));
        }
        if data.instead.is_empty() {
            return Err(Error::Call(
                "trees are scored on given gold: add `--gold FOLDER`. To \
                 cross-validate, name one of the parser's tasks"
                    .into(),
            ));
        }
        for name in each_or_default(&self.model) {
            let parser = Parser::open(pack, name)?;
            let golds = data.load(&parser.relation_spec())?;
            tables.add_trees(
                parser.relation_spec().name,
                &evaluate_trees(&parser, &golds, self.edus),
                golds.len(),
            );
        }
        Ok(())
    }

    fn score(
        &self,
        spec: Spec,
        data: &Data,
        one_of_many: bool,
        texts: &MarkedTexts,
        tables: &mut Tables,
    ) -> Result<()> {
        let recipe = recipe_without(&spec, &self.without)?;
        let spec = Spec { recipe: &recipe, ..spec };
        let golds = data.load(&spec)?;
        if spec.task.marks_text() && golds.iter().all(|gold| gold.marks.is_empty()) {
            return Err(Error::Input(
                "the gold has no marks: put {{…}} around each right answer".into(),
            ));
        }
        if tables.is_empty() {
            for (kind, Repairs { count, first }) in repairs_by_kind(&golds) {
                say(&format!("note: {count} × {kind}; the first is at {first}"));
            }
        }
        if !self.also.is_empty() {
            return self.review(spec, data, &golds, tables);
        }
        let row_name = |preference: Option<&str>| match preference {
            Some(preference) if self.prefer.len() > 1 => format!("{}-{preference}", spec.name),
            _ => spec.name.to_owned(),
        };
        let folder = |preference: Option<&str>| {
            if one_of_many || self.prefer.len() > 1 { row_name(preference) } else { String::new() }
        };
        for preference in each_or_default(&self.prefer) {
            texts.admit(&folder(preference), &golds)?;
        }
        let on_marks = |gold: &Gold, marker: &Marker, marks: &[Mark]| {
            texts.write(&folder(marker.model.preference.as_deref()), gold, marker, marks)
        };
        let spinner = spinner().with_prefix(format!("{}:", spec.name));
        let evaluations = if self.gold.is_empty() {
            let folding = Folding {
                folds: self.folds,
                by_item: self.by_node,
                share: self.share,
                first: self.first.map(usize::from),
                threshold: self.threshold,
            };
            let step = |step: &str| spinner.set_message(step.to_owned());
            let fold = |fold: &str| spinner.set_prefix(format!("{}, {fold}:", spec.name));
            let trainer = Trainer::new(spec, &data.folder, &step)?;
            if trainer.keeps_counts {
                spinner.suspend(|| say(KEPT_COUNTS));
            }
            cross_validate(&trainer, &golds, &folding, &self.prefer, &fold, &on_marks)?
        } else {
            let stored = |preference: Option<&str>| {
                let mut marker =
                    Marker::new(Model::open(spec.pack, spec.task_name, Some(spec.name))?);
                marker.choose_threshold(preference, self.threshold)?;
                evaluate(&marker, &golds, &on_marks)
            };
            each_or_default(&self.prefer).map(stored).collect::<Result<_>>()?
        };
        for (index, evaluation) in evaluations.iter().enumerate() {
            tables.add(
                &row_name(self.prefer.get(index).map(String::as_str)),
                &spec,
                evaluation,
                self.confusion,
            );
        }
        Ok(())
    }

    fn review(&self, spec: Spec, data: &Data, own: &[Gold], tables: &mut Tables) -> Result<()> {
        if self.folds.is_some_and(|folds| folds < 2) {
            return Err(Error::Call("`--folds` is at least 2".into()));
        }
        let reviewed = Data { instead: self.also.clone(), ..data.clone() }.load(&spec)?;
        let spinner = spinner().with_prefix(format!("{}:", spec.name));
        let step = |step: &str| spinner.set_message(step.to_owned());
        let fold = |fold: &str| spinner.set_prefix(format!("{}, {fold}:", spec.name));
        let effect = compare_review(
            &Trainer::new(spec, &data.folder, &step)?,
            own,
            &reviewed,
            self.folds,
            &fold,
        )?;
        for (gold, evaluations) in
            [("the added gold", &effect.on_reviewed), ("the recipe's gold", &effect.on_own)]
        {
            for (learnt, evaluation) in ["before", "after"].into_iter().zip(evaluations) {
                tables.add(
                    &format!("{} {learnt}, on {gold}", spec.name),
                    &spec,
                    evaluation,
                    self.confusion,
                );
            }
        }
        Ok(())
    }
}

/// Each name that was given, or one `None` if none was.
fn each_or_default(names: &[String]) -> impl Iterator<Item = Option<&str>> {
    names.iter().map(|name| Some(name.as_str())).chain(names.is_empty().then_some(None))
}
