use crate::backend::Backend;
use crate::error::Result;
use crate::model::Setting;
use crate::views::View;

impl Backend {
    pub(crate) async fn change_setting(&self, setting: Setting) -> Result<View> {
        self.change(async |state| {
            state.device.settings.apply(setting);
            Ok(())
        })
        .await
    }

    /// An empty address goes back to the default.
    pub(crate) async fn set_server(&self, address: String) -> Result<View> {
        let server = Some(address.trim()).filter(|address| !address.is_empty()).map(str::parse).transpose()?;
        self.change(async |state| {
            state.device.server = server;
            Ok(())
        })
        .await
    }
}
