use std::sync::{Arc, Mutex};

use luzhanqi_engine::review::Note;

use crate::backend::{Backend, RunningReview};
use crate::error::{CommandError, Result};
use crate::model::GameId;
use crate::{Finding, Question, lock};

impl Backend {
    /// Answers with a note for every move, in order, and keeps them.
    pub(crate) async fn review_game(&self, game: GameId) -> Result<Vec<Note>> {
        let state = self.state().await?;
        let player = state.device.player;
        let played = state.stored_game(game).await?;
        if let Some(kept) = state.profile().shelf.review(game).await? {
            return Ok(kept);
        }
        state.allow_analysis(&played)?;
        let notes = Arc::<Mutex<Vec<Note>>>::default();
        *lock(&self.review) = Some(RunningReview { player, game, notes: notes.clone() });
        let stop = self.reviewing.begin();
        drop(state);

        let so_far = notes.clone();
        let on_finding = move |finding| {
            if let Finding::Note(note) = finding {
                lock(&so_far).push(note);
            }
        };
        self.think(Question::Review { game: played }, stop.clone(), Box::new(on_finding)).await?;

        let state = self.state().await?;
        let is_still_there = state.device.player == player && state.profile().stored_match(game).await.is_ok();
        if stop.is_cancelled() || !is_still_there {
            return Err(CommandError::Cancelled);
        }
        let mut notes = lock(&notes).clone();
        notes.sort_by_key(|note| note.ply);
        state.profile().shelf.keep_review(game, notes.clone()).await;
        Ok(notes)
    }

    /// The notes that `review_game` has made since the `known` ones, in the order made.
    pub(crate) async fn review_progress(&self, game: GameId, known: usize) -> Result<Vec<Note>> {
        let player = self.state().await?.device.player;
        Ok(match &*lock(&self.review) {
            Some(running) if running.player == player && running.game == game => {
                lock(&running.notes).iter().skip(known).cloned().collect()
            }
            _ => Vec::new(),
        })
    }

    pub(crate) async fn stop_review(&self) -> Result<()> {
        self.reviewing.cancel();
        Ok(())
    }
}
