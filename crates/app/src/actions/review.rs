use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use luzhanqi_engine::review::Note;

use crate::backend::{Backend, RunningReview};
use crate::error::{CommandError, Result};
use crate::model::{GameId, PlayerId};
use crate::{Finding, Question, lock};

impl Backend {
    /// Answers with a note for every move, in order. One that is stopped keeps its notes, and the next goes on there.
    pub(crate) async fn review_game(&self, game: GameId) -> Result<Vec<Note>> {
        let state = self.state().await?;
        let player = state.device.player;
        let played = state.stored_game(game).await?;
        let length = played.moves().len();
        let kept = state.profile().shelf.review(game).await?.unwrap_or_default();
        if kept.len() == length {
            return Ok(kept);
        }
        state.allow_analysis(&played)?;
        // A review that has only just been stopped is ahead of what is kept.
        let known = std::cmp::max_by_key(kept, self.notes_since(player, game, 0), Vec::len);
        let noted: BTreeSet<_> = known.iter().map(|note| note.ply as usize).collect();
        let plies = (0..length).filter(|ply| !noted.contains(ply)).collect();
        let notes = Arc::new(Mutex::new(known));
        *lock(&self.review) = Some(RunningReview { player, game, notes: notes.clone() });
        let stop = self.reviewing.begin();
        drop(state);

        let so_far = notes.clone();
        let on_finding = move |finding| {
            if let Finding::Note(note) = finding {
                lock(&so_far).push(note);
            }
        };
        self.think(Question::Review { game: played, plies }, stop, Box::new(on_finding)).await?;

        let mut notes = lock(&notes).clone();
        notes.sort_by_key(|note| note.ply);
        let state = self.state().await?;
        if state.device.player != player || state.profile().stored_match(game).await.is_err() {
            return Err(CommandError::Cancelled);
        }
        state.profile().shelf.keep_review(game, &notes).await?;
        if notes.len() == length { Ok(notes) } else { Err(CommandError::Cancelled) }
    }

    /// The notes that `review_game` has made since the `known` ones, in the order made.
    pub(crate) async fn review_progress(&self, game: GameId, known: usize) -> Result<Vec<Note>> {
        let player = self.state().await?.device.player;
        Ok(self.notes_since(player, game, known))
    }

    fn notes_since(&self, player: PlayerId, game: GameId, known: usize) -> Vec<Note> {
        match &*lock(&self.review) {
            Some(running) if running.player == player && running.game == game => {
                lock(&running.notes).iter().skip(known).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) async fn stop_review(&self) -> Result<()> {
        self.reviewing.cancel();
        Ok(())
    }
}
