//! What has been worked out about the thing being labelled. Its rules and features ask the same
//! things many times.

use std::cell::Cell;

use super::focus::Spot;
use super::program::slot::{Slot, SlotCounts};

/// Results with the round in which each was found. Starting a round forgets them all at no cost.
#[derive(Default)]
struct RoundCache<T: Copy>(Vec<Cell<(u64, T)>>);

impl<T: Copy + Default> RoundCache<T> {
    fn make_room(&mut self, slots: usize) {
        if self.0.len() < slots {
            self.0.resize_with(slots, Cell::default);
        }
    }

    #[inline(always)]
    fn get_or(&self, slot: Slot, round: u64, work_out: impl FnOnce() -> T) -> T {
        // A pattern that is compiled after its program has no slots.
        let Some(cell) = self.0.get(slot.0 as usize) else { return work_out() };
        let (found_in, known) = cell.get();
        if found_in == round {
            return known;
        }
        let result = work_out();
        cell.set((round, result));
        result
    }
}

#[derive(Default)]
pub struct Recall {
    round: u64,
    places: RoundCache<Option<Spot>>,
    numbers: RoundCache<Option<f32>>,
    symbols: RoundCache<u64>,
}

impl Recall {
    /// Forgets everything, for the next thing to be labelled.
    #[inline]
    pub fn begin(&mut self, slots: SlotCounts) {
        self.round += 1;
        self.places.make_room(slots.places);
        self.numbers.make_room(slots.probes);
        self.symbols.make_room(slots.probes);
    }

    #[inline(always)]
    pub fn place(&self, slot: Slot, locate: impl FnOnce() -> Option<Spot>) -> Option<Spot> {
        self.places.get_or(slot, self.round, locate)
    }

    #[inline(always)]
    pub fn number(&self, slot: Slot, measure: impl FnOnce() -> Option<f32>) -> Option<f32> {
        self.numbers.get_or(slot, self.round, measure)
    }

    #[inline(always)]
    pub fn symbol(&self, slot: Slot, read: impl FnOnce() -> u64) -> u64 {
        self.symbols.get_or(slot, self.round, read)
    }
}
