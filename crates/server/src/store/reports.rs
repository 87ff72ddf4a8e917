//! Reported names. Who reported them is not kept.

use sqlx::{query, query_as};

use super::{AccountId, Store};

impl Store {
    pub async fn report(&self, account: AccountId) -> sqlx::Result<()> {
        let upsert = query(
            "INSERT INTO reports (account, times) SELECT id, 1 FROM accounts WHERE id = $1
             ON CONFLICT (account) DO UPDATE SET times = reports.times + 1",
        );
        self.write_once(upsert.bind(account)).await.map(drop)
    }

    /// How often each name was reported, the most reported first.
    pub async fn reports(&self) -> sqlx::Result<Vec<(i64, String)>> {
        let select =
            query_as("SELECT times, name FROM reports JOIN accounts ON id = account ORDER BY times DESC, name");
        select.fetch_all(&self.readers).await
    }

    pub async fn dismiss_reports(&self, account: AccountId) -> sqlx::Result<()> {
        self.write_once(query("DELETE FROM reports WHERE account = $1").bind(account)).await.map(drop)
    }
}
