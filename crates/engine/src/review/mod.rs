//! Goes over a game: the winning chances at every move, and what was wrong with the bad ones.

mod reason;
mod verdict;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{iter, thread};

use luzhanqi_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};

pub use crate::tuning::REVIEW_NODES;
pub use reason::Reason;
pub use verdict::Verdict;

use crate::search::{Engine, Line, Request};
use crate::tuning::{BLUNDER_LOSS, DOUBTFUL_LOSS, MISTAKE_LOSS, SECOND_LOOK_FACTOR};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Slip {
    Mistake,
    Blunder,
}

impl Slip {
    /// What losing so many points of winning chance amounts to.
    pub(crate) fn of(loss: u8) -> Option<Self> {
        match loss {
            BLUNDER_LOSS.. => Some(Self::Blunder),
            MISTAKE_LOSS.. => Some(Self::Mistake),
            _ => None,
        }
    }
}

/// What the review makes of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    /// The move's index in the game, from zero.
    pub ply: u32,
    /// Red's winning chance in percent, had the best move been played.
    pub chance_before: u8,
    /// The same, after the move that was played.
    pub chance_after: u8,
    pub slip: Option<Slip>,
    /// Given with every slip, and only then.
    pub better: Option<Move>,
    pub reason: Option<Reason>,
}

/// Calls `on_note` once for each move, in any order, and returns when all are done or `stop` is raised.
/// The notes do not depend on the number of threads.
pub fn review(game: &Game, threads: usize, stop: &AtomicBool, on_note: impl Fn(Note) + Sync) {
    review_with(REVIEW_NODES, game, threads, stop, on_note);
}

/// The same, with this many nodes for the first look at each move.
pub fn review_with(nodes: u64, game: &Game, threads: usize, stop: &AtomicBool, on_note: impl Fn(Note) + Sync) {
    review_some(nodes, game, &Vec::from_iter(0..game.moves().len()), threads, stop, on_note);
}

/// The same, for the moves at some plies, which must ascend.
pub fn review_some(
    nodes: u64,
    game: &Game,
    plies: &[usize],
    threads: usize,
    stop: &AtomicBool,
    on_note: impl Fn(Note) + Sync,
) {
    let claimed = AtomicUsize::new(0);
    let unclaimed = || iter::from_fn(|| plies.get(claimed.fetch_add(1, Relaxed)).copied());
    let work = || review_plies(nodes, game, unclaimed(), stop, &on_note);
    thread::scope(|scope| {
        for _ in 1..threads.min(plies.len()) {
            scope.spawn(work);
        }
        work();
    });
}

/// Reviews the moves at some plies, which must ascend, on this thread. It ends at the first that the game lacks.
fn review_plies(
    nodes: u64,
    game: &Game,
    plies: impl Iterator<Item = usize>,
    stop: &AtomicBool,
    on_note: impl Fn(Note),
) {
    let mut judge = Judge::new(nodes, stop);
    let mut so_far = Game::from(*game.start());
    for ply in plies {
        let Some(&mv) = game.moves().get(ply) else { break };
        for &earlier in &game.moves()[so_far.moves().len()..ply] {
            so_far.play(earlier).expect("a game's moves are legal");
        }
        let Some(comparison) = judge.compare(&so_far, mv) else { break };
        on_note(comparison.note(&so_far));
    }
}

/// Whether `mv`, played at the end of `game`, loses too little to be a mistake.
/// `None` when the move is illegal or `stop` was raised.
pub fn is_good_move(game: &Game, mv: Move, stop: &AtomicBool) -> Option<bool> {
    Some(Judge::new(REVIEW_NODES, stop).compare(game, mv)?.slip().is_none())
}

struct Judge<'a> {
    engine: Engine,
    nodes: u64,
    stop: &'a AtomicBool,
}

/// The move that was played beside the best one, each scored for the mover.
struct Comparison {
    best: Line,
    played: Line,
}

impl<'a> Judge<'a> {
    fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { engine: Engine::for_nodes(nodes * 2), nodes, stop }
    }

    /// Most moves are plainly fine, which leaves time for a longer look at the rest.
    fn compare(&mut self, game: &Game, mv: Move) -> Option<Comparison> {
        self.engine.clear();
        let glance = self.look(game, mv, self.nodes)?;
        if glance.loss() < DOUBTFUL_LOSS { Some(glance) } else { self.look(game, mv, self.nodes * SECOND_LOOK_FACTOR) }
    }

    fn look(&mut self, game: &Game, mv: Move, nodes: u64) -> Option<Comparison> {
        let mut search = |request: Request| {
            // A review may occupy every core.
            let request = Request { gives_way: true, ..request };
            let analysis = self.engine.search(game, &request, self.stop).filter(|_| !self.stop.load(Relaxed))?;
            analysis.lines.into_iter().next()
        };
        let played = search(Request::impartial(nodes / 2).among([mv]))?;
        let best = search(Request::impartial(nodes / 2))?;
        Some(if best.moves[0] == mv {
            Comparison { played: best.clone(), best }
        } else {
            Comparison { best: if best.score > played.score { best } else { played.clone() }, played }
        })
    }
}

impl Comparison {
    /// In points of winning chance.
    fn loss(&self) -> u8 {
        self.best.score.percent() - self.played.score.percent()
    }

    fn slip(&self) -> Option<Slip> {
        Slip::of(self.loss())
    }

    fn note(&self, game: &Game) -> Note {
        let for_red = |line: &Line| match game.position().turn() {
            Side::Red => line.score.percent(),
            Side::Black => 100 - line.score.percent(),
        };
        let slip = self.slip();
        Note {
            ply: game.moves().len() as u32,
            chance_before: for_red(&self.best),
            chance_after: for_red(&self.played),
            slip,
            better: slip.map(|_| self.best.moves[0]),
            reason: slip.and_then(|_| Reason::find(game.position(), &self.best, &self.played)),
        }
    }
}
