use std::io::{self, ErrorKind};

use async_trait::async_trait;
use js_sys::Array;
use luzhanqi_app::host::{Record, Store};
use serde_json::Value;
use wasm_bindgen::JsCast;

use crate::browser::{Records, failure};

/// Records as JSON text in IndexedDB.
pub struct WebStore(pub Records);

#[async_trait(?Send)]
impl Store for WebStore {
    async fn read(&self, key: &str) -> io::Result<Option<Record>> {
        let text = self.0.read(key).await.map_err(failure)?.as_string();
        let record = text.map(|text| serde_json::from_str(&text)).transpose();
        record.map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    async fn write(&self, key: &str, record: Record) -> io::Result<()> {
        self.write_all(vec![(key.to_owned(), record)]).await
    }

    async fn write_all(&self, records: Vec<(String, Record)>) -> io::Result<()> {
        let (keys, texts) = records.into_iter().map(|(key, record)| (key, Value::from(record).to_string())).unzip();
        self.0.write(keys, texts).await.map_err(failure)
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.copy(from, to).await.map_err(failure)
    }

    async fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to).await.map_err(failure)
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        self.0.remove(key).await.map_err(failure)
    }

    async fn list(&self, key: &str) -> io::Result<Vec<String>> {
        let names: Array = self.0.list(key).await.map_err(failure)?.unchecked_into();
        Ok(names.iter().filter_map(|name| name.as_string()).collect())
    }
}
