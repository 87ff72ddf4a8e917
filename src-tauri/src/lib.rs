//! The app's backend. A command enters through `shell`, the only part that knows Tauri, and is carried out by
//! `actions` on the `model`, which `storage` keeps. The answer is one of the `views`.

mod actions;
mod backend;
mod error;
mod model;
mod platform;
mod shell;
mod storage;
mod views;

pub use shell::{configure, context, typescript};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    configure(tauri::Builder::default(), None).run(context()).expect("the app could not start");
}
