//! What the page draws. It works nothing out for itself.

mod board;
pub mod facts;
mod game;
mod setup;

use luzhanqi_online::Name;
use serde::Serialize;
use ts_rs::TS;

pub use self::board::BoardView;
pub use self::game::{GameSummary, GameView};
pub use self::setup::SetupView;
use crate::model::{PlayerId, Ranking, Recovery, Save, Settings};

/// The state that every screen may need.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    revision: u32,
    settings: Settings,
    player: PlayerId,
    name: Option<Name>,
    points: u32,
    ranking: Ranking,
    game: Option<GameView>,
    recovery: Option<Recovery>,
    save_failure: Option<String>,
}

impl View {
    pub fn new(save: &Save, revision: u32, save_failure: Option<String>) -> Self {
        let player = &save.player;
        Self {
            revision,
            settings: save.settings.clone(),
            player: player.id,
            name: player.name.clone(),
            points: player.ranking.points(),
            ranking: player.ranking.clone(),
            game: player.game.as_ref().map(|current| GameView::new(current, &save.settings)),
            recovery: save.recovery,
            save_failure,
        }
    }
}
