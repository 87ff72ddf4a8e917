//! How the backend runs the engine: with a stop flag, and giving way to the page.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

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

/// Runs a search at low priority, on threads kept for that since a lowered priority cannot be raised again.
pub fn yielding<T: Send>(search: impl FnOnce() -> T + Send) -> T {
    static SEARCHERS: LazyLock<ThreadPool> = LazyLock::new(|| {
        // One for a review, and one for whatever is thought about meanwhile.
        let pool = ThreadPoolBuilder::new().num_threads(2).start_handler(|_| lower_priority());
        pool.build().expect("the system can start two threads")
    });
    SEARCHERS.install(search)
}

/// Only Linux keeps a priority for each thread. It hands it on to the threads that a review starts.
fn lower_priority() {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    rustix::process::nice(10).ok();
}
