use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};
use tauri_plugin_store::{Store, StoreBuilder, StoreExt};

use crate::platform::{Entries, Platform};

pub struct TauriPlatform<R: Runtime> {
    pub app: AppHandle<R>,
    pub data_folder: Option<PathBuf>,
}

/// The plugin saves every store that it knows of on exit, so it must forget this one at once.
fn detached<R: Runtime>(builder: StoreBuilder<R>) -> io::Result<Arc<Store<R>>> {
    let store = builder.create_new().disable_auto_save().build().map_err(into_io)?;
    store.close_resource();
    Ok(store)
}

fn into_io(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        tauri_plugin_store::Error::Deserialize(error) => io::Error::new(io::ErrorKind::InvalidData, error),
        other => io::Error::other(other),
    }
}

impl<R: Runtime> Platform for TauriPlatform<R> {
    fn data_folder(&self) -> io::Result<PathBuf> {
        self.data_folder.clone().map_or_else(|| self.app.path().app_data_dir().map_err(io::Error::other), Ok)
    }

    fn read_store(&self, path: &Path) -> io::Result<Entries> {
        // Even an exit before the store is detached cannot empty the real file.
        let store = detached(self.app.store_builder(path).serialize(|_| Err("opened for reading".into())))?;
        store.reload().map_err(into_io)?;
        Ok(store.entries().into_iter().collect())
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        // As defaults, since `set` would broadcast each value to the page.
        detached(self.app.store_builder(path).defaults(entries))?.save().map_err(into_io)
    }

    fn offer_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        let ask_where = || self.app.dialog().file().set_file_name(name).blocking_save_file();
        if cfg!(target_os = "ios") {
            // There the dialog exports the file of that name from Documents, and an empty one if there is none.
            let staged = self.app.path().document_dir().map_err(io::Error::other)?.join(name);
            fs::write(&staged, bytes)?;
            let was_exported = ask_where().is_some();
            return fs::remove_file(staged).map(|()| was_exported);
        }
        let Some(path) = ask_where() else { return Ok(false) };
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        self.app.fs().open(path, options)?.write_all(bytes)?;
        Ok(true)
    }
}
