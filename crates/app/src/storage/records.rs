//! Typed records in the host's store.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::Mutex;

use super::envelope::{self, Contents, Stored};
use crate::error::{CommandError, Result};
use crate::host::{Record, Store};
use crate::lock;

pub struct Records {
    pub(super) store: Box<dyn Store>,
    /// What [`Self::keep`] could not write yet.
    postponed: Mutex<BTreeMap<String, Record>>,
}

impl Records {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, postponed: Mutex::default() }
    }

    /// `None` only if there is no such record.
    pub(super) async fn contents<T: Stored>(&self, key: &str) -> Result<Option<Contents>> {
        let postponed = lock(&self.postponed).get(key).cloned();
        let record = match postponed {
            Some(record) => Some(record),
            None => self.store.read(key).await.map_err(|error| match error.kind() {
                ErrorKind::InvalidData => CommandError::DamagedFile,
                _ => error.into(),
            })?,
        };
        record.map(envelope::unseal::<T>).transpose()
    }

    /// `None` only if there is no such record.
    pub(super) async fn read<T: Stored>(&self, key: &str) -> Result<Option<T>> {
        let contents = self.contents::<T>(key).await?;
        contents.map(|contents| contents.whole().ok_or(CommandError::DamagedFile)).transpose()
    }

    /// For records that can be made again: one that is damaged or unreadable counts as absent.
    pub(super) async fn read_if_sound<T: Stored>(&self, key: &str) -> Result<Option<T>> {
        match self.read(key).await {
            Err(CommandError::DamagedFile | CommandError::Disk { .. }) => Ok(None),
            result => result,
        }
    }

    /// Once this returns, the record survives a power cut.
    pub(super) async fn write(&self, key: &str, value: &impl Stored) -> io::Result<()> {
        self.store.write(key, envelope::seal(value)).await
    }

    /// Writes a record, or else holds it in memory until it can be, so that a full disk throws no result away.
    pub(super) async fn keep(&self, key: &str, value: &impl Stored) {
        match self.write(key, value).await {
            Ok(()) => lock(&self.postponed).remove(key),
            Err(_) => lock(&self.postponed).insert(key.to_owned(), envelope::seal(value)),
        };
    }

    pub async fn write_postponed(&self) -> io::Result<()> {
        let postponed = lock(&self.postponed).clone();
        for (key, record) in postponed {
            self.store.write(&key, record).await?;
            lock(&self.postponed).remove(&key);
        }
        Ok(())
    }

    /// Removes the record with this key and all those under it.
    pub(super) async fn remove(&self, key: &str) -> io::Result<()> {
        let under = format!("{key}/");
        lock(&self.postponed).retain(|other, _| other != key && !other.starts_with(&under));
        self.store.remove(key).await
    }

    /// Moves a record to the first free key like `save.damaged-1`.
    pub(super) async fn set_aside(&self, key: &str) -> io::Result<()> {
        let (parent, name) = key.rsplit_once('/').unwrap_or(("", key));
        let taken = self.store.list(parent).await?;
        let mut suffixes = (1..).map(|number: u32| format!(".damaged-{number}"));
        let suffix = suffixes.find(|suffix| !taken.contains(&format!("{name}{suffix}"))).unwrap_or_default();
        self.store.rename(key, &format!("{key}{suffix}")).await
    }

    /// The numbers under a key.
    pub(super) async fn numbers(&self, key: &str) -> io::Result<BTreeSet<u32>> {
        Ok(self.store.list(key).await?.iter().filter_map(|name| name.parse().ok()).collect())
    }
}
