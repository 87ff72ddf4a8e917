//! What the app knows. No I/O.

mod device;
mod lesson;
mod matches;
mod merging;
mod mode;
mod outbox;
mod player;
mod ranking;
mod saved_formation;
mod settings;

pub use device::{Device, Recovery};
pub use lesson::Lesson;
pub use matches::{GameAction, GameId, Match};
pub use mode::Mode;
pub use outbox::{Delivery, Outbox, RefusedWins};
pub use player::{DraftOwner, Player, PlayerId};
pub use ranking::{Ranking, Totals};
pub use saved_formation::SavedFormation;
pub use settings::{ArmyChoice, Seating, Setting, Settings};
