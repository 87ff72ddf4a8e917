//! What the page draws. It works nothing out for itself.

pub mod facts;
mod game;
mod setup;

use luzhanqi_online::{Name, ServerAddress};
use serde::Serialize;
use ts_rs::TS;

pub use self::game::{GameSummary, GameView};
pub use self::setup::SetupView;
use crate::model::{PlayerId, Ranking, Recovery, Settings};
use crate::state::State;

/// The state that every screen may need. The default is what a first launch shows.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    revision: u32,
    settings: Settings,
    server: Option<ServerAddress>,
    player: PlayerId,
    name: Option<Name>,
    points: u32,
    ranking: Ranking,
    game: Option<GameView>,
    /// Of two players, Red has arranged and Black has not.
    is_handed_over: bool,
    /// The account that must be signed in to again.
    expired_account: Option<Name>,
    recovery: Option<Recovery>,
    save_failure: Option<String>,
}

impl View {
    pub fn of(state: &State) -> Self {
        let player = state.player();
        Self {
            revision: state.revision,
            settings: state.device.settings.clone(),
            server: state.server().cloned(),
            player: state.device.player,
            name: player.name.clone(),
            points: player.totals.ranking.points(),
            ranking: player.totals.ranking.clone(),
            game: player.game.as_ref().map(|current| GameView::new(state, current)),
            is_handed_over: player.is_handed_over,
            expired_account: state.expired_account().cloned(),
            recovery: state.device.recovery,
            save_failure: state.save_failure.clone(),
        }
    }
}
