//! Wins that wait to be checked.

use std::time::Duration;

use luzhanqi_engine::VERSION;
use luzhanqi_online::{Verdict, Win};
use sqlx::{query, query_as};

use super::verdicts::verdicts;
use super::{AccountId, Store};
use crate::clock;

const CAPACITY: i64 = 10_000;
const CAPACITY_PER_ACCOUNT: i64 = 50;

/// How long after its checker died a win is taken up again.
pub const LEASE: Duration = Duration::from_secs(6);
/// A win that is due later than this many seconds from now was timed by a wrong clock.
const LONGEST_WAIT: i64 = 60;

pub struct Queued {
    pub(super) account: AccountId,
    pub(super) digest: String,
    pub(super) received_at: i64,
    pub record: String,
}

impl Store {
    /// Queues a win unless it already has a verdict. `None` if the queue, or the account's share of it, is full.
    pub async fn enqueue(&self, account: AccountId, win: &Win) -> anyhow::Result<Option<Verdict>> {
        let digest = win.digest();
        let mut transaction = self.write().await?;
        if let Some(&known) = verdicts(&mut *transaction, account, &[digest]).await?.get(&digest) {
            return Ok(Some(known));
        }
        let insert = query(
            "INSERT INTO queue (account, digest, record, engine_version, received_at, due_at)
             SELECT $1, $2, $3, $4, $5, $5
             WHERE (SELECT COUNT(*) FROM queue) < $6 AND (SELECT COUNT(*) FROM queue WHERE account = $1) < $7",
        );
        let insert = insert.bind(account).bind(hex::encode(digest.0)).bind(serde_json::to_string(win)?);
        let insert = insert.bind(i64::from(VERSION)).bind(clock::now()).bind(CAPACITY).bind(CAPACITY_PER_ACCOUNT);
        let queued = insert.execute(&mut *transaction).await?.rows_affected() > 0;
        transaction.commit().await?;
        Ok(queued.then_some(Verdict::Pending))
    }

    /// Takes the win that has waited longest, if no other checker holds it. While servers are being upgraded, the wins
    /// of a newer engine are left to the newer servers.
    pub async fn lease_next(&self) -> sqlx::Result<Option<Queued>> {
        loop {
            let select = query_as(
                "SELECT account, digest, received_at, record, due_at FROM queue
                 WHERE due_at NOT BETWEEN $1 + 1 AND $1 + $2 AND engine_version <= $3 ORDER BY due_at LIMIT 1",
            );
            let select = select.bind(clock::now()).bind(LONGEST_WAIT).bind(i64::from(VERSION));
            let next = select.fetch_optional(&self.readers).await?;
            let Some((account, digest, received_at, record, due_at)) = next else { return Ok(None) };
            let queued = Queued { account, digest, received_at, record };
            if self.lease(&queued, Some(due_at)).await? {
                return Ok(Some(queued));
            }
        }
    }

    pub async fn extend_lease(&self, queued: &Queued) -> sqlx::Result<()> {
        self.lease(queued, None).await.map(drop)
    }

    async fn lease(&self, queued: &Queued, if_still_due_at: Option<i64>) -> sqlx::Result<bool> {
        let update =
            query("UPDATE queue SET due_at = $1 WHERE account = $2 AND digest = $3 AND due_at = COALESCE($4, due_at)");
        let update = update.bind(clock::now() + LEASE.as_secs().cast_signed());
        Ok(self.write_once(update.bind(queued.account).bind(&queued.digest).bind(if_still_due_at)).await? > 0)
    }
}
