use serde::{Deserialize, Serialize};

use super::Slip;

/// What the review makes of one ply of a hidden or a flip game, by what the mover knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict<A> {
    /// The mover's winning chance in percent, had it played the best action.
    pub chance_before: u8,
    /// The same for the action that it played, before luck had its say.
    pub chance_after: u8,
    pub best: A,
    pub slip: Option<Slip>,
}

impl<A> Verdict<A> {
    /// Chances run from 0 to 1.
    pub(crate) fn new(best: A, best_chance: f32, played_chance: f32) -> Self {
        let percent = |chance: f32| (100.0 * chance.clamp(0.0, 1.0)).round() as u8;
        let chance_after = percent(played_chance);
        let chance_before = percent(best_chance).max(chance_after);
        Self { chance_before, chance_after, best, slip: Slip::of(chance_before - chance_after) }
    }
}
