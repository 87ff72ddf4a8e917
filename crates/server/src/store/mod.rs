//! The database. Every statement is written once, in the SQL that SQLite and PostgreSQL share.

mod accounts;
mod location;
mod queue;
mod reports;
mod standings;
mod verdicts;

use std::time::Duration;

use anyhow::Context;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction, query};
use tokio::time::timeout;

pub use self::accounts::{Account, AccountId};
pub use self::location::Location;
pub use self::queue::{LEASE, Queued};
pub use self::standings::{Board, Entrant, Rise};
use crate::clock::{self, DAY};

const READERS: u32 = 8;
const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(5);
const TEST_WHEN_IDLE_FOR: Duration = Duration::from_millis(500);
/// Also for expired tokens, so that a clock that is wrong for a while signs nobody out for good.
const KEPT_FOR: i64 = 30 * DAY;

pub struct Store {
    readers: AnyPool,
    /// Apart from the readers, so that writes waiting for their turn never hold up a read.
    writer: AnyPool,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let (url, settings) = (location.url()?, location.connection_settings());
        // Not from a pool, which retries until it times out and then hides the cause.
        let connect = async {
            let connecting = timeout(WAIT_FOR_CONNECTION, AnyConnection::connect(&url));
            let mut connection = connecting.await.context("it does not answer")??;
            connection.execute(settings).await?;
            anyhow::Ok(connection)
        };
        let mut connection = connect.await.with_context(|| format!("cannot open {location}"))?;
        // sqlx records which migrations have run, and refuses a database from a newer version.
        let migrated = sqlx::migrate!().run(&mut connection).await;
        migrated.with_context(|| format!("cannot bring {location} to this version's schema"))?;
        connection.close().await?;

        let pool = |connections| pool_options(settings).max_connections(connections).connect_lazy(&url);
        let store = Self { readers: pool(READERS)?, writer: pool(1)? };
        store.fill_in_looks().await?;
        Ok(store)
    }

    pub async fn ping(&self) -> sqlx::Result<()> {
        query("SELECT taken FROM write_turn").fetch_one(&self.readers).await.map(drop)
    }

    /// A transaction that no other write overlaps, on this server or any other.
    async fn write(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let mut transaction = self.writer.begin().await?;
        query("UPDATE write_turn SET taken = 0").execute(&mut *transaction).await?;
        Ok(transaction)
    }

    /// Runs one statement in a transaction of its own, and returns how many rows it changed.
    async fn write_once<'q>(&self, statement: impl sqlx::Execute<'q, Any> + 'q) -> sqlx::Result<u64> {
        let mut transaction = self.write().await?;
        let changed = transaction.execute(statement).await?.rows_affected();
        transaction.commit().await.map(|()| changed)
    }

    /// Deletes old tokens and rejections, in batches that let other writes in between. Nothing that earns points is
    /// ever deleted by the clock.
    pub async fn delete_outdated(&self) -> sqlx::Result<()> {
        let bound = clock::now() - KEPT_FOR;
        let outdated = [("tokens", "digest", "expires_at"), ("rejections", "account, digest", "received_at")];
        for (table, key, time) in outdated {
            let batch = format!("SELECT {key} FROM {table} WHERE {time} < $1 LIMIT 1000");
            let delete = format!("DELETE FROM {table} WHERE ({key}) IN ({batch})");
            while self.write_once(query(&delete).bind(bound)).await? > 0 {}
        }
        Ok(())
    }
}

fn pool_options(settings: &'static str) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .acquire_timeout(WAIT_FOR_CONNECTION)
        .after_connect(move |connection, _| Box::pin(async move { connection.execute(settings).await.map(drop) }))
        // Under load, testing a connection before every query would double the round trips.
        .test_before_acquire(false)
        .before_acquire(|connection, state| {
            Box::pin(async move { Ok(state.idle_for < TEST_WHEN_IDLE_FOR || connection.ping().await.is_ok()) })
        })
}
