use luzhanqi_engine::review::Note;
use luzhanqi_rules::{Game, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::{Backend, State};
use crate::error::{CommandError, Result};
use crate::model::{GameId, Match};
use crate::views::{BoardView, GameSummary, View};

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
    review: Option<Vec<Note>>,
}

impl State {
    /// A finished game, also one that could not be written to the history yet.
    pub fn stored_match(&self, id: GameId) -> Result<Match> {
        let unfiled = self.save.player.unfiled.iter().rfind(|played| played.id == id);
        unfiled.cloned().map_or_else(|| self.shelf().game(id), Ok)
    }

    pub fn stored_game_at(&self, id: GameId, ply: usize) -> Result<Game> {
        let mut game = self.stored_match(id)?.game;
        if ply > game.moves().len() {
            return Err(CommandError::NotFound);
        }
        game.truncate(ply);
        Ok(game)
    }

    fn has_stored_match(&self, id: GameId) -> bool {
        self.save.player.unfiled.iter().any(|played| played.id == id) || self.shelf().has_game(id)
    }
}

impl Backend {
    pub fn history(&self, before: Option<GameId>) -> Result<HistoryPage> {
        self.with_state(|state| {
            let end = before.unwrap_or(GameId::MAX).min(state.save.player.last_game_id + 1);
            let mut ids = (1..end).rev().filter(|&id| state.has_stored_match(id));
            let entry = |id| match state.stored_match(id) {
                Ok(played) => HistoryEntry::Game((&played).into()),
                Err(error) => HistoryEntry::Unreadable { id, error },
            };
            Ok(HistoryPage { entries: ids.by_ref().take(PAGE_LENGTH).map(entry).collect(), more: ids.next().is_some() })
        })
    }

    pub fn replay(&self, game: GameId) -> Result<Replay> {
        self.with_state(|state| {
            let played = state.stored_match(game)?;
            let may_analyse = state.save.allow_analysis(&played.game).is_ok();
            Ok(Replay {
                summary: (&played).into(),
                first_mover: played.game.start().turn(),
                review: state.shelf().review(game)?.filter(|_| may_analyse),
            })
        })
    }

    /// With no ply, the game's end.
    pub fn replay_board(&self, game: GameId, ply: Option<usize>) -> Result<BoardView> {
        self.with_state(|state| match ply {
            Some(ply) => Ok(BoardView::of(&state.stored_game_at(game, ply)?)),
            None => Ok(BoardView::of(&state.stored_match(game)?.game)),
        })
    }

    /// Points and tallies stay as they are.
    pub fn delete_game(&self, game: GameId) -> Result<View> {
        self.change(|state| {
            state.shelf().delete_game(game)?;
            let player = state.player();
            player.unfiled.retain(|played| played.id != game);
            player.game.take_if(|current| current.id == game && current.outcome().is_some());
            Ok(())
        })
    }
}
