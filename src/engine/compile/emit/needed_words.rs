//! Finds the words of which every match of a pattern holds one.

use crate::engine::program::matcher::Instruction;
use crate::engine::program::needed_words::NeededWords;
use crate::engine::program::token_test::{Atom, TokenTest};

impl NeededWords {
    /// The last named word on each way through a pattern. `None` if some way names no word.
    pub fn of(instructions: &[Instruction]) -> Option<Self> {
        // Whether a match can be finished from each instruction without passing a named word.
        let mut is_free = vec![false; instructions.len() + 1];
        let mut needed = Self::default();
        let mut changed = true;
        // A repeat jumps back, so one pass from the end may not be enough.
        while changed {
            changed = false;
            for (at, instruction) in instructions.iter().enumerate().rev() {
                let free = match instruction {
                    Instruction::Accept => true,
                    Instruction::Jump(to) => is_free[*to as usize],
                    Instruction::Split(first, second) => {
                        is_free[*first as usize] || is_free[*second as usize]
                    }
                    Instruction::Token(test, _) => is_free[at + 1] && !needed.add_words_of(test),
                    _ => is_free[at + 1],
                };
                changed |= free != is_free[at];
                is_free[at] = free;
            }
        }
        if is_free[0] { None } else { Some(needed) }
    }

    /// Tells whether every token that passes the test is now in the set.
    fn add_words_of(&mut self, test: &TokenTest) -> bool {
        match test {
            TokenTest::Word(literal) => {
                self.add(literal.key);
                true
            }
            TokenTest::AnyOf(tests) => tests.iter().all(|test| self.add_words_of(test)),
            TokenTest::Groups { .. } => {
                let Some(atoms) = test.named_atoms() else { return false };
                for (_, atom) in atoms {
                    let Atom::Word(literal) = atom else { return false };
                    self.add(literal.key);
                }
                true
            }
            TokenTest::Tagged { .. } => false,
        }
    }
}
