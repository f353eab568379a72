//! Agreements between named parts, and the contexts in which such a part may stand.

use std::collections::BTreeSet;

use super::{Emitter, Length};
use crate::engine::program::matcher::{Agreement, GAP, Instruction};
use crate::limits::{AGREEMENTS, CONTEXT_TOKENS};
use crate::syntax::{self, At, Name, Pattern};

impl Emitter<'_, '_> {
    pub(super) fn agreeing(&mut self, inner: &Pattern, written: &[syntax::Agreement]) -> Length {
        let (enclosing, named_before) = (self.agreeing.len(), self.matcher.capture_names.len());
        let mut sameness = None;
        for each in written {
            for agreement in self.agreements_in(&each.categories) {
                let number = self.matcher.agreements.len();
                if number == AGREEMENTS {
                    let message = format!("a pattern may have {AGREEMENTS} agreements");
                    return self.error(
                        each.parts[0].at,
                        message,
                        "split it into several conditions",
                    );
                }
                if !matches!(agreement, Agreement::Categories(_)) {
                    sameness = Some(each.parts[0].at);
                }
                self.matcher.agreements.push(agreement);
                self.agreeing
                    .extend(each.parts.iter().map(|part| (part.text.clone(), number as u8)));
                self.push(Instruction::BeginAgreement(number as u8));
            }
        }
        let length = self.emit(inner);
        self.agreeing.truncate(enclosing);
        let own = self.matcher.capture_names[named_before..].iter().filter(|name| *name != GAP);
        let named: BTreeSet<&String> = own.chain(&self.named_in_contexts).collect();
        for part in
            written.iter().flat_map(|each| &each.parts).filter(|part| !named.contains(&part.text))
        {
            self.compiler.unknown("named part", part, &named);
        }
        // Each word is a state of its own, so without a bound the search would be quadratic.
        if let Some(at) = sameness
            && length.most.is_none()
        {
            let hint = "bound the repetition, as in `{1,3}`, or use a gap: `...`";
            self.error(at, "parts that are the same word cannot be any distance apart", hint);
        }
        length
    }

    /// `word` and `lemma` are agreements of their own. The categories make one, since one reading
    /// must meet them all.
    fn agreements_in(&mut self, names: &[Name]) -> Vec<Agreement> {
        let (mut agreements, mut categories) = (Vec::new(), Vec::new());
        for name in names {
            match name.text.as_str() {
                "word" => agreements.push(Agreement::Word),
                "lemma" => agreements.push(Agreement::Lemma),
                _ => categories.push(name.clone()),
            }
        }
        if !categories.is_empty() {
            agreements.push(Agreement::Categories(self.compiler.categories(&categories)));
        }
        agreements
    }

    /// A context has a matcher of its own, which numbers the open agreements as this one does.
    pub(super) fn context(
        &mut self,
        pattern: &Pattern,
        ahead: bool,
        negated: bool,
        at: At,
    ) -> Length {
        let mut emitter = Emitter::new(self.compiler, self.dialect);
        if !self.agreeing.is_empty() {
            emitter.agreeing.clone_from(&self.agreeing);
            emitter.matcher.agreements.clone_from(&self.matcher.agreements);
        }
        let (inner, length) = emitter.finish(pattern);
        let Some(longest) = length.most.filter(|longest| *longest <= CONTEXT_TOKENS) else {
            let message = format!("a context may be at most {CONTEXT_TOKENS} tokens long");
            return self.error(at, message, "bound the repetition, as in `{1,5}`");
        };
        let names = inner.part_names();
        let agrees = self.agreeing.iter().any(|(part, _)| names.contains(part));
        self.named_in_contexts.extend(names);
        // Most words have some reading that does not agree, so this would hold nearly everywhere.
        if agrees && negated {
            let hint = "test it in a condition, as in `not this agrees with previous word in case`";
            return self.error(
                at,
                "a context that must be absent cannot take part in an agreement",
                hint,
            );
        }
        self.matcher.cost =
            self.matcher.cost.saturating_add(inner.cost.saturating_mul(u64::from(longest) + 1));
        self.push(Instruction::Context { inner: Box::new(inner), ahead, negated, agrees });
        Length::NONE
    }
}
