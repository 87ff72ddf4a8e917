//! What a search is asked, and what it answers.

use std::time::Instant;

use luzhanqi_rules::{Bitboard, Move, Station};

use super::MAX_DEPTH;
use crate::Score;
use crate::tuning::CONTEMPT;

/// The search ends at the first limit that it meets. By default there is none.
#[derive(Clone, Debug)]
pub struct Request {
    pub nodes: u64,
    pub depth: u32,
    pub deadline: Option<Instant>,
    /// How many of the best moves get an exact score and a line.
    pub lines: usize,
    /// The moves to choose among, or `None` for every legal one.
    pub candidates: Option<Vec<Candidate>>,
    pub sight: Sight,
    /// What the side to move would pay to avoid a repetition.
    pub contempt: i32,
    /// Offers the core to other threads every millisecond or so. A low priority alone can keep them waiting for ten.
    pub gives_way: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            nodes: u64::MAX,
            depth: MAX_DEPTH,
            deadline: None,
            lines: 1,
            candidates: None,
            sight: Sight::default(),
            contempt: CONTEMPT,
            gives_way: false,
        }
    }
}

impl Request {
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::default() }
    }

    /// A search that favours neither side, so that its scores compare from one ply to the next.
    pub fn impartial(nodes: u64) -> Self {
        Self { contempt: 0, ..Self::nodes(nodes) }
    }

    pub fn among(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { candidates: Some(moves.into_iter().map(|mv| Candidate { mv, bias: 0 }).collect()), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub mv: Move,
    /// Added to the move's score, unless that is a proven win or loss.
    pub bias: i32,
}

/// For each station, the destinations that the search expects an opponent standing there to consider.
#[derive(Clone, Copy, Debug)]
pub struct Sight([Bitboard; 64]);

impl Default for Sight {
    fn default() -> Self {
        Self::PERFECT
    }
}

impl Sight {
    pub(super) const PERFECT: Self = Self([Bitboard::ALL; 64]);

    pub fn limit(&mut self, from: Station, destinations: Bitboard) {
        self.0[from.index()] = destinations;
    }

    #[inline(always)]
    pub(super) fn of(&self, from: Station) -> Bitboard {
        self.0[from.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub depth: u32,
    pub nodes: u64,
    /// The best first. Never empty.
    pub lines: Vec<Line>,
}

impl Analysis {
    pub fn best_move(&self) -> Move {
        self.lines[0].moves[0]
    }

    pub fn score(&self) -> Score {
        self.lines[0].score
    }
}
