//! The app's core. A host hands it a command, which `actions` carries out on the `model` that `storage` keeps. The
//! answer is one of the `views`. It touches no file, thread, socket or clock: it asks its [`Host`].

mod actions;
mod backend;
mod bindings;
mod commands;
mod error;
pub mod host;
mod job;
mod model;
mod question;
mod state;
mod storage;
mod views;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use backend::Backend;
pub use bindings::typescript;
pub use error::CommandError;
pub use host::Host;
pub use question::{Finding, Question};

/// A panic in one command must not take the game in progress down with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
