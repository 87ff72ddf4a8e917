use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use luzhanqi_engine::review::{self, Note};

use crate::backend::{Backend, RunningReview};
use crate::error::{CommandError, Result};
use crate::lock;
use crate::model::GameId;
use crate::search::yielding;

impl Backend {
    /// Answers with a note for every move, in order, and keeps them.
    pub fn review_game(&self, game: GameId) -> Result<Vec<Note>> {
        let notes = Arc::<Mutex<Vec<Note>>>::default();
        let (player, played, stop) = self.with_state(|state| {
            let played = state.stored_match(game)?;
            state.save.allow_analysis(&played.game)?;
            // Fails on a review from a later release, which must not be replaced.
            state.shelf().review(game)?;
            *lock(&self.review) = Some(RunningReview { game, notes: notes.clone() });
            Ok((state.player().id, played, self.reviewing.begin()))
        })?;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        yielding(|| review::review(&played.game, threads, &stop, |note| lock(&notes).push(note)));

        let mut notes = lock(&notes).clone();
        notes.sort_by_key(|note| note.ply);
        self.with_state(|state| {
            let is_unchanged = state.player().id == player && state.stored_match(game).is_ok_and(|now| now == played);
            if stop.load(Ordering::SeqCst) || !is_unchanged {
                return Err(CommandError::Cancelled);
            }
            state.shelf().keep_review(game, &notes)?;
            Ok(notes)
        })
    }

    /// The notes that `review_game` has made since the `known` ones, in the order made.
    pub fn review_progress(&self, game: GameId, known: usize) -> Result<Vec<Note>> {
        Ok(match &*lock(&self.review) {
            Some(running) if running.game == game => lock(&running.notes).iter().skip(known).cloned().collect(),
            _ => Vec::new(),
        })
    }

    pub fn stop_review(&self) -> Result<()> {
        self.reviewing.cancel();
        Ok(())
    }
}
