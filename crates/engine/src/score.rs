use std::ops::Neg;

/// The score of taking the flag right now. A win further off scores one less for each ply.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// Scores this far from zero are proven wins or losses.
pub(crate) const PROVEN: i32 = WIN - 1_000;

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The points that multiply the odds of winning by e.
    pub const PER_LOGIT: i32 = 200;

    /// The plies until the game ends, whoever wins, if the search saw that far.
    pub fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() >= PROVEN).then(|| WIN.abs_diff(self.0.abs()))
    }

    /// How many of its own moves the side to move needs to win.
    pub fn wins_in(self) -> Option<u32> {
        self.plies_to_end().filter(|_| self.0 > 0).map(|plies| plies.div_ceil(2))
    }

    /// How many of its moves the opponent needs to win.
    pub fn loses_in(self) -> Option<u32> {
        self.plies_to_end().filter(|_| self.0 < 0).map(|plies| plies / 2)
    }

    /// The chance of winning, in percent.
    pub fn percent(self) -> u8 {
        (100.0 * self.chance()).round() as u8
    }

    /// The chance of winning, from 0 to 1. It may differ between platforms in its last digits.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::PER_LOGIT as f32).exp())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
