//! Values that are loaded once however many ask at a time, and kept for a second.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::OnceCell;

/// Bounds how long a change by another server, or by the operator, goes unseen.
const FRESH_FOR: Duration = Duration::from_secs(1);

pub struct Cache<Key, Value>(Mutex<HashMap<Key, Entry<Value>>>);

/// Each ages by itself: were all to expire together, the database would get a burst of queries every second.
struct Entry<Value> {
    asked_for: Instant,
    value: Arc<OnceCell<Arc<Value>>>,
}

impl<Value> Entry<Value> {
    fn is_fresh(&self) -> bool {
        self.asked_for.elapsed() < FRESH_FOR
    }
}

impl<Key: Eq + Hash, Value> Cache<Key, Value> {
    pub async fn get<Error>(
        &self,
        key: Key,
        load: impl AsyncFnOnce() -> Result<Value, Error>,
    ) -> Result<Arc<Value>, Error> {
        self.cell(key).get_or_try_init(async || load().await.map(Arc::new)).await.cloned()
    }

    /// Forgets the values that fail the test, and those still loading, which may have been read too early.
    pub fn keep(&self, test: impl Fn(&Key, &Value) -> bool) {
        self.entries().retain(|key, entry| entry.is_fresh() && entry.value.get().is_some_and(|value| test(key, value)));
    }

    fn cell(&self, key: Key) -> Arc<OnceCell<Arc<Value>>> {
        let mut entries = self.entries();
        if let Some(entry) = entries.get(&key).filter(|entry| entry.is_fresh()) {
            return entry.value.clone();
        }
        entries.retain(|_, entry| entry.is_fresh());
        entries.entry(key).or_insert(Entry { asked_for: Instant::now(), value: Arc::default() }).value.clone()
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<Key, Entry<Value>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Key, Value> Default for Cache<Key, Value> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
