use crate::backend::Backend;
use crate::error::Result;
use crate::model::Setting;
use crate::views::View;

impl Backend {
    pub fn view(&self) -> Result<View> {
        self.with_state(|state| Ok(state.view()))
    }

    pub fn retry_save(&self) -> Result<View> {
        self.change(|_| Ok(()))
    }

    pub fn dismiss_recovery(&self) -> Result<View> {
        self.change(|state| {
            state.save.recovery = None;
            Ok(())
        })
    }

    /// An empty address goes back to the default.
    pub fn set_server(&self, address: String) -> Result<View> {
        let server = Some(address.trim()).filter(|address| !address.is_empty()).map(str::parse).transpose()?;
        self.change(|state| {
            state.save.server = server;
            Ok(())
        })
    }

    pub fn change_setting(&self, setting: Setting) -> Result<View> {
        self.change(|state| {
            state.save.settings.apply(setting);
            Ok(())
        })
    }
}
