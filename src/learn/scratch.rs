//! Working space for prediction, reused within a thread.

use std::cell::RefCell;

thread_local!(static SPARE: RefCell<Vec<Vec<f32>>> = const { RefCell::new(Vec::new()) });

/// Lends `length` zeros to `work`. Calls may nest.
pub fn with_zeros<T>(length: usize, work: impl FnOnce(&mut [f32]) -> T) -> T {
    let mut buffer = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
    buffer.clear();
    buffer.resize(length, 0.0);
    let result = work(&mut buffer);
    SPARE.with_borrow_mut(|spare| spare.push(buffer));
    result
}
