//! The view, and what it says of the store's health.

use crate::backend::Backend;
use crate::error::Result;
use crate::views::View;

impl Backend {
    pub(crate) async fn view(&self) -> Result<View> {
        Ok(View::of(&*self.state().await?))
    }

    pub(crate) async fn retry_save(&self) -> Result<View> {
        self.change(async |_| Ok(())).await
    }

    pub(crate) async fn dismiss_recovery(&self) -> Result<View> {
        self.change(async |state| {
            state.device.recovery = None;
            Ok(())
        })
        .await
    }
}
