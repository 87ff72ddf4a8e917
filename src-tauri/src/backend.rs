use std::sync::{Arc, Mutex};

use luzhanqi_engine::review::Note;

use crate::error::Result;
use crate::lock;
use crate::model::{GameId, Player, Save};
use crate::platform::Platform;
use crate::search::Job;
use crate::storage::{Disk, Shelf};
use crate::views::View;

/// The app's state behind one lock. Searches work on snapshots, outside it.
pub struct Backend {
    pub platform: Arc<dyn Platform>,
    state: Mutex<Option<State>>,
    /// The computer's turn, a hint, or the judging of a move.
    pub thinking: Job,
    pub reviewing: Job,
    pub review: Mutex<Option<RunningReview>>,
}

/// The notes so far of the latest review.
pub struct RunningReview {
    pub game: GameId,
    pub notes: Arc<Mutex<Vec<Note>>>,
}

pub struct State {
    pub disk: Disk,
    pub save: Save,
    /// Why the save in memory is ahead of the one on disk.
    pub save_failure: Option<String>,
    /// Lets the page drop a view that a later one has overtaken.
    pub revision: u32,
}

impl Backend {
    pub fn new(platform: Arc<dyn Platform>) -> Self {
        Self {
            platform,
            state: Mutex::default(),
            thinking: Job::default(),
            reviewing: Job::default(),
            review: Mutex::default(),
        }
    }

    /// Opens the save on first use, and again after every failure to open it.
    pub fn with_state<T>(&self, action: impl FnOnce(&mut State) -> Result<T>) -> Result<T> {
        let mut slot = lock(&self.state);
        let state = match &mut *slot {
            Some(state) => state,
            None => slot.insert(State::open(self.platform.clone())?),
        };
        action(state)
    }

    /// Runs an action that checks before it changes anything, then saves.
    pub fn change(&self, action: impl FnOnce(&mut State) -> Result<()>) -> Result<View> {
        self.with_state(|state| {
            action(state)?;
            Ok(state.commit())
        })
    }

    /// A change that outdates whatever the computer is thinking about.
    pub fn change_game(&self, action: impl FnOnce(&mut State) -> Result<()>) -> Result<View> {
        self.change(|state| action(state).map(|()| self.thinking.cancel()))
    }
}

impl State {
    fn open(platform: Arc<dyn Platform>) -> Result<Self> {
        let disk = Disk::open(platform)?;
        let save = disk.load_save()?;
        let mut state = Self { disk, save, save_failure: None, revision: 0 };
        if state.save.recovery.is_some() || state.save.has_unfiled_games() {
            state.commit();
        }
        Ok(state)
    }

    /// A failed write keeps the change in memory and shows in the view, and the next commit tries again.
    pub fn commit(&mut self) -> View {
        self.revision += 1;
        self.save_failure = self.disk.store_save(&mut self.save).err().map(|error| error.to_string());
        self.view()
    }

    pub fn view(&self) -> View {
        View::new(&self.save, self.revision, self.save_failure.clone())
    }

    pub fn player(&mut self) -> &mut Player {
        &mut self.save.player
    }

    pub fn shelf(&self) -> Shelf<'_> {
        self.disk.shelf(self.save.player.id)
    }
}
