//! The real app without a window, for the preview, the tests and the benchmark. No shipped build includes it.

use std::path::Path;

use serde_json::Value;
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};

#[derive(Clone)]
pub struct Headless(pub WebviewWindow<MockRuntime>);

impl Headless {
    pub fn launch(data_folder: &Path) -> Self {
        let app = luzhanqi_tauri::configure(mock_builder(), Some(data_folder.into()))
            .build(luzhanqi_tauri::context())
            .expect("the app's configuration is valid");
        Self(WebviewWindowBuilder::new(&app, "main", Default::default()).build().expect("a mock window"))
    }

    /// Goes through Tauri's IPC and capability checks, as the page does.
    pub fn invoke(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: origin.parse().expect("a URL"),
            body: InvokeBody::Json(arguments),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.0, request).map(|body| body.deserialize().expect("commands answer in JSON"))
    }
}
