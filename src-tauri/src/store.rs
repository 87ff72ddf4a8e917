//! Records as tauri-plugin-store files, each replaced whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use async_trait::async_trait;
use luzhanqi_app::host::{PRIVATE, Record, Store};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{StoreBuilder, StoreExt};

const EXTENSION: &str = ".json";

pub struct FolderStore<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
    /// Keeps a second copy of the app away from these files. A phone runs only one.
    #[cfg(desktop)]
    _lock: File,
}

impl<R: Runtime> FolderStore<R> {
    pub fn open(app: AppHandle<R>, folder: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self {
            #[cfg(desktop)]
            _lock: lock_folder(&folder)?,
            app,
            folder,
        })
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}{EXTENSION}"))
    }

    /// Makes a file's folder, has `place` put the file there, and syncs every folder that lists something new.
    fn place_durably(&self, path: &Path, place: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let folders = || path.ancestors().skip(1);
        let missing: Vec<&Path> = folders().take_while(|folder| !folder.exists()).collect();
        for folder in missing.iter().rev() {
            create_folder(folder, folder.starts_with(self.folder.join(PRIVATE)))?;
        }
        place()?;
        folders().take(1 + missing.len()).try_for_each(sync_folder)
    }
}

#[async_trait(?Send)]
impl<R: Runtime> Store for FolderStore<R> {
    async fn read(&self, key: &str) -> io::Result<Option<Record>> {
        // Even an exit before the store is detached cannot empty the real file.
        let file = detached(self.app.store_builder(self.path(key)).serialize(|_| Err("opened for reading".into())))?;
        Ok(unless_missing(file.reload().map_err(into_io))?.map(|()| file.entries().into_iter().collect()))
    }

    async fn write(&self, key: &str, record: Record) -> io::Result<()> {
        let path = self.path(key);
        let fill = |temporary: &Path| {
            // As defaults, since `set` would broadcast each value to the page.
            let file = detached(self.app.store_builder(temporary).defaults(record.into_iter().collect()))?;
            file.save().map_err(into_io)?;
            File::options().write(true).open(temporary)?.sync_all()
        };
        self.place_durably(&path, || replace(&path, fill))
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        replace(&self.path(to), |temporary| fs::copy(self.path(from), temporary).map(drop))
    }

    async fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let path = self.path(to);
        self.place_durably(&path, || fs::rename(self.path(from), &path))
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        let path = self.path(key);
        let file = unless_missing(fs::remove_file(&path))?;
        let folder = unless_missing(fs::remove_dir_all(self.folder.join(key)))?;
        path.parent().filter(|_| file.or(folder).is_some()).map_or(Ok(()), sync_folder)
    }

    async fn list(&self, key: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.folder.join(key)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().trim_end_matches(EXTENSION).to_owned())).collect()
    }
}

/// The plugin saves every store that it knows of on exit, so it must forget this one at once.
fn detached<R: Runtime>(builder: StoreBuilder<R>) -> io::Result<Arc<tauri_plugin_store::Store<R>>> {
    let store = builder.create_new().disable_auto_save().build().map_err(into_io)?;
    store.close_resource();
    Ok(store)
}

fn into_io(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        tauri_plugin_store::Error::Deserialize(error) => io::Error::new(ErrorKind::InvalidData, error),
        other => io::Error::other(other),
    }
}

/// Fills a temporary file and renames it into place.
fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let temporary = path.with_extension("tmp");
    fill(&temporary)?;
    fs::rename(temporary, path)
}

/// Treats "no such file" as success with nothing.
fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn create_folder(folder: &Path, is_private: bool) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    }
    builder.recursive(true).create(folder)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file.
    if cfg!(windows) { Ok(()) } else { File::open(folder)?.sync_all() }
}

#[cfg(desktop)]
fn lock_folder(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    file.try_lock()?;
    Ok(file)
}
