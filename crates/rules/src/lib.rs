//! The rules and notation of open Luzhanqi, and of its [`hidden`] and [`flip`] variants. No I/O.
//!
//! ```
//! use luzhanqi_rules::{Fight, Game, Preset};
//!
//! let mut game = Game::new(&Preset::IronWall.formation(), &Preset::IronWall.formation());
//! let fight = game.play("c6c7".parse()?)?;
//! assert_eq!(fight, Some(Fight::BothFall));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
pub mod board;
mod fight;
pub mod flip;
mod formation;
pub mod formats;
mod game;
pub mod hidden;
mod kinds;
mod legality;
mod level;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod perft;
mod piece;
mod position;
mod preset;
mod setup;
mod station;
mod zobrist;

pub use bitboard::Bitboard;
pub use fight::Fight;
pub use formation::Formation;
pub use game::{Game, ReplayError};
pub use kinds::Kinds;
pub use legality::IllegalMove;
pub use level::Level;
pub use moves::{Move, MoveList};
pub use notation::NotationError;
pub use outcome::{Ending, Outcome};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use preset::Preset;
pub use setup::{Fault, Setup};
pub use station::Station;
