//! The hidden game (暗棋). The referee holds an open [`crate::Game`], and each seat only a [`Knowledge`] of it.
//!
//! ```
//! use luzhanqi_rules::hidden::Knowledge;
//! use luzhanqi_rules::{Kind, Preset, Side};
//!
//! let mut knowledge = Knowledge::new(Side::Red, &Preset::IronWall.formation());
//! knowledge.hear("e6e7<".parse()?)?;
//! // Only the marshal beats a general and lives.
//! assert_eq!(knowledge.enemy_at("e7".parse()?).unwrap().kinds.only(), Some(Kind::Marshal));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod announcement;
mod check;
mod knowledge;
mod suspects;
mod view;

pub use announcement::{Announcement, BadAnnouncement};
pub use check::{Contradiction, ReplayError};
pub use knowledge::{Enemy, Knowledge};
pub use suspects::{ARMY, Suspects, start_of};
pub use view::View;
