//! Iterative deepening over the actions at the root, where each flip is averaged over all that it may turn up.

use luzhanqi_rules::flip::Action;
use luzhanqi_rules::{Kind, Piece};

use super::step::{Window, chance_of};
use super::worker::{MAX_PLY, Worker};
use crate::score::{INFINITE, PROVEN};
use crate::tuning::flip::FLIPS_KEPT;

/// An action at the root, and what the search has made of it.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Action,
    score: i32,
    /// Added to the score, unless that is a proven win or loss.
    bias: i32,
    /// A flip's score for each piece that it may turn up.
    draws: [[i16; Kind::COUNT]; 2],
}

impl Choice {
    pub(super) fn new(action: Action, bias: i32) -> Self {
        Self { action, score: 0, bias, draws: Default::default() }
    }

    /// The mover's chance of winning.
    pub fn chance(&self) -> f32 {
        chance_of(self.score)
    }

    /// The same once a flip has turned up this piece.
    pub fn chance_after(&self, piece: Piece) -> f32 {
        chance_of(self.draws[piece.side as usize][piece.kind as usize].into())
    }

    fn appeal(&self) -> i32 {
        self.score + if self.score.abs() < PROVEN { self.bias } else { 0 }
    }
}

impl Worker<'_> {
    /// Leaves the best choice first, and gives the depth reached. The `kept` action is always given an exact score.
    pub(super) fn deepen(&mut self, choices: &mut Vec<Choice>, kept: Option<Action>) -> u32 {
        let deepest = self.budget.limits.depth.clamp(1, MAX_PLY as u32 / 2);
        for depth in 1..deepest {
            self.search_root(choices, depth as i32, kept);
            self.may_stop = true;
            if self.budget.is_spent() || choices[0].score.abs() >= PROVEN {
                return depth;
            }
            // A flip costs as much as twenty moves, so each depth leaves out more of the worse ones.
            let mut flips = 0;
            choices.retain(|choice| {
                let is_flip = matches!(choice.action, Action::Flip(_));
                flips += usize::from(is_flip);
                !is_flip
                    || flips <= FLIPS_KEPT[(depth as usize).min(FLIPS_KEPT.len()) - 1]
                    || Some(choice.action) == kept
            });
        }
        self.search_root(choices, deepest as i32, kept);
        deepest
    }

    fn search_root(&mut self, choices: &mut [Choice], depth: i32, kept: Option<Action>) {
        let mut best: Option<Choice> = None;
        for (late, slot) in choices.iter_mut().enumerate() {
            let mut choice = *slot;
            let bar = best.filter(|_| Some(choice.action) != kept).map(|best| best.appeal());
            choice.score = match choice.action {
                Action::Move(mv) => {
                    let alpha = bar.map_or(-INFINITE, |bar| if bar.abs() < PROVEN { bar - choice.bias } else { bar });
                    self.try_move(0, mv, depth - 1, Window { alpha, beta: INFINITE }, bar.map_or(0, |_| late as u32))
                }
                Action::Flip(station) => {
                    let report =
                        |piece: Piece, score| choice.draws[piece.side as usize][piece.kind as usize] = score as i16;
                    self.try_flip(0, station, depth - 1, report)
                }
            };
            if self.is_stopped {
                break;
            }
            *slot = choice;
            best = best.filter(|best| best.appeal() >= choice.appeal()).or(Some(choice));
        }
        let first = best.map_or(choices[0].action, |best| best.action);
        choices.sort_by_key(|choice| (choice.action != first, -choice.appeal()));
    }
}
