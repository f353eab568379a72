//! Work on several threads, results in the order of the input, and only a few of them waiting at a
//! time.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Mutex, PoisonError};

/// How many results each thread may be ahead of the slowest.
const AHEAD: usize = 8;

/// Stops at the first error of `consume`.
pub fn for_each<I: Send, T: Send, E>(
    threads: usize,
    inputs: impl Iterator<Item = I> + Send,
    work: impl Fn(I) -> T + Sync,
    mut consume: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 || inputs.size_hint().1.is_some_and(|most| most <= 1) {
        for input in inputs {
            consume(work(input))?;
        }
        return Ok(());
    }
    let (queue, results) = sync_channel::<Receiver<T>>(threads * AHEAD);
    let inputs = Mutex::new(inputs.fuse());
    std::thread::scope(|scope| {
        for queue in vec![queue; threads] {
            let (inputs, work) = (&inputs, &work);
            scope.spawn(move || {
                // A result's place in the queue is taken under the same lock as its input.
                let claim = || {
                    let mut inputs = inputs.lock().unwrap_or_else(PoisonError::into_inner);
                    let input = inputs.next()?;
                    let (slot, result) = sync_channel(1);
                    queue.send(result).ok()?;
                    Some((input, slot))
                };
                while let Some((input, slot)) = claim() {
                    if slot.send(work(input)).is_err() {
                        break;
                    }
                }
            });
        }
        // The loop owns the queue. Leaving it early drops that, which stops the workers.
        for slot in results {
            // A slot stays empty only if its worker panicked, and the scope passes that on.
            let Ok(result) = slot.recv() else { break };
            consume(result)?;
        }
        Ok(())
    })
}
