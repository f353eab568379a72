//! Choices and repeats: the instructions that jump.

use super::{Emitter, Length};
use crate::engine::compile::pattern::Dialect;
use crate::engine::program::matcher::{Instruction, Options};
use crate::engine::program::token_test::TokenTest;
use crate::limits::REPEATS;
use crate::syntax::{At, Pattern};

/// From this many options, looking the next word up is quicker than trying each.
const LONG_CHOICE: usize = 16;

impl Emitter<'_, '_> {
    /// Keeps a place for an instruction whose target is not known yet.
    fn reserve(&mut self) -> usize {
        self.push(Instruction::Accept)
    }

    pub(super) fn choice(
        &mut self,
        options: usize,
        mut option: impl FnMut(&mut Self, usize) -> Length,
    ) -> Length {
        let start = self.here() as usize;
        let switch = (options >= LONG_CHOICE).then(|| self.reserve());
        let (mut starts, mut jumps, mut length) = (Vec::new(), Vec::new(), None::<Length>);
        for index in 0..options {
            let split = (index + 1 < options).then(|| self.reserve());
            starts.push(self.here());
            let own = option(self, index);
            length = Some(length.map_or(own, |length| length.or(own)));
            if let Some(split) = split {
                jumps.push(self.reserve());
                self.matcher.instructions[split] =
                    Instruction::Split(split as u32 + 1, self.here());
            }
        }
        let end = self.here();
        for jump in jumps {
            self.matcher.instructions[jump] = Instruction::Jump(end);
        }
        if let Some(switch) = switch {
            let options = Options::new(&starts, &self.matcher.instructions);
            self.matcher.instructions[switch] = Instruction::Switch(Box::new(options));
            return length.unwrap_or(Length::ONE);
        }
        // A choice of single tokens is one test. A lexicon keeps the branches, which its index is
        // built from.
        let code = &self.matcher.instructions[start..];
        let is_plain_token = |step: &&Instruction| match step {
            Instruction::Token(_, agreements) => agreements.is_empty(),
            _ => false,
        };
        let splits_and_jumps = 2 * options.saturating_sub(1);
        let all_single = code.len() == options + splits_and_jumps
            && code.iter().filter(is_plain_token).count() == options;
        if all_single
            && length.is_some_and(|length| length.fewest == 1)
            && self.dialect != Dialect::Lexicon
        {
            let tests = self.matcher.instructions.drain(start..).filter_map(|each| {
                if let Instruction::Token(test, _) = each { Some(test) } else { None }
            });
            let test = TokenTest::AnyOf(tests.collect());
            return self.token(test);
        }
        length.unwrap_or(Length::ONE)
    }

    pub(super) fn repeat(&mut self, inner: &Pattern, min: u32, max: Option<u32>, at: At) -> Length {
        if max.unwrap_or(min).max(min) > REPEATS {
            return self.error(
                at,
                format!("a count may be at most {REPEATS}"),
                "for any number of times, write `*` or `+`",
            );
        } else if max.is_some_and(|max| max < min.max(1)) {
            return self.error(
                at,
                "this count can never be met",
                "the smaller number comes first, as in `{1,3}`",
            );
        }
        let mut length = (0..min).fold(Length::NONE, |length, _| length.then(self.emit(inner)));
        let mut splits = Vec::new();
        for _ in min..max.unwrap_or(min + 1) {
            splits.push(self.reserve());
            let optional = Length { fewest: 0, most: max.and(self.emit(inner).most) };
            length = length.then(optional);
        }
        if max.is_none() {
            self.push(Instruction::Jump(splits[0] as u32));
        }
        let end = self.here();
        for split in splits {
            self.matcher.instructions[split] = Instruction::Split(split as u32 + 1, end);
        }
        length
    }
}
