//! A win leaves the queue, gets its verdict and earns its points in one transaction.

use luzhanqi_online::{BestResult, Rejection, Verdict};
use sqlx::{AnyConnection, AnyExecutor, query, query_scalar};

use super::{AccountId, Board, Queued, Rise, Store, Submission, standings};
use crate::check::Identity;

impl Store {
    /// `None` for a win that was never queued.
    pub async fn verdict(&self, submission: &Submission) -> anyhow::Result<Option<Verdict>> {
        verdict(&self.readers, submission).await
    }

    /// Counts a genuine win, unless its game has been counted before.
    pub async fn count(&self, queued: &Queued, identity: &Identity, result: BestResult) -> anyhow::Result<Vec<Rise>> {
        let mut rises = Vec::new();
        let mut transaction = self.write().await?;
        if !dequeue(&mut transaction, queued).await? {
            return Ok(rises);
        }
        let select = query_scalar("SELECT account FROM wins WHERE play_key = $1 OR opponent_key = $2");
        let select = select.bind(&identity.play_key).bind(&identity.opponent_key);
        match select.fetch_optional(&mut *transaction).await? as Option<AccountId> {
            Some(owner) => {
                let reason = if owner == queued.account { Rejection::Repeated } else { Rejection::CountedForAnother };
                record_rejection(&mut transaction, queued, reason).await?;
            }
            None => {
                record_win(&mut transaction, queued, identity).await?;
                for board in [Board::ALL_TIME, Board::week_of(queued.received_at)] {
                    rises.push(standings::award(&mut transaction, queued.account, board, result).await?);
                }
            }
        }
        transaction.commit().await?;
        Ok(rises)
    }

    pub async fn reject(&self, queued: &Queued, reason: Rejection) -> anyhow::Result<()> {
        let mut transaction = self.write().await?;
        if dequeue(&mut transaction, queued).await? {
            record_rejection(&mut transaction, queued, reason).await?;
        }
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn verdict(
    database: impl AnyExecutor<'_>,
    submission: &Submission,
) -> anyhow::Result<Option<Verdict>> {
    // One statement, so that a win is not missed on its way from one table to the next.
    let select = query_scalar(
        "SELECT 'pending' FROM queue WHERE account = $1 AND digest = $2
         UNION ALL SELECT 'counted' FROM wins WHERE account = $1 AND digest = $2
         UNION ALL SELECT reason FROM rejections WHERE account = $1 AND digest = $2",
    );
    let found: Option<String> =
        select.bind(submission.account).bind(&submission.digest).fetch_optional(database).await?;
    Ok(match found.as_deref() {
        None => None,
        Some("pending") => Some(Verdict::Pending),
        Some("counted") => Some(Verdict::Counted),
        Some(reason) => Some(Verdict::Rejected(serde_json::from_str(reason)?)),
    })
}

/// False if another checker was faster, or the account has been deleted.
async fn dequeue(database: &mut AnyConnection, queued: &Queued) -> sqlx::Result<bool> {
    let delete =
        query("DELETE FROM queue WHERE account = $1 AND digest = $2").bind(queued.account).bind(&queued.digest);
    Ok(delete.execute(database).await?.rows_affected() > 0)
}

async fn record_win(database: &mut AnyConnection, queued: &Queued, identity: &Identity) -> sqlx::Result<()> {
    let insert = query(
        "INSERT INTO wins (account, digest, record, received_at, play_key, opponent_key)
         VALUES ($1, $2, $3, $4, $5, $6)",
    );
    let insert = insert.bind(queued.account).bind(&queued.digest).bind(&queued.record).bind(queued.received_at);
    insert.bind(&identity.play_key).bind(&identity.opponent_key).execute(database).await.map(drop)
}

async fn record_rejection(database: &mut AnyConnection, queued: &Queued, reason: Rejection) -> anyhow::Result<()> {
    let insert = query("INSERT INTO rejections (account, digest, received_at, reason) VALUES ($1, $2, $3, $4)");
    let insert = insert.bind(queued.account).bind(&queued.digest).bind(queued.received_at);
    insert.bind(serde_json::to_string(&reason)?).execute(database).await?;
    Ok(())
}
