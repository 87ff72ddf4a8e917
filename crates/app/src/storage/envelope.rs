//! A record is its data with a version and a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{CommandError, Result};
use crate::host::Record;

pub type Migration = fn(&mut Value);

pub trait Stored: Serialize + DeserializeOwned {
    /// The first turns version 1 into version 2, and so on.
    const MIGRATIONS: &[Migration] = &[];
}

/// A record's data in the current version.
pub struct Contents {
    pub data: Value,
    /// A changed digit is still valid JSON, so only the checksum shows it.
    pub is_verified: bool,
    pub was_migrated: bool,
}

impl Contents {
    pub fn whole<T: Stored>(&self) -> Option<T> {
        T::deserialize(&self.data).ok().filter(|_| self.is_verified)
    }
}

pub fn seal<T: Stored>(value: &T) -> Record {
    let mut data = serde_json::to_value(value).expect("records are plain data");
    Record::from_iter([
        ("version".into(), (1 + T::MIGRATIONS.len()).into()),
        ("checksum".into(), checksum(&mut data).into()),
        ("data".into(), data),
    ])
}

pub fn unseal<T: Stored>(mut record: Record) -> Result<Contents> {
    let version = record.get("version").and_then(Value::as_u64);
    let applied = version.and_then(|version| version.checked_sub(1)).ok_or(CommandError::DamagedFile)?;
    let due = usize::try_from(applied).ok().and_then(|applied| T::MIGRATIONS.get(applied..));
    let due = due.ok_or(CommandError::NewerFile)?;

    let mut data = record.remove("data").unwrap_or_default();
    let is_verified = record.get("checksum") == Some(&checksum(&mut data).into());
    due.iter().for_each(|migrate| migrate(&mut data));
    Ok(Contents { data, is_verified, was_migrated: !due.is_empty() })
}

fn checksum(data: &mut Value) -> u32 {
    data.sort_all_objects();
    crc32fast::hash(&serde_json::to_vec(data).expect("a value is JSON"))
}
