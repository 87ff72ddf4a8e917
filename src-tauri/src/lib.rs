//! The app's host on phones and desktops. All that knows Tauri is here.

mod files;
mod host;
#[cfg(target_os = "ios")]
mod insets;
mod ipc;
mod searchers;
mod store;

pub use ipc::{configure, context, suspend};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    configure(tauri::Builder::default(), None).run(context()).expect("the app could not start");
}
