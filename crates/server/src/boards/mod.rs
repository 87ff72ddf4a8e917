//! The leaderboards as they are read. A page comes from the database once a second, and again when a win changes it.

mod cache;
mod ladder;

use std::ops::RangeInclusive;

use luzhanqi_online::{BoardQuery, Leaderboard};

use self::cache::Cache;
use self::ladder::Ladder;
use crate::store::{Board, Rise, Score, Store};

const PAGE_SIZE: u32 = 50;
/// Deeper, ties are so large that finding a page within one is slow. A player's own place has no such limit.
pub const MAX_PAGES: u32 = 200;

#[derive(Default)]
pub struct Boards {
    ladders: Cache<Board, Ladder>,
    pages: Cache<(Board, u32), Vec<Score>>,
}

impl Boards {
    /// The page asked for, which must be below [`MAX_PAGES`].
    pub async fn read(&self, store: &Store, query: BoardQuery, own: Option<Score>) -> anyhow::Result<Leaderboard> {
        let BoardQuery { period, page } = query;
        let board = Board::current(period);
        let ladder = async || self.ladders.get(board, async || store.tallies(board).await.map(Ladder::new)).await;
        let load = async || {
            let (points, skip) = ladder().await?.seek(page * PAGE_SIZE);
            store.scores_from(board, points, skip, PAGE_SIZE).await
        };
        let scores = self.pages.get((board, page), load).await?;
        let ladder = ladder().await?;
        Ok(Leaderboard {
            period,
            page,
            pages: ladder.players().div_ceil(PAGE_SIZE).min(MAX_PAGES),
            players: ladder.players(),
            standings: scores.iter().map(|score| ladder.standing(score)).collect(),
            own: own.map(|score| ladder.standing(&score)),
        })
    }

    /// Forgets what a win has changed, so that the winner sees it at once.
    pub fn forget_after(&self, Rise { board, points }: &Rise) {
        self.ladders.keep(|other, _| other != board);
        self.pages.keep(|(other, _), scores| other != board || !is_passed(scores, points));
    }

    pub fn forget_all(&self) {
        self.ladders.keep(|_, _| false);
        self.pages.keep(|_, _| false);
    }
}

/// Whether a player who rises through these points leaves, passes or joins a page.
fn is_passed(page: &[Score], points: &RangeInclusive<u32>) -> bool {
    match page.get(PAGE_SIZE as usize - 1) {
        Some(last) => last.points <= *points.end() && page[0].points >= *points.start(),
        None => true,
    }
}
