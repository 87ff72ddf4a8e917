use std::fs;
use std::io::{self, Write};

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Shows the system's save dialog. False if the player cancels it.
pub fn offer<R: Runtime>(app: &AppHandle<R>, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let ask_where = || app.dialog().file().set_file_name(name).blocking_save_file();
    if cfg!(target_os = "ios") {
        // There the dialog exports the file of that name from Documents, and an empty one if there is none.
        let staged = app.path().document_dir().map_err(io::Error::other)?.join(name);
        fs::write(&staged, bytes)?;
        let was_exported = ask_where().is_some();
        return fs::remove_file(staged).map(|()| was_exported);
    }
    let Some(path) = ask_where() else { return Ok(false) };
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    app.fs().open(path, options)?.write_all(bytes)?;
    Ok(true)
}
