//! Numbers for the places and probes whose results are worth keeping.

/// The number under which a result is kept. Places or probes that are written alike share one.
#[derive(Debug, Clone, Copy)]
pub struct Slot(pub u32);

/// How many slots of each kind a program has.
#[derive(Debug, Clone, Copy, Default)]
pub struct SlotCounts {
    pub places: usize,
    pub probes: usize,
}
