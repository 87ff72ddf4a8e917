use std::mem;
use std::sync::Mutex;

use tokio_util::sync::CancellationToken;

use crate::lock;

/// Work of which only the latest piece matters.
#[derive(Default)]
pub struct Job(Mutex<CancellationToken>);

impl Job {
    /// Cancels the piece before, and gives the new one its token.
    pub fn begin(&self) -> CancellationToken {
        let token = CancellationToken::new();
        mem::replace(&mut *lock(&self.0), token.clone()).cancel();
        token
    }

    /// Whether the latest piece was cancelled, with none begun since.
    pub fn is_abandoned(&self) -> bool {
        lock(&self.0).is_cancelled()
    }

    pub fn cancel(&self) {
        lock(&self.0).cancel();
    }
}
