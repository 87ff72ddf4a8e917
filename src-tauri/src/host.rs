use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use async_trait::async_trait;
use luzhanqi_app::host::{CancellationToken, OnFinding, Store};
use luzhanqi_app::{Host, Question};
use luzhanqi_online::client::{Request, Response, blocking};
use luzhanqi_online::{OnlineError, ServerAddress};
use tauri::{AppHandle, Manager, Runtime};
use tokio::task::spawn_blocking;

use crate::store::FolderStore;
use crate::{files, searchers};

/// Each command has a thread of its own, so only what a command does side by side needs another.
pub struct TauriHost<R: Runtime> {
    pub app: AppHandle<R>,
    pub data_folder: Option<PathBuf>,
}

#[async_trait(?Send)]
impl<R: Runtime> Host for TauriHost<R> {
    async fn open_store(&self) -> io::Result<Box<dyn Store>> {
        let folder = match &self.data_folder {
            Some(folder) => folder.clone(),
            None => self.app.path().app_data_dir().map_err(io::Error::other)?,
        };
        Ok(Box::new(FolderStore::open(self.app.clone(), folder)?))
    }

    async fn think(&self, question: Question, stop: CancellationToken, on_finding: OnFinding) -> io::Result<()> {
        let flag = Arc::new(AtomicBool::new(false));
        let mut search = spawn_blocking({
            let flag = flag.clone();
            move || searchers::think(&question, &flag, &on_finding)
        });
        let ended = match stop.run_until_cancelled(&mut search).await {
            Some(ended) => ended,
            None => {
                flag.store(true, Ordering::Relaxed);
                search.await
            }
        };
        Ok(ended?)
    }

    async fn fetch(&self, request: Request) -> Result<Response, OnlineError> {
        spawn_blocking(|| blocking::fetch(request)).await.unwrap_or(Err(OnlineError::Unreachable))
    }

    fn default_server(&self) -> Option<ServerAddress> {
        option_env!("LUZHANQI_SERVER")?.parse().ok()
    }

    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
    }

    async fn offer_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        files::offer(&self.app, name, bytes)
    }
}
