//! A win leaves the queue, gets its verdict and earns its points in one transaction.

use std::collections::HashMap;

use hex::FromHex;
use luzhanqi_online::{Rejection, Verdict, Win, WinDigest};
use sqlx::{AnyConnection, AnyExecutor, query, query_as, query_scalar};

use super::{AccountId, Board, Queued, Rise, Store, standings};
use crate::identity::Identity;

impl Store {
    /// Leaves out the wins that the account has not sent.
    pub async fn verdicts(
        &self,
        account: AccountId,
        wins: &[WinDigest],
    ) -> anyhow::Result<HashMap<WinDigest, Verdict>> {
        verdicts(&self.readers, account, wins).await
    }

    /// Counts a genuine win, unless its game has been counted before.
    pub async fn count(&self, queued: &Queued, win: &Win, identity: &Identity) -> anyhow::Result<Vec<Rise>> {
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
                record_rejection(&mut transaction, queued, reason, Some(owner)).await?;
            }
            None => {
                record_win(&mut transaction, queued, identity).await?;
                for board in [Board::ALL_TIME, Board::week_of(time_of(win, queued))] {
                    rises.push(standings::award(&mut transaction, queued.account, board, win.result()).await?);
                }
            }
        }
        transaction.commit().await?;
        Ok(rises)
    }

    pub async fn reject(&self, queued: &Queued, reason: Rejection) -> anyhow::Result<()> {
        let mut transaction = self.write().await?;
        // A server with the win's engine may yet take this one's place.
        let is_final = reason != Rejection::UnknownEngineVersion;
        if dequeue(&mut transaction, queued).await? && is_final {
            record_rejection(&mut transaction, queued, reason, None).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// When the player says that it was won, but no later than it arrived.
fn time_of(win: &Win, queued: &Queued) -> i64 {
    let stated = win.won_at.and_then(|time| i64::try_from(time).ok());
    stated.unwrap_or(i64::MAX).min(queued.received_at)
}

pub(super) async fn verdicts(
    database: impl AnyExecutor<'_>,
    account: AccountId,
    wins: &[WinDigest],
) -> anyhow::Result<HashMap<WinDigest, Verdict>> {
    if wins.is_empty() {
        return Ok(HashMap::new());
    }
    let parameters: Vec<_> = (2..).take(wins.len()).map(|number: usize| format!("${number}")).collect();
    let is_asked_for = format!("account = $1 AND digest IN ({})", parameters.join(", "));
    // One statement, so that a win is not missed on its way from one table to the next.
    let sql = format!(
        "SELECT digest, 'pending' FROM queue WHERE {is_asked_for}
         UNION ALL SELECT digest, 'counted' FROM wins WHERE {is_asked_for}
         UNION ALL SELECT digest, reason FROM rejections WHERE {is_asked_for}"
    );
    let mut select = query_as(&sql).bind(account);
    for win in wins {
        select = select.bind(hex::encode(win.0));
    }
    let read = |(digest, status): (String, String)| {
        let verdict = match status.as_str() {
            "pending" => Verdict::Pending,
            "counted" => Verdict::Counted,
            reason => Verdict::Rejected(serde_json::from_str(reason)?),
        };
        Ok((WinDigest(FromHex::from_hex(digest)?), verdict))
    };
    select.fetch_all(database).await?.into_iter().map(read).collect()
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

async fn record_rejection(
    database: &mut AnyConnection,
    queued: &Queued,
    reason: Rejection,
    rival: Option<AccountId>,
) -> anyhow::Result<()> {
    let insert =
        query("INSERT INTO rejections (account, digest, received_at, reason, rival) VALUES ($1, $2, $3, $4, $5)");
    let insert = insert.bind(queued.account).bind(&queued.digest).bind(queued.received_at);
    insert.bind(serde_json::to_string(&reason)?).bind(rival).execute(database).await?;
    Ok(())
}
