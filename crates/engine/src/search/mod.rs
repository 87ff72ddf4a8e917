//! Iterative-deepening principal variation search. With one thread and no deadline it repeats exactly.

mod exchange;
mod history;
mod node;
mod ordering;
mod quiescence;
mod request;
mod root;
pub(crate) mod table;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use luzhanqi_rules::Game;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

pub use exchange::{profit, spoils};
pub use request::{Analysis, Candidate, Line, Request, Sight};

use crate::network::Network;
use history::History;
use table::TableMemory;
use worker::{Shared, Worker};

/// No line is followed further than this.
const MAX_PLY: usize = 100;
pub const MAX_DEPTH: u32 = 80;

/// A search, and what it remembers from one move to the next.
pub struct Engine {
    network: Arc<Network>,
    table: TableMemory,
    /// One for each thread.
    histories: Vec<Box<History>>,
    /// Kept between searches, because a new thread can wait several milliseconds for a core of its own.
    helpers: Option<ThreadPool>,
}

impl Engine {
    /// A one-thread engine with a hash table that suits searches of about this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(Network::embedded(), nodes.saturating_mul(8).clamp(1 << 12, 1 << 23) as usize, 1)
    }

    pub fn new(network: Arc<Network>, table_bytes: usize, threads: usize) -> Self {
        let histories = (0..threads.max(1)).map(|_| bytemuck::zeroed_box()).collect();
        let start_helpers = || ThreadPoolBuilder::new().num_threads(threads - 1).build();
        let helpers = (threads > 1).then(|| start_helpers().expect("the system can start the threads"));
        Self { network, table: TableMemory::new(table_bytes), histories, helpers }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.histories.iter_mut().for_each(|history| bytemuck::write_zeroes(&mut **history));
    }

    /// Searches the game's last position. `None` when there is no move to search.
    /// One ply is always searched in full, however soon the search is stopped.
    pub fn search(&mut self, game: &Game, request: &Request, stop: &AtomicBool) -> Option<Analysis> {
        self.search_aloud(game, request, stop, |_| {})
    }

    /// The same, reporting after each depth.
    pub fn search_aloud(
        &mut self,
        game: &Game,
        request: &Request,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let table = self.table.for_next_search();
        let (finished, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let shared = Shared { network: &self.network, table, request, stop, finished: &finished, nodes: &nodes };
        let (main, others) = self.histories.split_first_mut()?;
        let mut lead = || Worker::new(shared, main, game).deepen(game.position(), &mut report);
        let analysis = match &self.helpers {
            None => lead(),
            // Helpers search the same tree, and help only through what they leave in the table.
            Some(helpers) => helpers.in_place_scope(|scope| {
                for history in others {
                    scope.spawn(move |_| _ = Worker::new(shared, history, game).deepen(game.position(), &mut |_| {}));
                }
                let analysis = lead();
                finished.store(true, Ordering::Relaxed);
                analysis
            }),
        }?;
        Some(Analysis { nodes: nodes.into_inner(), ..analysis })
    }
}
