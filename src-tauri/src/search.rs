//! How the backend runs the engine: stoppably, and never at the page's expense.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::{mem, panic, thread};

use crate::lock;

/// The stop flag of the latest search of its kind.
#[derive(Default)]
pub struct Job(Mutex<Arc<AtomicBool>>);

impl Job {
    /// Stops the search before, and gives the new one its flag.
    pub fn begin(&self) -> Arc<AtomicBool> {
        let flag = Arc::<AtomicBool>::default();
        mem::replace(&mut *lock(&self.0), flag.clone()).store(true, Ordering::SeqCst);
        flag
    }

    pub fn cancel(&self) {
        lock(&self.0).store(true, Ordering::SeqCst);
    }
}

/// Runs a search at low priority. It gets a thread of its own, since a lowered priority cannot be raised again.
pub fn yielding<T: Send>(search: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let searching = scope.spawn(|| {
            // Only Linux keeps this for each thread, and hands it on to the threads that a review starts.
            #[cfg(any(target_os = "linux", target_os = "android"))]
            rustix::process::nice(10).ok();
            search()
        });
        searching.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
