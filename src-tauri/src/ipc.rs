//! Carries the page's commands to the core.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use luzhanqi_app::{Backend, CommandError};
use tauri::ipc::{Invoke, InvokeBody, InvokeError, InvokeResponseBody};
use tauri::{Builder, Context, Manager, Runtime};
use tokio::runtime::Handle;

use crate::host::TauriHost;

/// The first command starts it.
type StartedBackend = OnceLock<Arc<Backend>>;

pub fn context<R: Runtime>() -> Context<R> {
    tauri::generate_context!()
}

/// Adds the plugins and the commands. Data goes to `data_folder`, or else to the system's folder for the app.
pub fn configure<R: Runtime>(builder: Builder<R>, data_folder: Option<PathBuf>) -> Builder<R> {
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init()).on_window_event(|window, event| {
        if let tauri::WindowEvent::Suspended = event {
            suspend(window);
        }
    });

    #[cfg(target_os = "ios")]
    let builder = builder.plugin(crate::insets::leave_to_page());

    builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(StartedBackend::new())
        .invoke_handler(move |invoke| {
            let app = invoke.message.webview_ref().app_handle().clone();
            let start = || Arc::new(Backend::new(TauriHost { app: app.clone(), data_folder: data_folder.clone() }));
            answer(app.state::<StartedBackend>().get_or_init(start).clone(), invoke);
            true
        })
}

/// Stops the engine, as the app goes to the background.
pub fn suspend<R: Runtime>(app: &impl Manager<R>) {
    if let Some(backend) = app.state::<StartedBackend>().get() {
        backend.suspend();
    }
}

/// Commands wait for the disk and search, so none runs on the IPC thread or an async worker. A panic is answered too.
fn answer<R: Runtime>(backend: Arc<Backend>, Invoke { message, resolver, .. }: Invoke<R>) {
    resolver.respond_async_serialized(async move {
        let task = tokio::task::spawn_blocking(move || match message.payload() {
            InvokeBody::Json(arguments) => Handle::current().block_on(backend.dispatch(message.command(), arguments)),
            InvokeBody::Raw(_) => Err(CommandError::Malformed { detail: "arguments must be JSON".into() }),
        });
        let reply = task.await.unwrap_or_else(|panic| Err(CommandError::Internal { detail: panic.to_string() }));
        reply.map(InvokeResponseBody::Json).map_err(InvokeError::from)
    });
}
