use std::sync::atomic::Ordering;

use luzhanqi_engine::{Level, Strength};
use luzhanqi_rules::{Formation, Game, IllegalMove, Move, Position, Side};
use serde::Deserialize;
use ts_rs::TS;

use crate::backend::{Backend, State};
use crate::error::{CommandError, Result};
use crate::model::{Army, GameId, Match, Mode, Seat};
use crate::search::yielding;
use crate::views::{BoardView, View};

/// The formations come from the drafts.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NewGame {
    Ranked {
        level: Level,
        army: Army,
    },
    Practice {
        strength: Strength,
        army: Army,
    },
    TwoPlayers,
    /// Practice from a move of a stored game, as the side to move there.
    PlayOn {
        game: GameId,
        ply: usize,
        strength: Strength,
    },
}

impl NewGame {
    fn prepare(self, state: &State, seed: u64) -> Result<(Mode, Game)> {
        let formation = |seat| Formation::try_from(state.save.player.draft(seat));
        let against_computer = |army| -> Result<(Side, Game)> {
            let (own, computers) = (formation(Seat::Solo)?, luzhanqi_engine::choose_formation(seed));
            Ok(match (army, rand::random()) {
                (Army::Red, _) | (Army::Random, true) => (Side::Red, Game::new(&own, &computers)),
                (Army::Black, _) | (Army::Random, false) => (Side::Black, Game::new(&computers, &own)),
            })
        };
        match self {
            Self::Ranked { level, army } => {
                against_computer(army).map(|(side, game)| (Mode::Ranked { level, side }, game))
            }
            Self::Practice { strength, army } => {
                against_computer(army).map(|(side, game)| (Mode::Practice { strength, side }, game))
            }
            Self::TwoPlayers => Ok((Mode::TwoPlayers, Game::new(&formation(Seat::Red)?, &formation(Seat::Black)?))),
            Self::PlayOn { game, ply, strength } => {
                let game = state.stored_game_at(game, ply)?;
                state.save.allow_analysis(&game)?;
                if game.position().outcome().is_some() {
                    return Err(IllegalMove::GameOver.into());
                }
                Ok((Mode::Practice { strength, side: game.position().turn() }, game))
            }
        }
    }
}

impl Backend {
    pub fn start_game(&self, game: NewGame, replace: bool) -> Result<View> {
        self.change_game(|state| {
            let seed = rand::random();
            let (mode, game) = game.prepare(state, seed)?;
            let player = state.player();
            player.leave_game(replace)?;
            player.game = Some(Match::new(player.next_game_id(), mode, game, seed));
            Ok(())
        })
    }

    /// Any position, with every piece's destinations.
    pub fn legal_moves(&self, position: Position) -> Result<BoardView> {
        Ok(BoardView::of(&position.into()))
    }

    pub fn play_move(&self, mv: Move) -> Result<View> {
        self.change_game(|state| {
            state.player().advance(|current| current.check_human_turn().and_then(|()| current.play(mv)))
        })
    }

    pub fn undo(&self) -> Result<View> {
        self.change_game(|state| state.player().advance(Match::undo))
    }

    pub fn resign(&self) -> Result<View> {
        self.change_game(|state| state.player().advance(Match::resign))
    }

    /// Answers once the computer has moved, or with `Cancelled` if its search was stopped.
    pub fn computer_move(&self) -> Result<View> {
        let (snapshot, computer, stop) = self.with_state(|state| {
            let current = state.save.player.current_game()?;
            let computer = current.computer_to_move().ok_or(IllegalMove::OutOfTurn)?;
            Ok((current.clone(), computer, self.thinking.begin()))
        })?;
        let chosen = yielding(|| luzhanqi_engine::choose_move(&snapshot.game, computer.strength, snapshot.seed, &stop));
        // Every change of the game raises the flag under this same lock, so no stale move gets past it.
        self.change_game(|state| {
            let mv = chosen.filter(|_| !stop.load(Ordering::SeqCst)).ok_or(CommandError::Cancelled)?;
            state.player().advance(|current| current.play(mv))
        })
    }

    pub fn stop_thinking(&self) -> Result<()> {
        self.thinking.cancel();
        Ok(())
    }

    pub fn hint(&self) -> Result<Move> {
        let (game, stop) = self.with_state(|state| {
            let current = state.save.player.current_game()?;
            current.check_human_turn()?;
            state.save.allow_analysis(&current.game)?;
            Ok((current.game.clone(), self.thinking.begin()))
        })?;
        yielding(|| luzhanqi_engine::hint(&game, &stop)).ok_or(CommandError::Cancelled)
    }
}
