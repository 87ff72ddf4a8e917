//! A game between two seats, whoever sits in them. A seat is named by the side that it plays. No I/O.
//!
//! ```
//! use luzhanqi_rules::{Game, Preset, Side};
//! use luzhanqi_table::{Action, Table};
//!
//! let formation = Preset::IronWall.formation();
//! let mut table = Table::new(Game::new(&formation, &formation));
//! table.play(Side::Red, "c6c7".parse()?)?;
//! assert!(table.check(Side::Red, Action::Move).is_err());
//! assert!(table.check(Side::Red, Action::TakeBack).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_view;
mod table;

pub use board_view::BoardView;
pub use table::{Action, Refusal, Table};
