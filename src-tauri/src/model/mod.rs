//! What the app knows. No I/O.

mod lesson;
mod matches;
mod player;
mod ranking;
mod save;
mod settings;

pub use lesson::Lesson;
pub use matches::{GameId, Match, Mode, seconds_since_1970};
pub use player::{Player, PlayerId, SavedFormation, Seat};
pub use ranking::Ranking;
pub use save::{Recovery, Save};
pub use settings::{Army, Setting, Settings};
