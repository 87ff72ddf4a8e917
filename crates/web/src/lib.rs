//! The app's host in a browser. One worker runs the [`Core`], and others [`think`]. The browser's own interfaces are
//! called from `ui/hosts/web`.
#![cfg(target_arch = "wasm32")]

mod browser;
mod host;
mod store;

use std::sync::atomic::AtomicBool;

use js_sys::Function;
use luzhanqi_app::{Backend, CommandError, Question};
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::host::WebHost;

#[wasm_bindgen]
pub struct Core(Backend);

#[wasm_bindgen]
impl Core {
    /// `origin` is the address of the leaderboard server that served the app, if one did.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser, origin: Option<String>) -> Self {
        let server = origin.as_deref().or(option_env!("LUZHANQI_SERVER")).and_then(|address| address.parse().ok());
        Self(Backend::new(WebHost { browser, server }))
    }

    /// Takes JSON, and answers or throws JSON.
    pub async fn dispatch(&self, command: String, parameters: String) -> Result<String, String> {
        let reply = match serde_json::from_str(&parameters) {
            Ok(parameters) => self.0.dispatch(&command, &parameters).await,
            Err(error) => Err(CommandError::Malformed { detail: error.to_string() }),
        };
        reply.map_err(|error| serde_json::json!(error).to_string())
    }
}

/// Nothing stops this but the end of its worker. The question and the findings are JSON.
#[wasm_bindgen]
pub fn think(question: &str, on_finding: &Function) -> Result<(), JsError> {
    let question: Question = serde_json::from_str(question)?;
    question.think(1, &AtomicBool::new(false), &|finding| {
        on_finding.call1(&JsValue::NULL, &serde_json::json!(finding).to_string().into()).unwrap_throw();
    });
    Ok(())
}

/// The engine's fixed benchmark.
#[wasm_bindgen]
pub fn signature() -> f64 {
    luzhanqi_engine::signature() as f64
}
