//! Whether a deciding rule fires.

use crate::engine::context::Context;
use crate::engine::focus::Focus;
use crate::engine::program::rules::Rule;
use crate::syntax::{Subject, Verdict};
use crate::text::Unit;

impl Rule {
    #[inline]
    pub fn fires(&self, context: &Context) -> bool {
        let Some(focus) = self.focus_in(context) else { return false };
        let Some(condition) = &self.condition else { return true };
        if focus == *context.focus {
            return condition.holds(context);
        }
        condition.holds(&Context { focus: &focus, recall: None, ..*context })
    }

    /// What the rule's condition is about. Asked about a phrase, a rule on clauses reads the clause
    /// in which the phrase ends. It forbids any phrase there, but forces only one that holds all
    /// the clause's words.
    #[inline]
    pub fn focus_in(&self, context: &Context) -> Option<Focus> {
        let (Focus::Phrase(span, _), Subject::CLAUSE) = (*context.focus, self.subject) else {
            return Some(*context.focus);
        };
        let clause = context.scan.document.enclosing(Unit::Clause, span.end - 1);
        let core = context.scan.document.core(clause);
        let is_whole = span.start <= core.start && span.end == core.end;
        (is_whole || matches!(self.verdict, Verdict::IsNot(_)))
            .then_some(Focus::Unit(Unit::Clause, clause))
    }
}
