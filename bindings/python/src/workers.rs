//! Threads that run a job on many texts, and hand the results back in order.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;

use crate::job::{Job, Output, into_python};
use crate::pack::Text;

/// How often a wait looks for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Task = (ritor::Result<ritor::Text>, Sender<ritor::Result<Output>>);

/// The threads are its own and not a shared pool's, so a process that has forked can still use it.
#[pyclass(frozen, module = "ritor._native")]
pub struct Workers {
    tasks: Sender<Task>,
    /// The threads hold it weakly, so they stop after their present text once this is dropped.
    _queue: Arc<Mutex<Receiver<Task>>>,
    waiting: Mutex<VecDeque<Receiver<ritor::Result<Output>>>>,
}

#[pymethods]
impl Workers {
    #[new]
    fn new(job: &Job, threads: usize) -> PyResult<Self> {
        let (tasks, queue) = channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let (job, queue) = (job.clone(), Arc::downgrade(&queue));
            std::thread::Builder::new().spawn(move || work(&job, &queue))?;
        }
        Ok(Self { tasks, _queue: queue, waiting: Mutex::default() })
    }

    /// Returns how many results are now waited for.
    fn submit(&self, text: &Text) -> PyResult<usize> {
        let (answer, result) = channel();
        self.tasks.send((text.take()?, answer)).map_err(|_| stopped())?;
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push_back(result);
        Ok(waiting.len())
    }

    /// Waits for the earliest result, with the GIL released.
    fn take(&self, py: Python) -> PyResult<Py<PyAny>> {
        let earliest = self.waiting.lock().unwrap_or_else(PoisonError::into_inner).pop_front();
        let mut result = earliest.ok_or_else(|| PyIndexError::new_err("no text is waiting"))?;
        loop {
            // A receiver may go to another thread, but not be shared with one, so it is lent
            // mutably.
            let lent = &mut result;
            match py.detach(move || lent.recv_timeout(SIGNAL_INTERVAL)) {
                Ok(output) => return into_python(py, output),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => return Err(stopped()),
            }
        }
    }
}

fn work(job: &Job, queue: &Weak<Mutex<Receiver<Task>>>) {
    while let Some(queue) = queue.upgrade() {
        let task = queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
        drop(queue);
        let Ok((text, answer)) = task else { return };
        if answer.send(job.output(text)).is_err() {
            return;
        }
    }
}

fn stopped() -> PyErr {
    PyRuntimeError::new_err("a thread of ritor has stopped")
}
