//! The threads that the engine runs on, giving way to the page.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::thread;

use luzhanqi_app::Question;
use luzhanqi_app::host::OnFinding;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Kept for searching alone, since a lowered priority cannot be raised again.
static SEARCHERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    // One for a review, and one for whatever is thought about meanwhile.
    let pool = ThreadPoolBuilder::new().num_threads(2).start_handler(|_| lower_priority());
    pool.build().expect("the system can start two threads")
});

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

pub fn think(question: &Question, stop: &AtomicBool, on_finding: &OnFinding) {
    SEARCHERS.install(|| question.think(*CORES, stop, on_finding));
}

/// Only Linux keeps a priority for each thread. It hands it on to the threads that a review starts.
fn lower_priority() {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    rustix::process::nice(10).ok();
}
