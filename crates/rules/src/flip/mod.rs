//! The flip game (翻棋). A [`Game`] holds what both players see, and a [`Deal`] the one secret.
//!
//! ```
//! use luzhanqi_rules::flip::{Deal, FlagRule, Game};
//!
//! let deal = Deal::from_seed(7);
//! let mut game = Game::new(FlagRule::AnyPiece);
//! game.act("c6".parse()?, &deal)?;
//! assert_eq!(game.first_side(), game.position().piece_at("c6".parse()?).map(|piece| piece.side));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod deal;
mod game;
mod legality;
mod movegen;
mod position;

use serde::{Deserialize, Serialize};

pub use action::{Action, BadAction, Ply};
pub use deal::{BadDeal, Deal};
pub use game::{Game, ReplayError};
pub use legality::IllegalAction;
pub use position::Position;

/// Who may take a flag, once its three mines are gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum FlagRule {
    #[default]
    AnyPiece,
    Engineer,
    /// A side's lowest surviving rank, face down or up, which also clears mines as an engineer does.
    LowestRank,
}

impl FlagRule {
    pub const ALL: [Self; 3] = [Self::AnyPiece, Self::Engineer, Self::LowestRank];
}
