use std::fs;
use std::io::{self, Write};

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Shows the system's save dialog. False if the player cancels it.
pub fn offer<R: Runtime>(app: &AppHandle<R>, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let mut dialog = app.dialog().file().set_file_name(name);
    if cfg!(target_os = "android") {
        // There the dialog lists only the places that take one of its types, so with no type it lists none.
        dialog = dialog.add_filter(name, &[media_type(name)]);
    }
    if cfg!(target_os = "ios") {
        // There the dialog exports the file of that name from Documents, and an empty one if there is none.
        let staged = app.path().document_dir().map_err(io::Error::other)?.join(name);
        fs::write(&staged, bytes)?;
        let was_exported = dialog.blocking_save_file().is_some();
        return fs::remove_file(staged).map(|()| was_exported);
    }
    let Some(path) = dialog.blocking_save_file() else { return Ok(false) };
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    app.fs().open(path, options)?.write_all(bytes)?;
    Ok(true)
}

/// Unless the type fits the extension, Android names a second copy `game.txt (1)` instead of `game (1).txt`.
fn media_type(name: &str) -> &'static str {
    if name.ends_with(".txt") { "text/plain" } else { "application/octet-stream" }
}
