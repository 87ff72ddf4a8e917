//! Each account's points and best result on each board, and the tallies that go with them.

use std::ops::RangeInclusive;

use anyhow::Context;
use luzhanqi_online::{BestResult, Period};
use luzhanqi_rules::Level;
use sqlx::{AnyConnection, query, query_as};

use super::{AccountId, Store};
use crate::clock;
use crate::digest::digest;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) i64);

impl Board {
    pub(super) const ALL_TIME: Self = Self(0);

    pub(super) fn week_of(time: i64) -> Self {
        // The first days of 1970, where an unset clock stands, would otherwise be taken for all time.
        Self(clock::week(time).max(1))
    }

    pub fn current(period: Period) -> Self {
        match period {
            Period::AllTime => Self::ALL_TIME,
            Period::Week => Self::week_of(clock::now()),
        }
    }
}

pub struct Entrant {
    pub name: String,
    pub points: u32,
    pub best: BestResult,
}

/// A player's points before and after a win.
pub struct Rise {
    pub board: Board,
    pub points: RangeInclusive<u32>,
}

/// Merit is stored, and orders as results do: a million for each level, counted from one, less the moves.
const MERIT_PER_LEVEL: i64 = 1_000_000;

fn merit(result: BestResult) -> i64 {
    (result.level as i64 + 1) * MERIT_PER_LEVEL - i64::from(result.moves)
}

fn entrant((name, points, merit): (String, i64, i64)) -> anyhow::Result<Entrant> {
    let level = *Level::ALL.get(usize::try_from(merit / MERIT_PER_LEVEL)?).context("a standing has no known level")?;
    let moves = (MERIT_PER_LEVEL - merit % MERIT_PER_LEVEL).try_into()?;
    Ok(Entrant { name, points: points.try_into()?, best: BestResult { level, moves } })
}

impl Store {
    /// Each number of points, highest first, with how many players have it.
    pub async fn tallies(&self, board: Board) -> anyhow::Result<Vec<(u32, u32)>> {
        let select = query_as("SELECT points, players FROM tallies WHERE board = $1 ORDER BY points DESC");
        let rows: Vec<(i64, i64)> = select.bind(board.0).fetch_all(&self.readers).await?;
        rows.into_iter().map(|(points, players)| Ok((points.try_into()?, players.try_into()?))).collect()
    }

    /// In order, beginning `skip` players after the first who has at most these points.
    pub async fn entrants_from(
        &self,
        board: Board,
        points: u32,
        skip: u32,
        count: u32,
    ) -> anyhow::Result<Vec<Entrant>> {
        let mut select = query_as(
            "SELECT name, points, merit FROM (
                 SELECT account, points, merit FROM standings WHERE board = $1 AND points <= $2
                 ORDER BY points DESC, merit DESC, account LIMIT $3 OFFSET $4
             ) AS page JOIN accounts ON id = account ORDER BY points DESC, merit DESC, account",
        );
        for value in [board.0, points.into(), count.into(), skip.into()] {
            select = select.bind(value);
        }
        select.fetch_all(&self.readers).await?.into_iter().map(entrant).collect()
    }

    /// `None` for a token that is not valid, and `Some(None)` for a player who is not on the board. This is the busiest
    /// query, so it asks both at once.
    pub async fn token_holder_on(&self, token: &str, board: Board) -> anyhow::Result<Option<Option<Entrant>>> {
        let select = query_as(
            "SELECT name, COALESCE(points, 0), COALESCE(merit, 0) FROM tokens JOIN accounts ON id = tokens.account
             LEFT JOIN standings ON standings.account = id AND board = $1
             WHERE digest = $2 AND expires_at > $3",
        );
        let row = select.bind(board.0).bind(digest(token)).bind(clock::now()).fetch_optional(&self.readers).await?;
        match row {
            None => Ok(None),
            Some((_, _, 0)) => Ok(Some(None)),
            Some(row) => Ok(Some(Some(entrant(row)?))),
        }
    }
}

pub(super) async fn award(
    database: &mut AnyConnection,
    account: AccountId,
    board: Board,
    result: BestResult,
) -> anyhow::Result<Rise> {
    let select = query_as("SELECT points, merit FROM standings WHERE account = $1 AND board = $2");
    let before: Option<(i64, i64)> = select.bind(account).bind(board.0).fetch_optional(&mut *database).await?;
    if let Some((points, _)) = before {
        tally(database, board, points, -1).await?;
    }
    let (old_points, old_merit) = before.unwrap_or_default();
    let points = old_points + i64::from(result.level.points());
    tally(database, board, points, 1).await?;

    let upsert = query(
        "INSERT INTO standings (account, board, points, merit) VALUES ($1, $2, $3, $4)
         ON CONFLICT (account, board) DO UPDATE SET points = $3, merit = $4",
    );
    upsert.bind(account).bind(board.0).bind(points).bind(old_merit.max(merit(result))).execute(database).await?;
    Ok(Rise { board, points: old_points.try_into()?..=points.try_into()? })
}

/// Takes an account that is about to be deleted out of the tallies.
pub(super) async fn withdraw(database: &mut AnyConnection, account: AccountId) -> sqlx::Result<()> {
    let select = query_as("SELECT board, points FROM standings WHERE account = $1").bind(account);
    for (board, points) in select.fetch_all(&mut *database).await? {
        tally(database, Board(board), points, -1).await?;
    }
    Ok(())
}

async fn tally(database: &mut AnyConnection, board: Board, points: i64, change: i64) -> sqlx::Result<()> {
    let upsert = query(
        "INSERT INTO tallies (board, points, players) VALUES ($1, $2, $3)
         ON CONFLICT (board, points) DO UPDATE SET players = tallies.players + $3",
    );
    upsert.bind(board.0).bind(points).bind(change).execute(&mut *database).await?;
    let prune = query("DELETE FROM tallies WHERE board = $1 AND points = $2 AND players <= 0");
    prune.bind(board.0).bind(points).execute(database).await.map(drop)
}
