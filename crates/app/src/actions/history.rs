use luzhanqi_engine::review::Note;
use luzhanqi_rules::{Game, Side};
use luzhanqi_table::BoardView;
use serde::Serialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::GameId;
use crate::state::State;
use crate::views::{GameSummary, View};

const PAGE_LENGTH: usize = 10;

#[derive(Serialize, TS)]
pub struct HistoryPage {
    /// Newest first.
    entries: Vec<HistoryEntry>,
    more: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
enum HistoryEntry {
    Game(GameSummary),
    Unreadable { id: GameId, error: CommandError },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    summary: GameSummary,
    first_mover: Side,
    /// Finished once it has a note for every ply.
    review: Option<Vec<Note>>,
    /// The game can be played on from any ply before this.
    play_on_before: usize,
}

impl State {
    pub(super) async fn stored_game(&self, id: GameId) -> Result<Game> {
        Ok(self.profile().stored_match(id).await?.game().clone())
    }

    pub(super) async fn stored_game_at(&self, id: GameId, ply: usize) -> Result<Game> {
        let mut game = self.stored_game(id).await?;
        if ply > game.moves().len() {
            return Err(CommandError::NotFound);
        }
        game.truncate(ply);
        Ok(game)
    }
}

impl Backend {
    pub(crate) async fn history(&self, before: Option<GameId>) -> Result<HistoryPage> {
        let state = self.state().await?;
        let ids = state.profile().newest_before(before.unwrap_or(GameId::MAX), PAGE_LENGTH + 1);
        let mut entries = Vec::new();
        for &id in ids.iter().take(PAGE_LENGTH) {
            entries.push(match state.profile().stored_match(id).await {
                Ok(played) => HistoryEntry::Game((&played).into()),
                Err(error) => HistoryEntry::Unreadable { id, error },
            });
        }
        Ok(HistoryPage { entries, more: ids.len() > PAGE_LENGTH })
    }

    /// A kept review opens during a ranked game too: it tells nothing that the player has not been told.
    pub(crate) async fn replay(&self, game: GameId) -> Result<Replay> {
        let state = self.state().await?;
        let played = state.profile().stored_match(game).await?;
        let positions = played.game().positions();
        Ok(Replay {
            summary: (&played).into(),
            first_mover: played.game().start().turn(),
            review: state.profile().shelf.review(game).await?,
            play_on_before: positions.len() - usize::from(played.game().position().outcome().is_some()),
        })
    }

    /// With no ply, the game's end.
    pub(crate) async fn replay_board(&self, game: GameId, ply: Option<usize>) -> Result<BoardView> {
        let state = self.state().await?;
        Ok(BoardView::of(&match ply {
            Some(ply) => state.stored_game_at(game, ply).await?,
            None => state.stored_game(game).await?,
        }))
    }

    pub(crate) async fn delete_game(&self, game: GameId) -> Result<View> {
        self.change(async |state| Ok(state.profile_mut().delete_game(game).await?)).await
    }
}
