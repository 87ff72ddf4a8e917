//! The leaderboards as they are read. A page comes from the database once a second, and again when a win changes it.

mod ladder;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use luzhanqi_online::{BoardQuery, Leaderboard};
use moka::future::Cache;

use self::ladder::Ladder;
use crate::store::{Board, Entrant, Rise, Store};

const PAGE_SIZE: u32 = 50;
/// Deeper, ties are so large that finding a page within one is slow. A player's own place has no such limit.
pub const MAX_PAGES: u32 = 200;
/// Bounds how long a change by another server, or by the operator, goes unseen.
const FRESH_FOR: Duration = Duration::from_secs(1);

pub struct Boards {
    ladders: Cache<Board, Arc<Ladder>>,
    pages: Cache<(Board, u32), Arc<[Entrant]>>,
}

impl Boards {
    pub fn new() -> Self {
        Self {
            ladders: Cache::builder().time_to_live(FRESH_FOR).build(),
            pages: Cache::builder().time_to_live(FRESH_FOR).build(),
        }
    }

    /// The page asked for, which must be below [`MAX_PAGES`].
    pub async fn read(&self, store: &Store, query: BoardQuery, own: Option<Entrant>) -> anyhow::Result<Leaderboard> {
        let BoardQuery { period, page } = query;
        let board = Board::current(period);
        let load_ladder = async { store.tallies(board).await.map(Ladder::new).map(Arc::new) };
        let ladder = self.ladders.try_get_with(board, load_ladder).await.map_err(unshared)?;
        let (points, skip) = ladder.seek(page * PAGE_SIZE);
        let load_page = async { store.entrants_from(board, points, skip, PAGE_SIZE).await.map(Arc::from) };
        let entrants = self.pages.try_get_with((board, page), load_page).await.map_err(unshared)?;
        Ok(Leaderboard {
            period,
            page,
            pages: ladder.players().div_ceil(PAGE_SIZE).min(MAX_PAGES),
            players: ladder.players(),
            standings: entrants.iter().map(|entrant| ladder.standing(entrant)).collect(),
            own: own.map(|entrant| ladder.standing(&entrant)),
        })
    }

    /// Forgets what a win has changed, so that the winner sees it at once.
    pub async fn forget_after(&self, Rise { board, points }: &Rise) {
        self.ladders.invalidate(board).await;
        for (key, entrants) in &self.pages {
            if key.0 == *board && is_passed(&entrants, points) {
                self.pages.invalidate(&*key).await;
            }
        }
    }

    pub fn forget_all(&self) {
        self.ladders.invalidate_all();
        self.pages.invalidate_all();
    }
}

/// All who waited for a load share its error.
fn unshared(error: Arc<anyhow::Error>) -> anyhow::Error {
    anyhow!("{error}")
}

/// Whether a player who rises through these points leaves, passes or joins a page.
fn is_passed(page: &[Entrant], points: &RangeInclusive<u32>) -> bool {
    match page.get(PAGE_SIZE as usize - 1) {
        Some(last) => last.points <= *points.end() && page[0].points >= *points.start(),
        None => true,
    }
}
