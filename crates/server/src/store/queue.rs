//! Wins that wait to be checked.

use std::time::Duration;

use luzhanqi_engine::VERSION;
use luzhanqi_online::{Verdict, Win};
use sqlx::{query, query_as};

use super::verdicts::verdict;
use super::{AccountId, Store};
use crate::clock;
use crate::digest::digest;

const CAPACITY: i64 = 10_000;
const CAPACITY_PER_ACCOUNT: i64 = 50;

/// How long after its checker died a win is taken up again.
pub const LEASE: Duration = Duration::from_secs(6);

/// A win as one account sent it. However its JSON was laid out, the same win has the same digest.
pub struct Submission {
    pub(super) account: AccountId,
    pub(super) digest: String,
    record: String,
}

impl Submission {
    pub fn new(account: AccountId, win: &Win) -> serde_json::Result<Self> {
        serde_json::to_string(win).map(|record| Self { account, digest: digest(&record), record })
    }
}

pub struct Queued {
    pub(super) account: AccountId,
    pub(super) digest: String,
    pub(super) received_at: i64,
    pub record: String,
}

impl Store {
    /// Queues a win unless it already has a verdict. `None` if the queue, or the account's share of it, is full.
    pub async fn enqueue(&self, submission: &Submission) -> anyhow::Result<Option<Verdict>> {
        let mut transaction = self.write().await?;
        if let Some(known) = verdict(&mut *transaction, submission).await? {
            return Ok(Some(known));
        }
        let insert = query(
            "INSERT INTO queue (account, digest, record, engine_version, received_at, due_at)
             SELECT $1, $2, $3, $4, $5, $5
             WHERE (SELECT COUNT(*) FROM queue) < $6 AND (SELECT COUNT(*) FROM queue WHERE account = $1) < $7",
        );
        let insert = insert.bind(submission.account).bind(&submission.digest).bind(&submission.record);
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
                "SELECT account, digest, received_at, record FROM queue WHERE due_at <= $1 AND engine_version <= $2
                 ORDER BY due_at LIMIT 1",
            );
            let next = select.bind(clock::now()).bind(i64::from(VERSION)).fetch_optional(&self.readers).await?;
            let Some((account, digest, received_at, record)) = next else { return Ok(None) };
            let queued = Queued { account, digest, received_at, record };
            if self.lease(&queued, clock::now()).await? {
                return Ok(Some(queued));
            }
        }
    }

    pub async fn extend_lease(&self, queued: &Queued) -> sqlx::Result<()> {
        self.lease(queued, i64::MAX).await.map(drop)
    }

    async fn lease(&self, queued: &Queued, if_due_by: i64) -> sqlx::Result<bool> {
        let update = query("UPDATE queue SET due_at = $1 WHERE account = $2 AND digest = $3 AND due_at <= $4");
        let update = update.bind(clock::now() + LEASE.as_secs().cast_signed());
        Ok(self.write_once(update.bind(queued.account).bind(&queued.digest).bind(if_due_by)).await? > 0)
    }
}
