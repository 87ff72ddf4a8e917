//! A record that is rewritten as it changes, with a spare copy beside it.

use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::Records;
use super::envelope::{Contents, Stored};
use super::salvage::salvage;
use crate::error::{CommandError, Result};
use crate::model::Recovery;

/// Reads as its value. Borrowing that mutably marks it to be stored.
pub struct Mirrored<T> {
    value: T,
    is_stored: bool,
    records: Arc<Records>,
    main: Slot,
    spare: Slot,
}

struct Slot {
    key: String,
    /// What it holds is set aside before it is written to.
    is_condemned: bool,
}

/// How a record was found.
#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Absent,
    Sound,
    SpareDamaged,
    OnlySpareSound,
    /// A checksum holds, but part of the data makes no sense.
    PartlySound,
    /// No checksum holds, so any number in it may be wrong.
    Unverified,
}

impl Condition {
    pub fn recovery(self) -> Option<Recovery> {
        match self {
            Self::Absent | Self::Sound => None,
            Self::SpareDamaged | Self::OnlySpareSound => Some(Recovery::Restored),
            Self::PartlySound => Some(Recovery::Repaired),
            Self::Unverified => Some(Recovery::Rebuilt),
        }
    }
}

/// What one of the two keys holds.
struct Found<T> {
    exists: bool,
    contents: Option<Contents>,
    whole: Option<T>,
}

impl<T: Stored> Found<T> {
    const DAMAGED: Self = Self { exists: true, contents: None, whole: None };

    async fn at(records: &Records, key: &str) -> Result<Self> {
        match records.contents::<T>(key).await {
            Ok(contents) => {
                Ok(Self { exists: contents.is_some(), whole: contents.as_ref().and_then(Contents::whole), contents })
            }
            Err(CommandError::DamagedFile) => Ok(Self::DAMAGED),
            Err(error) => Err(error),
        }
    }

    fn is_faulty(&self) -> bool {
        self.exists && self.whole.is_none()
    }

    fn is_verified(&self) -> bool {
        self.contents.as_ref().is_some_and(|contents| contents.is_verified)
    }
}

fn condition_of<T: Stored>(main: &Found<T>, spare: &Found<T>) -> Condition {
    if main.whole.is_some() {
        if spare.is_faulty() { Condition::SpareDamaged } else { Condition::Sound }
    } else if spare.whole.is_some() {
        Condition::OnlySpareSound
    } else if main.is_verified() || spare.is_verified() {
        Condition::PartlySound
    } else if main.exists || spare.exists {
        Condition::Unverified
    } else {
        Condition::Absent
    }
}

impl<T: Stored + Default> Mirrored<T> {
    /// Changes nothing in the store. Fails if the copy that matters cannot be read or is from a newer version.
    pub async fn load(records: &Arc<Records>, [main_key, spare_key]: [String; 2]) -> Result<(Self, Condition)> {
        let main = Found::<T>::at(records, &main_key).await?;
        let spare = match Found::at(records, &spare_key).await {
            Err(_) if main.is_verified() => Found::DAMAGED,
            spare => spare?,
        };
        let condition = condition_of(&main, &spare);
        let is_current = main.contents.as_ref().is_some_and(|contents| !contents.was_migrated);
        let is_stored = condition == Condition::Sound && is_current && spare.exists;
        let main_slot = Slot { key: main_key, is_condemned: main.is_faulty() };
        let spare_slot = Slot { key: spare_key, is_condemned: spare.is_faulty() };

        let value = main.whole.unwrap_or_else(|| {
            let copies = [&spare.contents, &main.contents].into_iter().flatten();
            let trusted = copies.filter(|copy| copy.is_verified || condition == Condition::Unverified);
            salvage(trusted.map(|copy| &copy.data))
        });
        Ok((Self { value, is_stored, records: records.clone(), main: main_slot, spare: spare_slot }, condition))
    }

    /// Has what is stored now set aside, not overwritten, when this is next stored.
    pub fn condemn(&mut self) {
        self.main.is_condemned = true;
        self.is_stored = false;
    }

    /// The spare needs no sync: it is only read when the record, which had one, is damaged later.
    pub async fn store(&mut self) -> io::Result<()> {
        if !self.is_stored {
            self.main.clear(&self.records).await?;
            self.records.write(&self.main.key, &self.value).await?;
            self.spare.clear(&self.records).await?;
            self.records.store.copy(&self.main.key, &self.spare.key).await?;
            self.is_stored = true;
        }
        Ok(())
    }
}

impl Slot {
    async fn clear(&mut self, records: &Records) -> io::Result<()> {
        if self.is_condemned {
            records.set_aside(&self.key).await?;
            self.is_condemned = false;
        }
        Ok(())
    }
}

impl<T> Deref for Mirrored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Mirrored<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.is_stored = false;
        &mut self.value
    }
}
