use luzhanqi_engine::{Strength, choose_formation};
use luzhanqi_rules::{Formation, Game, IllegalMove, Level, Side};
use luzhanqi_table::Table;
use serde::Deserialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::Result;
use crate::model::{ArmyChoice, DraftOwner, GameId, Mode, Player};
use crate::state::State;
use crate::views::View;

/// The formations come from the drafts.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NewGame {
    Ranked {
        level: Level,
        army: ArmyChoice,
    },
    Practice {
        strength: Strength,
        army: ArmyChoice,
    },
    TwoPlayers,
    /// Practice from a move of a stored game, as the person's side there, or else as the side to move.
    PlayOn {
        game: GameId,
        ply: usize,
        strength: Strength,
    },
    /// The last game again, with the formations that its people played.
    Rematch,
}

impl NewGame {
    async fn prepare(self, state: &State, seed: u64) -> Result<(Mode, Game)> {
        let player = state.player();
        let mode = match self {
            Self::Ranked { level, army } => Mode::Ranked { level, side: army.side() },
            Self::Practice { strength, army } => Mode::Practice { strength, side: army.side() },
            Self::TwoPlayers => Mode::TwoPlayers,
            Self::PlayOn { game, ply, strength } => {
                let own_side = state.profile().stored_match(game).await?.mode.own_side();
                let game = state.stored_game_at(game, ply).await?;
                state.allow_analysis(&game)?;
                if game.position().outcome().is_some() {
                    return Err(IllegalMove::GameOver.into());
                }
                return Ok((Mode::Practice { strength, side: own_side.unwrap_or(game.position().turn()) }, game));
            }
            Self::Rematch => {
                let last = player.current_game()?;
                // A game that began from a position has no formations to repeat.
                let played = |side| Formation::of(last.game().start(), side);
                let game = deploy(&last.mode, seed, |side| {
                    played(side).map_or_else(|| drafted(player, &last.mode, side), Ok)
                })?;
                return Ok((last.mode.clone(), game));
            }
        };
        let game = deploy(&mode, seed, |side| drafted(player, &mode, side))?;
        Ok((mode, game))
    }
}

fn drafted(player: &Player, mode: &Mode, side: Side) -> Result<Formation> {
    let owner = match (mode, side) {
        (Mode::TwoPlayers, Side::Red) => DraftOwner::Red,
        (Mode::TwoPlayers, Side::Black) => DraftOwner::Black,
        _ => DraftOwner::Solo,
    };
    Ok(Formation::try_from(player.draft(owner))?)
}

/// The computer chooses its own formation.
fn deploy(mode: &Mode, seed: u64, persons: impl Fn(Side) -> Result<Formation>) -> Result<Game> {
    let formation = |side| match mode.computer() {
        Some(computer) if computer.side == side => Ok(choose_formation(seed)),
        _ => persons(side),
    };
    Ok(Game::new(&formation(Side::Red)?, &formation(Side::Black)?))
}

impl Backend {
    pub(crate) async fn start_game(&self, game: NewGame, replace: bool) -> Result<View> {
        self.change_game(async |state| {
            let seed = rand::random();
            let now = self.host.now();
            let reveals_drafts = matches!(game, NewGame::TwoPlayers);
            let (mode, game) = game.prepare(state, seed).await?;
            let player = state.player_mut();
            player.leave_game(replace, now)?;
            player.begin_game(mode, Table::new(game), seed, now);
            player.is_handed_over &= !reveals_drafts;
            Ok(())
        })
        .await
    }
}
