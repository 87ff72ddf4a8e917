use std::sync::{Arc, Mutex};

use luzhanqi_engine::puzzles::Judgement;
use luzhanqi_engine::review::Note;
use luzhanqi_online::OnlineError;
use luzhanqi_online::client::Call;
use luzhanqi_rules::Move;
use tokio::sync::{MappedMutexGuard, MutexGuard};
use tokio_util::sync::CancellationToken;

use crate::error::{CommandError, Result};
use crate::host::OnFinding;
use crate::job::Job;
use crate::model::{GameId, PlayerId};
use crate::state::State;
use crate::views::View;
use crate::{Finding, Host, Question, lock};

/// The app's state behind one lock. Searches and requests work on snapshots, outside it.
pub struct Backend {
    pub(crate) host: Box<dyn Host>,
    state: tokio::sync::Mutex<Option<State>>,
    /// The computer's turn, a hint, or the judging of a move.
    pub(crate) thinking: Job,
    pub(crate) reviewing: Job,
    pub(crate) signing_in: Job,
    pub(crate) sending: Job,
    pub(crate) review: Mutex<Option<RunningReview>>,
}

/// The notes so far of the latest review.
pub struct RunningReview {
    pub player: PlayerId,
    pub game: GameId,
    pub notes: Arc<Mutex<Vec<Note>>>,
}

pub type StateGuard<'a> = MappedMutexGuard<'a, State>;

impl Backend {
    pub fn new(host: impl Host + 'static) -> Self {
        Self {
            host: Box::new(host),
            state: Default::default(),
            thinking: Job::default(),
            reviewing: Job::default(),
            signing_in: Job::default(),
            sending: Job::default(),
            review: Mutex::default(),
        }
    }

    /// Stops every search, as the app goes out of sight. The page asks again when it is back.
    pub fn suspend(&self) {
        self.thinking.cancel();
        self.reviewing.cancel();
    }

    /// Opens the store on first use, and again after every failure to open it.
    pub(crate) async fn state(&self) -> Result<StateGuard<'_>> {
        let mut slot = self.state.lock().await;
        if slot.is_none() {
            *slot = Some(State::open(&*self.host).await?);
        }
        Ok(MutexGuard::map(slot, |slot| slot.as_mut().expect("it is open")))
    }

    /// Runs an action that checks before it changes anything, then saves.
    pub(crate) async fn change(&self, action: impl AsyncFnOnce(&mut State) -> Result<()>) -> Result<View> {
        let mut state = self.state().await?;
        action(&mut state).await?;
        state.commit().await;
        Ok(View::of(&state))
    }

    /// A change that outdates whatever the computer is thinking about.
    pub(crate) async fn change_game(&self, action: impl AsyncFnOnce(&mut State) -> Result<()>) -> Result<View> {
        self.change(async |state| action(state).await.map(|()| self.thinking.cancel())).await
    }

    pub(crate) async fn find_move(&self, question: Question, stop: CancellationToken) -> Result<Move> {
        match self.find(question, stop).await? {
            Some(Finding::Move(mv)) => Ok(mv),
            _ => Err(CommandError::Cancelled),
        }
    }

    pub(crate) async fn find_judgement(&self, question: Question, stop: CancellationToken) -> Result<Judgement> {
        match self.find(question, stop).await? {
            Some(Finding::Judgement(judgement)) => Ok(judgement),
            _ => Err(CommandError::Cancelled),
        }
    }

    async fn find(&self, question: Question, stop: CancellationToken) -> Result<Option<Finding>> {
        let found = Arc::new(Mutex::new(None));
        let slot = found.clone();
        self.think(question, stop, Box::new(move |finding| *lock(&slot) = Some(finding))).await?;
        Ok(lock(&found).take())
    }

    pub(crate) async fn think(&self, question: Question, stop: CancellationToken, on_finding: OnFinding) -> Result<()> {
        let ended = self.host.think(question, stop, on_finding).await;
        ended.map_err(|error| CommandError::Internal { detail: error.to_string() })
    }

    pub(crate) async fn request<T>(&self, call: Call<T>) -> std::result::Result<T, OnlineError> {
        call.through(async |request| self.host.fetch(request).await).await
    }
}
