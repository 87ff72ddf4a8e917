//! The app's backend. A command enters through `shell`, the only part that knows Tauri, and is carried out by
//! `actions` on the `model`, which `storage` keeps. The answer is one of the `views`.

mod actions;
mod backend;
mod error;
mod model;
mod platform;
mod search;
mod shell;
mod storage;
mod views;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use shell::{configure, context, typescript};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    configure(tauri::Builder::default(), None).run(context()).expect("the app could not start");
}

/// A panic in one command must not take the game in progress down with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
