//! One thread's state: the line that it is following, what it has learnt, and when it must stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use arrayvec::ArrayVec;
use luzhanqi_rules::{Game, Move, Position, Side};

use super::history::{Arrival, History, NO_ARRIVAL, arrival};
use super::table::HashTable;
use super::{MAX_PLY, Request, Sight};
use crate::network::{Accumulator, Network};
use crate::score::WIN;
use crate::tuning::{FADE_END, FADE_SPAN, FADE_START, REPETITION_PLIES};

/// The clock, the stop flag and the other threads' counts are read this often.
const NODES_BETWEEN_CHECKS: u64 = 256;
const NODES_BETWEEN_YIELDS: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub network: &'a Network,
    pub table: HashTable<'a>,
    pub request: &'a Request,
    pub stop: &'a AtomicBool,
    /// Tells the helpers that the main thread has its answer.
    pub finished: &'a AtomicBool,
    pub nodes: &'a AtomicU64,
}

/// What is known about one ply of the current line.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// How the opponent's move ended.
    pub previous: Arrival,
    /// The plies since the last fight.
    pub calm: i32,
    /// The earlier plies that this position could be repeating.
    repeatable: usize,
    pub evaluation: i32,
    pub killer: Option<Move>,
}

/// A position, and the step that led to it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub position: &'a Position,
    pub parent: &'a Position,
    /// `None` after a pass.
    pub mv: Option<Move>,
    pub ply: usize,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn child(&self, mv: Option<Move>, position: &'a Position) -> Self {
        Self { position, parent: self.position, mv, ply: self.ply + 1 }
    }
}

pub struct Worker<'a> {
    pub shared: Shared<'a>,
    pub history: &'a mut History,
    accumulators: [Accumulator; MAX_PLY + 1],
    pub frames: [Frame; MAX_PLY + 2],
    /// The best line found from each ply.
    pub lines: Vec<ArrayVec<Move, MAX_PLY>>,
    /// The game's last positions, then the current line's from `REPETITION_PLIES` on.
    keys: [u64; REPETITION_PLIES + MAX_PLY + 1],
    root_side: Side,
    uncounted_nodes: u64,
    next_check: u64,
    pub may_stop: bool,
    pub is_stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(shared: Shared<'a>, history: &'a mut History, game: &Game) -> Self {
        let recent = game.since_last_fight();
        let mut keys = [0; _];
        for (key, position) in keys[..=REPETITION_PLIES].iter_mut().rev().zip(recent.iter().rev()) {
            *key = position.key();
        }
        let calm = (recent.len() - 1).min(FADE_END as usize);
        let mut frames = [Frame::default(); _];
        frames[0] = Frame { previous: NO_ARRIVAL, calm: calm as i32, repeatable: calm, ..Frame::default() };
        let accumulators = [Accumulator::new(shared.network, game.position()); _];
        let (lines, root_side) = (vec![ArrayVec::new(); MAX_PLY + 2], game.position().turn());
        let mut worker = Self {
            shared,
            history,
            accumulators,
            frames,
            lines,
            keys,
            root_side,
            uncounted_nodes: 0,
            next_check: 0,
            may_stop: false,
            is_stopped: false,
        };
        worker.frames[0].evaluation = worker.evaluation_at(0, game.position());
        worker
    }

    /// Counts the node and records the step to it. Gives its score if that needs no search.
    #[inline(always)]
    pub fn enter(&mut self, node: &Node) -> Option<i32> {
        let (position, ply) = (node.position, node.ply);
        self.uncounted_nodes += 1;
        if self.uncounted_nodes >= self.next_check {
            self.check_limits();
        }
        if let Some(outcome) = position.outcome() {
            return Some(if outcome.winner == position.turn() { WIN - ply as i32 } else { ply as i32 - WIN });
        }
        if !position.flag_attackers(!position.turn()).is_empty() {
            return Some(WIN - ply as i32 - 1);
        }
        let (parent, frame) = (self.frames[ply - 1], &mut self.frames[ply]);
        (frame.previous, frame.calm, frame.repeatable) = match node.mv {
            Some(mv) if node.parent.occupied().has(mv.to) => (arrival(node.parent, mv), 0, 0),
            Some(mv) => (arrival(node.parent, mv), parent.calm + 1, parent.repeatable + 1),
            None => (NO_ARRIVAL, parent.calm + 1, 0),
        };
        self.keys[REPETITION_PLIES + ply] = position.key();
        if self.is_repetition(ply) || ply >= MAX_PLY {
            let contempt = self.shared.request.contempt;
            return Some(if position.turn() == self.root_side { -contempt } else { contempt });
        }
        None
    }

    #[inline(always)]
    fn is_repetition(&self, ply: usize) -> bool {
        let now = REPETITION_PLIES + ply;
        let mut distance = 4;
        while distance <= self.frames[ply].repeatable.min(REPETITION_PLIES) {
            if self.keys[now - distance] == self.keys[now] {
                return true;
            }
            distance += 2;
        }
        false
    }

    /// Brings the network up to date with the node, as its children need, and asks for its opinion.
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> i32 {
        let (earlier, later) = self.accumulators.split_at_mut(node.ply);
        let (parent, accumulator) = (&earlier[node.ply - 1], &mut later[0]);
        match node.mv {
            Some(mv) => accumulator.follow(parent, self.shared.network, node.parent, mv, node.position),
            None => *accumulator = *parent,
        }
        self.evaluation_at(node.ply, node.position)
    }

    #[inline(always)]
    fn evaluation_at(&self, ply: usize, position: &Position) -> i32 {
        let score = self.shared.network.evaluate(&self.accumulators[ply], position.turn());
        let faded = self.frames[ply].calm.clamp(FADE_START, FADE_END) - FADE_START;
        score * (FADE_SPAN - faded) / FADE_SPAN
    }

    #[inline(always)]
    pub fn sight(&self, position: &Position) -> &'a Sight {
        if position.turn() == self.root_side { &Sight::PERFECT } else { &self.shared.request.sight }
    }

    /// Makes `mv`, followed by the next ply's line, this ply's line.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let (earlier, later) = self.lines.split_at_mut(ply + 1);
        earlier[ply].clear();
        earlier[ply].push(mv);
        earlier[ply].extend(later[0].iter().copied());
    }

    /// Adds this thread's nodes to the total, which it returns, and notes whether the search must end.
    #[cold]
    pub fn check_limits(&mut self) -> u64 {
        let Shared { request, stop, finished, nodes, .. } = self.shared;
        let uncounted = std::mem::take(&mut self.uncounted_nodes);
        let total = nodes.fetch_add(uncounted, Relaxed) + uncounted;
        if request.gives_way && total % NODES_BETWEEN_YIELDS < uncounted {
            thread::yield_now();
        }
        self.next_check = request.nodes.saturating_sub(total).min(NODES_BETWEEN_CHECKS);
        let is_late = request.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.is_stopped |=
            self.may_stop && (total >= request.nodes || is_late || stop.load(Relaxed) || finished.load(Relaxed));
        total
    }
}
