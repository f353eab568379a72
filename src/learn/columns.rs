//! The columns that a model reads, numbered without gaps.

use serde::{Deserialize, Serialize};

use super::Row;
use super::blob::{Blob, pack_bits, set_bits};

const UNUSED: u32 = u32::MAX;

/// Maps the caller's columns to a model's slots, keeping their order.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Blob<u8>", into = "Blob<u8>")]
pub struct Columns {
    columns: Vec<u32>,
    slots: Vec<u32>,
}

impl Columns {
    /// `columns` must ascend.
    pub fn new(columns: Vec<u32>) -> Self {
        let mut slots = vec![UNUSED; columns.last().map_or(0, |&last| last as usize + 1)];
        for (slot, &column) in columns.iter().enumerate() {
            slots[column as usize] = slot as u32;
        }
        Self { columns, slots }
    }

    pub fn filtered(&self, keep_slot: impl Fn(usize) -> bool) -> Self {
        let kept = (0..self.len()).filter(|&slot| keep_slot(slot));
        Self::new(kept.map(|slot| self.columns[slot]).collect())
    }

    pub fn len(&self) -> usize {
        self.columns.len()
    }

    pub fn column(&self, slot: usize) -> u32 {
        self.columns[slot]
    }

    #[inline]
    pub fn slot(&self, column: u32) -> Option<usize> {
        let slot = *self.slots.get(column as usize)?;
        if slot == UNUSED { None } else { Some(slot as usize) }
    }

    /// The slots and values of a row's entries that the model reads.
    #[inline]
    pub fn read(&self, row: Row) -> impl Iterator<Item = (usize, f32)> {
        row.iter()
            .filter(|entry| entry.1 != 0.0)
            .filter_map(|&(column, value)| Some((self.slot(column)?, value)))
    }

    pub fn fits(&self, columns: usize) -> bool {
        self.slots.len() <= columns
    }
}

impl From<Blob<u8>> for Columns {
    fn from(bits: Blob<u8>) -> Self {
        Self::new(set_bits(&bits).map_while(|column| u32::try_from(column).ok()).collect())
    }
}

impl From<Columns> for Blob<u8> {
    fn from(columns: Columns) -> Self {
        Blob(pack_bits(columns.slots.iter().map(|&slot| slot != UNUSED)))
    }
}
