//! The states that a search has been in, so that an attempt explores none twice.
//!
//! What can follow a [`State`] does not depend on how it was reached. So a second visit in one
//! attempt finds nothing new: the state has failed, or its matches are already counted.
//!
//! A failure also holds for later attempts, from other start tokens. A success does not spare them
//! the work, since they need its end and its captures. Only the furthest end of any match is kept
//! between attempts: a state beyond it cannot have led to a match and stays failed, and any other
//! may be explored once more in each attempt.

use rustc_hash::FxHashMap;

/// Below this many blocks, forgetting is not worth a pass over the table.
const FEW_BLOCKS: usize = 1024;

/// An instruction, a token and an agreement state: all that the rest of a match depends on.
#[derive(Clone, Copy)]
pub struct State {
    pub at: u32,
    pub token: u32,
    pub agreement: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    New,
    /// It has been explored, and is not known to lead to a match.
    Failed,
    /// It has led to a match in this attempt.
    Matched,
}

/// One state at 64 neighbouring tokens, a bit each.
#[derive(Default)]
struct Block {
    /// The attempt that `in_this_attempt` and `matched` are about. They are reset when another
    /// first touches the block, so beginning an attempt costs nothing.
    attempt: u32,
    in_earlier_attempts: u64,
    in_this_attempt: u64,
    matched: u64,
}

#[derive(Default)]
pub struct Memo {
    /// By instruction, token divided by 64, and agreement state.
    blocks: FxHashMap<(u32, u32, u32), Block>,
    /// How many blocks the last forgetting left. The next waits until the table has doubled.
    blocks_kept: usize,
    attempt: u32,
    /// The states that led to the present one. A thread's `depth` is a length of it.
    path: Vec<State>,
    /// A state up to here may have led to a match, so a later attempt visits it again.
    matched_to: Option<u32>,
}

impl Memo {
    pub fn begin_attempt(&mut self) {
        self.attempt += 1;
    }

    pub fn end_attempt(&mut self, matched_to: Option<u32>) {
        self.matched_to = self.matched_to.max(matched_to);
    }

    pub fn depth(&self) -> u32 {
        self.path.len() as u32
    }

    pub fn back_to(&mut self, depth: u32) {
        self.path.truncate(depth as usize);
    }

    pub fn visit(&mut self, state: State) -> Visit {
        let may_have_matched = self.matched_to.is_some_and(|end| state.token <= end);
        let (block, bit) = self.block(state);
        if block.matched & bit != 0 {
            return Visit::Matched;
        } else if block.in_this_attempt & bit != 0
            || block.in_earlier_attempts & bit != 0 && !may_have_matched
        {
            return Visit::Failed;
        }
        block.in_this_attempt |= bit;
        self.path.push(state);
        Visit::New
    }

    /// Notes that the present path leads to a match. A gap that comes to one of its states then
    /// stops widening.
    pub fn mark_path(&mut self) {
        for depth in (0..self.path.len()).rev() {
            let (block, bit) = self.block(self.path[depth]);
            // Those before it were marked along with it.
            if block.matched & bit != 0 {
                break;
            }
            block.matched |= bit;
        }
    }

    /// Keeps memory flat in a search that moves forward.
    #[inline]
    pub fn forget_before(&mut self, token: u32) {
        if self.blocks.len() > FEW_BLOCKS + 2 * self.blocks_kept {
            self.blocks.retain(|(_, block, _), _| *block >= token / u64::BITS);
            self.blocks_kept = self.blocks.len();
        }
    }

    fn block(&mut self, state: State) -> (&mut Block, u64) {
        let block =
            self.blocks.entry((state.at, state.token / u64::BITS, state.agreement)).or_default();
        if block.attempt != self.attempt {
            let in_earlier_attempts = block.in_earlier_attempts | block.in_this_attempt;
            *block = Block { attempt: self.attempt, in_earlier_attempts, ..Block::default() };
        }
        (block, 1 << (state.token % u64::BITS))
    }
}
