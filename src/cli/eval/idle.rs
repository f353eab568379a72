//! Many options of `eval` fit only some tasks. Where one would do nothing, it is refused.

use crate::error::Result;
use crate::model::Spec;

use super::Eval;
use crate::cli::idle::refuse_options;

impl Eval {
    pub(super) fn refuse_options_idle_for_trees(&self) -> Result<()> {
        let of_training = [
            ("--folds", self.folds.is_some()),
            ("--first", self.first.is_some()),
            ("--by-node", self.by_node),
            ("--share", self.share.is_some()),
            ("--without", !self.without.is_empty()),
            ("--data", self.data.is_some() && !self.paths.is_empty()),
        ];
        refuse_options(
            &of_training,
            "the stored parser is scored on the given trees, and nothing is trained",
        )?;
        refuse_options(
            &[("--prefer", !self.prefer.is_empty())],
            "the parser has no threshold to move",
        )?;
        refuse_options(
            &[("--confusion", self.confusion)],
            "whole trees have no classes. `ritor eval relations --confusion` shows those of the \
             relations",
        )?;
        refuse_options(
            &[("--out", self.out.is_some()), ("--force", self.force.is_given())],
            "only scores are given. `ritor parse --out` writes trees",
        )
    }

    pub(super) fn refuse_options_idle_for(&self, specs: &[Spec]) -> Result<()> {
        refuse_options(&[("--edus", self.edus)], "only `ritor eval parse` starts from gold units")?;
        if self.out.is_none() {
            refuse_options(
                &[("--force", self.force.is_given())],
                "no file is written without `--out`",
            )?;
        }
        if specs.iter().all(|spec| spec.task.marks_text()) {
            refuse_options(
                &[("--confusion", self.confusion)],
                "marks are scored as spans, which have no matrix",
            )?;
        } else {
            refuse_options(
                &[("--out", self.out.is_some())],
                "this task marks no text, so only scores are given",
            )?;
        }
        if specs.iter().all(|spec| spec.recipe.learner.is_none()) {
            let of_learning =
                [("--share", self.share.is_some()), ("--without", !self.without.is_empty())];
            refuse_options(&of_learning, "the model is made of rules, and learns nothing")?;
        }
        Ok(())
    }
}
