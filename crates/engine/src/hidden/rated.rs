use luzhanqi_rules::{Fight, Move};
use rand::Rng;

use crate::tuning::hidden::COUNSEL_WEIGHT;
use crate::variant::liking;

/// A move, and what the player makes of it.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub mv: Move,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The same once the result is known, for each result of a fight.
    pub(super) results: [f32; 3],
    /// The chance as the open game's engine sees it, once that has been asked.
    pub(super) counsel: Option<f32>,
    /// What the player has against the move, beyond its merit.
    pub(super) dislike: f32,
}

impl Rated {
    /// The mover's chance once it has heard the result, if the game goes on.
    pub fn chance_after(&self, fight: Option<Fight>) -> f32 {
        self.results[fight.map_or(0, |fight| fight as usize)]
    }

    pub(super) fn merit(&self) -> f32 {
        self.counsel.map_or(self.chance, |counsel| self.chance + COUNSEL_WEIGHT * (counsel - self.chance))
    }

    /// The chance to tell a person. The hidden network's own is too hopeful, having learned against weaker play.
    pub(super) fn fair_chance(&self) -> f32 {
        self.counsel.unwrap_or(self.chance).clamp(0.0, 1.0)
    }

    pub(super) fn appeal(&self) -> f32 {
        self.merit() - self.dislike
    }

    /// Adds chance to the move's appeal.
    pub fn with_whim(self, whim: f32, rng: &mut impl Rng) -> Self {
        Self { dislike: self.dislike - liking(whim, self.chance, rng), ..self }
    }

    /// Adds a fixed amount to the move's appeal.
    pub fn with_urge(self, urge: f32) -> Self {
        Self { dislike: self.dislike - urge, ..self }
    }

    pub fn best(moves: impl IntoIterator<Item = Self>) -> Option<Self> {
        moves.into_iter().max_by(|left, right| left.appeal().total_cmp(&right.appeal()))
    }
}
