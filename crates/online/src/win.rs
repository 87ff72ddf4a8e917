use luzhanqi_rules::{Game, Level, Side};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, hex::Hex, serde_as};
use sha2::{Digest, Sha256};

use crate::BestResult;

/// A ranked game that the player won, with all that it takes to play the computer's part again.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    pub engine_version: u32,
    pub level: Level,
    /// Drawn afresh for every game: a seed earns points once for each level and side.
    #[serde_as(as = "DisplayFromStr")]
    pub seed: u64,
    /// The player's side.
    pub side: Side,
    pub game: Game,
    /// Seconds since 1970, by the player's clock. It decides the win's week.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won_at: Option<u64>,
}

/// What the app and the server call a win.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WinDigest(#[serde_as(as = "Hex")] pub [u8; 32]);

impl Win {
    /// Bounds the work of checking one win.
    pub const MAX_PLIES: usize = 4000;

    pub fn result(&self) -> BestResult {
        BestResult::new(self.level, &self.game, self.side)
    }

    pub fn is_too_long(&self) -> bool {
        self.game.moves().len() > Self::MAX_PLIES
    }

    /// Servers store this, so the text is spelled out here and owes nothing to the fields that a win may gain.
    pub fn digest(&self) -> WinDigest {
        let Self { engine_version, seed, side, .. } = self;
        let level = match self.level {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Expert => "expert",
        };
        let side = match side {
            Side::Red => "red",
            Side::Black => "black",
        };
        let moves = self.game.written_moves();
        let game = format!(r#"{{"start":"{}","moves":"{moves}"}}"#, self.game.start());
        let text = format!(
            r#"{{"engineVersion":{engine_version},"level":"{level}","seed":"{seed}","side":"{side}","game":{game}}}"#
        );
        WinDigest(Sha256::digest(text).into())
    }
}
