//! Where the database is, and all that differs between the two kinds.

use std::fs::OpenOptions;
use std::path::{self, PathBuf};
use std::str::FromStr;
use std::{convert, fmt};

use anyhow::{Context, anyhow, ensure};
use url::Url;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    /// An address that may hold a password, and so is never shown.
    Remote(String),
}

impl Location {
    pub fn create_if_missing(&self) -> anyhow::Result<()> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        // Closed to other users, as it holds password hashes. SQLite gives its side files the same mode.
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(path).map(drop).with_context(|| format!("cannot create {self}"))
    }

    pub(super) fn url(&self) -> anyhow::Result<String> {
        match self {
            Self::Sqlite(path) => {
                ensure!(path.exists(), "{self} does not exist: name the server's database with --database");
                let file = Url::from_file_path(path::absolute(path)?).map_err(|()| anyhow!("cannot open {self}"))?;
                Ok(format!("sqlite://{}", file.path()))
            }
            Self::Remote(url) => {
                let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
                ensure!(is_postgres, "--database takes the path of a SQLite file, or a postgres:// address");
                Ok(url.clone())
            }
        }
    }

    pub(super) fn connection_settings(&self) -> &'static str {
        match self {
            Self::Sqlite(_) => "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
            // A server that hangs in the middle of a write must not hold up the others.
            Self::Remote(_) => "SET idle_in_transaction_session_timeout = '10s'",
        }
    }
}

impl FromStr for Location {
    /// The command line would echo a refused value, password and all.
    type Err = convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(if text.contains("://") { Self::Remote(text.to_owned()) } else { Self::Sqlite(text.into()) })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Remote(_) => f.write_str("the PostgreSQL database"),
        }
    }
}
