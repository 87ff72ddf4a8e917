//! Iterative-deepening principal variation search. With one thread and no deadline it repeats exactly.

mod exchange;
mod history;
mod node;
mod ordering;
mod quiescence;
mod request;
mod root;
mod table;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::thread;

use luzhanqi_rules::Game;

pub use exchange::{profit, spoils};
pub use request::{Analysis, Candidate, Line, Request, Sight};

use crate::network::Network;
use table::Table;
use worker::{Memory, Shared, Worker};

/// No line is followed further than this.
const MAX_PLY: usize = 100;
pub const MAX_DEPTH: u32 = 80;

/// A search, and what it remembers from one move to the next.
pub struct Engine {
    network: Arc<Network>,
    table: Table,
    /// One for each thread.
    memories: Vec<Box<Memory>>,
}

impl Engine {
    /// A one-thread engine with a hash table that suits searches of about this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(Network::embedded(), nodes.saturating_mul(8).clamp(1 << 12, 1 << 23) as usize, 1)
    }

    pub fn new(network: Arc<Network>, table_bytes: usize, threads: usize) -> Self {
        let memories = (0..threads.max(1)).map(|_| bytemuck::zeroed_box()).collect();
        Self { network, table: Table::new(table_bytes), memories }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.iter_mut().for_each(|memory| bytemuck::write_zeroes(&mut **memory));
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
        self.table.grow_older();
        let (finished, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let shared =
            Shared { network: &self.network, table: &self.table, request, stop, finished: &finished, nodes: &nodes };
        let (main, helpers) = self.memories.split_first_mut()?;
        let completed = &AtomicU32::new(0);
        let analysis = thread::scope(|scope| {
            // At the main thread's own depth, a helper would mostly repeat its work.
            let ahead = move || completed.load(Ordering::Relaxed) + 2;
            let help = move |memory| Worker::new(shared, memory, game).deepen(game.position(), &ahead, &mut |_| {});
            let helpers: Vec<_> = helpers.iter_mut().map(|memory| scope.spawn(move || help(memory))).collect();
            let own = Worker::new(shared, main, game).deepen(game.position(), &|| 0, &mut |analysis| {
                completed.store(analysis.depth, Ordering::Relaxed);
                report(analysis);
            });
            finished.store(true, Ordering::Relaxed);
            let others = helpers.into_iter().filter_map(|helper| helper.join().expect("a search does not panic"));
            Some(others.fold(own?, deeper))
        })?;
        Some(Analysis { nodes: nodes.into_inner(), ..analysis })
    }
}

/// A proven end stands, whatever its depth.
fn deeper(best: Analysis, other: Analysis) -> Analysis {
    if other.depth > best.depth && best.score().plies_to_end().is_none() { other } else { best }
}
