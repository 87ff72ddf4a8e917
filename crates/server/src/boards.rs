//! The leaderboards as they are read: a page comes from the database at most once a second, and again after a change.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use luzhanqi_online::{BoardQuery, Leaderboard, Period, Standing};
use tokio::sync::OnceCell;

use crate::store::{Board, Score, Store};

const PAGE_SIZE: u32 = 50;
/// Deeper, ties are so large that finding a page within one is slow. A player's own place has no such limit.
pub const MAX_PAGES: u32 = 200;
/// How long a change made by another server, or by the operator, may go unseen.
const FRESH_FOR: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Boards(Mutex<HashMap<Period, Arc<Snapshot>>>);

struct Snapshot {
    taken: Instant,
    ladder: OnceCell<Ladder>,
    pages: Vec<OnceCell<Vec<Standing>>>,
}

impl Boards {
    /// The page asked for, which must be below [`MAX_PAGES`].
    pub async fn read(&self, store: &Store, query: BoardQuery, own: Option<Score>) -> anyhow::Result<Leaderboard> {
        let BoardQuery { period, page } = query;
        let (board, snapshot) = (Board::current(period), self.snapshot(period));
        let ladder = snapshot.ladder.get_or_try_init(async || store.tallies(board).await.map(Ladder::new)).await?;
        let load = async || {
            let Some((points, skip)) = ladder.seek(page * PAGE_SIZE) else { return Ok(Vec::new()) };
            let scores = store.scores_from(board, points, skip, PAGE_SIZE).await?;
            anyhow::Ok(scores.into_iter().map(|score| ladder.standing(score)).collect())
        };
        Ok(Leaderboard {
            period,
            page,
            pages: ladder.players.div_ceil(PAGE_SIZE).min(MAX_PAGES),
            players: ladder.players,
            standings: snapshot.pages[page as usize].get_or_try_init(load).await?.clone(),
            own: own.map(|score| ladder.standing(score)),
        })
    }

    /// To be called after a change, so that whoever made it sees it at once.
    pub fn forget(&self) {
        self.snapshots().clear();
    }

    fn snapshot(&self, period: Period) -> Arc<Snapshot> {
        let mut snapshots = self.snapshots();
        snapshots.retain(|_, snapshot| snapshot.taken.elapsed() < FRESH_FOR);
        let empty = || {
            let pages = (0..MAX_PAGES).map(|_| OnceCell::new()).collect();
            Arc::new(Snapshot { taken: Instant::now(), ladder: OnceCell::new(), pages })
        };
        snapshots.entry(period).or_insert_with(empty).clone()
    }

    fn snapshots(&self) -> MutexGuard<'_, HashMap<Period, Arc<Snapshot>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Every number of points that a player has, highest first.
struct Ladder {
    rungs: Vec<Rung>,
    players: u32,
}

struct Rung {
    points: u32,
    players_above: u32,
}

impl Ladder {
    fn new(tallies: Vec<(u32, u32)>) -> Self {
        let mut ladder = Self { rungs: Vec::with_capacity(tallies.len()), players: 0 };
        for (points, players) in tallies {
            ladder.rungs.push(Rung { points, players_above: ladder.players });
            ladder.players += players;
        }
        ladder
    }

    fn standing(&self, Score { name, points, best }: Score) -> Standing {
        let rung = self.rungs.get(self.rungs.partition_point(|rung| rung.points > points));
        Standing { place: rung.map_or(self.players, |rung| rung.players_above) + 1, name, points, best }
    }

    /// The points of the player at `index`, and how many with those points come earlier.
    fn seek(&self, index: u32) -> Option<(u32, u32)> {
        let rung = self.rungs[..self.rungs.partition_point(|rung| rung.players_above <= index)].last()?;
        (index < self.players).then(|| (rung.points, index - rung.players_above))
    }
}
