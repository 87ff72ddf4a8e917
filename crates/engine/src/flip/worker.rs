//! The search's state: the line that it is following, what it has learnt, and when it must stop.

use luzhanqi_rules::flip::{Game, Ply, Position};
use luzhanqi_rules::{Bitboard, Piece, Side};

use super::frame::{self, Frame};
use super::ordering::History;
use crate::Score;
use crate::score::WIN;
use crate::search::table::HashTable;
use crate::tuning::flip::{CONTEMPT, FADE_END, FADE_SPAN, FADE_START, LARGEST_SCORE};
use crate::variant::Budget;
use crate::variant::network::{Inputs, Network};

pub const MAX_PLY: usize = 64;
const NODES_BETWEEN_CHECKS: u64 = 64;

/// What a weak level gets wrong on one turn.
#[derive(Clone, Default)]
pub struct Lapses {
    /// The enemy pieces whose attacks go unseen.
    pub overlooked: Bitboard,
    /// The pieces that it forgets may still be face down.
    pub forgotten: Vec<Piece>,
}

pub struct Worker<'a> {
    network: &'a Network,
    pub table: HashTable<'a>,
    pub budget: Budget<'a>,
    pub lapses: Lapses,
    pub history: History,
    pub frames: Vec<Frame>,
    /// The keys of the game's positions that can recur, before the root.
    earlier: Vec<u64>,
    inputs: Inputs,
    pub may_stop: bool,
    pub is_stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(network: &'a Network, table: HashTable<'a>, budget: Budget<'a>, lapses: Lapses, game: &Game) -> Self {
        let mut earlier = Vec::from_iter(game.since_progress().iter().rev().take(FADE_END as usize).map(Position::key));
        earlier.remove(0);
        Self {
            network,
            table,
            budget,
            lapses,
            history: History::default(),
            frames: vec![Frame::root(network, game.position(), earlier.len() as i32)],
            earlier,
            inputs: Inputs::default(),
            may_stop: false,
            is_stopped: false,
        }
    }

    /// Steps from `ply` to the next, by `step` or by passing. Gives its score if that needs no search.
    #[inline(always)]
    pub fn enter(&mut self, ply: usize, step: Option<Ply>) -> Option<i32> {
        self.budget.nodes += 1;
        if self.may_stop && self.budget.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.is_stopped = self.budget.is_spent();
        }
        if self.frames.len() == ply + 1 {
            self.frames.push(self.frames[0].clone());
        }
        let (parent, frame) = parent_and_child(&mut self.frames, ply + 1);
        frame.follow(parent, step);
        // Only the side to move can have lost.
        if frame.position.outcome().is_some() {
            return Some(ply as i32 + 1 - WIN);
        }
        let is_own = ply % 2 == 1;
        (ply + 1 >= MAX_PLY || self.is_repetition(ply + 1)).then_some(if is_own { -CONTEMPT } else { CONTEMPT })
    }

    #[inline(always)]
    fn is_repetition(&self, ply: usize) -> bool {
        let key_back = |distance: usize| match ply.checked_sub(distance) {
            Some(earlier) => self.frames[earlier].position.key(),
            None => self.earlier[distance - ply - 1],
        };
        (2..=self.frames[ply].calm as usize / 2).any(|turns| key_back(2 * turns) == key_back(0))
    }

    /// The network's opinion, which fades in a long calm so that the side ahead must make progress.
    #[inline(always)]
    pub fn evaluate(&mut self, ply: usize) -> i32 {
        let (parent, frame) = parent_and_child(&mut self.frames, ply);
        let logit = frame::evaluate(frame, parent, self.network, &mut self.inputs);
        let score = ((logit * Score::PER_LOGIT as f32) as i32).clamp(-LARGEST_SCORE, LARGEST_SCORE);
        score * (FADE_SPAN + FADE_START - frame.calm.clamp(FADE_START, FADE_END)) / FADE_SPAN
    }

    #[inline(always)]
    pub fn complete(&mut self, ply: usize) {
        let (parent, frame) = parent_and_child(&mut self.frames, ply);
        frame::complete(frame, parent, self.network);
    }

    /// The pieces of the side to move whose attacks the search sees.
    #[inline(always)]
    pub fn attackers(&self, ply: usize, side: Side) -> Bitboard {
        let unseen = if ply % 2 == 1 { self.lapses.overlooked } else { Bitboard::EMPTY };
        self.frames[ply].position.mobile(side) & !unseen
    }
}

#[inline(always)]
fn parent_and_child(frames: &mut [Frame], ply: usize) -> (&Frame, &mut Frame) {
    let (earlier, later) = frames.split_at_mut(ply);
    (&earlier[ply - 1], &mut later[0])
}
