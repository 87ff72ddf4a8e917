use std::fs;
use std::path::Path;
use std::process::Command;

use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;

use super::postgres;

/// An empty database of either kind.
pub struct Database {
    /// The working folder of its servers.
    pub folder: TempDir,
    postgres_url: Option<String>,
}

impl Database {
    /// The file that a server makes when it is told nothing.
    pub fn sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), postgres_url: None }
    }

    pub fn postgres() -> Self {
        let name = format!("luzhanqi_{}", rand::random::<u64>());
        execute(&postgres::url("postgres"), &format!("CREATE DATABASE {name}"));
        Self { postgres_url: Some(postgres::url(&name)), ..Self::sqlite() }
    }

    /// Fills the database from a release's folder of fixtures.
    #[allow(dead_code, reason = "the benchmark shares this file")]
    pub fn restore(&self, fixtures: &Path) {
        match self.postgres_url {
            Some(_) => self.execute(&fs::read_to_string(fixtures.join("server.postgres.sql")).unwrap()),
            None => drop(fs::copy(fixtures.join("server.sqlite"), self.folder.path().join("luzhanqi.db")).unwrap()),
        }
    }

    /// `luzhanqi-server`, pointed at this database.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_luzhanqi-server"));
        command.current_dir(&self.folder).env_remove("LUZHANQI_DATABASE");
        command.args(self.postgres_url.iter().flat_map(|url| ["--database", url]));
        command
    }

    pub fn execute(&self, sql: &str) {
        execute(&self.url(), sql);
    }

    pub fn number(&self, sql: &str) -> i64 {
        connected(&self.url(), async |connection| sqlx::query_scalar(sql).fetch_one(connection).await)
    }

    fn url(&self) -> String {
        self.postgres_url.clone().unwrap_or_else(|| format!("sqlite://{}/luzhanqi.db", self.folder.path().display()))
    }
}

fn execute(url: &str, sql: &str) {
    connected(url, async |connection| connection.execute(sql).await);
}

fn connected<T>(url: &str, work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>) -> T {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let result = work(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        result
    })
}
