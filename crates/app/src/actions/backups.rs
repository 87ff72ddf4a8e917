use serde::Serialize;
use ts_rs::TS;

use super::sharing::File;
use crate::backend::Backend;
use crate::error::Result;
use crate::state::State;
use crate::storage::backup::{self, Restored};
use crate::views::View;

#[derive(Serialize, TS)]
pub struct Restoration {
    restored: Restored,
    view: View,
}

impl Backend {
    /// The date comes from the page, which knows the time zone.
    pub(crate) async fn back_up(&self, date: String) -> Result<File> {
        let state = self.state().await?;
        Ok(File {
            name: format!("backup-{date}.luzhanqi"),
            bytes: backup::write(&state.device, &state.profiles).await?,
        })
    }

    /// A file that is refused changes nothing. One that fills the store can be restored again, to finish.
    pub(crate) async fn restore(&self, file: File) -> Result<Restoration> {
        let mut state = self.state().await?;
        self.thinking.cancel();
        let State { records, device, profiles, .. } = &mut *state;
        let restored = backup::restore(&file.bytes, records, device, profiles).await;
        state.commit().await;
        Ok(Restoration { restored: restored?, view: View::of(&state) })
    }
}
