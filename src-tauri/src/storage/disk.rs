//! Versioned, checksummed files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{CommandError, Result};
use crate::platform::{Entries, Platform};

const FORMAT_VERSION: u64 = 1;

pub struct Disk {
    platform: Arc<dyn Platform>,
    pub folder: PathBuf,
    /// Keeps a second copy of the app away from these files. A phone runs only one.
    #[cfg(desktop)]
    _lock: File,
}

impl Disk {
    pub fn open(platform: Arc<dyn Platform>) -> Result<Self> {
        let folder = platform.data_folder()?;
        fs::create_dir_all(&folder)?;
        Ok(Self {
            #[cfg(desktop)]
            _lock: lock_folder(&folder)?,
            platform,
            folder,
        })
    }

    /// `None` only if there is no such file.
    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<Option<T>> {
        let mut entries = match self.platform.read_store(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) if error.kind() == ErrorKind::InvalidData => return Err(CommandError::DamagedFile),
            entries => entries?,
        };
        match entries.get("version").and_then(Value::as_u64) {
            Some(FORMAT_VERSION) => {}
            Some(version) if version > FORMAT_VERSION => return Err(CommandError::NewerFile),
            _ => return Err(CommandError::DamagedFile),
        }
        let mut data = entries.remove("data").unwrap_or_default();
        if entries.get("checksum") != Some(&checksum(&mut data)?.into()) {
            return Err(CommandError::DamagedFile);
        }
        serde_json::from_value(data).map(Some).map_err(|_| CommandError::DamagedFile)
    }

    /// Once this returns, the file survives a power cut.
    pub fn write(&self, path: &Path, data: &impl Serialize) -> io::Result<()> {
        let mut data = serde_json::to_value(data)?;
        let entries = Entries::from([
            ("version".into(), FORMAT_VERSION.into()),
            ("checksum".into(), checksum(&mut data)?.into()),
            ("data".into(), data),
        ]);
        // The file's folder lists a new entry, and so does the parent of each folder that is created for it.
        let changed_folders = 1 + path.ancestors().skip(1).take_while(|folder| !folder.exists()).count();
        replace(path, |temporary| {
            self.platform.write_store(temporary, entries)?;
            File::options().write(true).open(temporary)?.sync_all()
        })?;
        path.ancestors().skip(1).take(changed_folders).try_for_each(sync_folder)
    }
}

/// Fills a temporary file and renames it into place.
pub fn replace(path: &Path, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let temporary = path.with_extension("tmp");
    fill(&temporary)?;
    fs::rename(temporary, path)
}

/// Renames a damaged file to the first free name like `save.damaged-1.json`.
pub fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.json")));
    fs::rename(path, names.find(|name| !name.exists()).unwrap_or_default())
}

/// Treats "no such file" as success with nothing.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// For files that can be made again.
pub fn unless_damaged<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    match result {
        Err(CommandError::DamagedFile) => Ok(None),
        result => result,
    }
}

pub fn remove_if_present(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

/// A changed digit is still valid JSON, so only a checksum shows it.
fn checksum(data: &mut Value) -> io::Result<u32> {
    data.sort_all_objects();
    Ok(crc32fast::hash(&serde_json::to_vec(data)?))
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file.
    if cfg!(windows) { Ok(()) } else { File::open(folder)?.sync_all() }
}

#[cfg(desktop)]
fn lock_folder(folder: &Path) -> Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(fs::TryLockError::WouldBlock) => Err(CommandError::AlreadyOpen),
        Err(fs::TryLockError::Error(error)) => Err(error.into()),
    }
}
