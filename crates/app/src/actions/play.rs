use luzhanqi_rules::{IllegalMove, Move, Position, Side};
use luzhanqi_table::{BoardView, Refusal, Table};

use crate::Question;
use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{GameAction, GameId};
use crate::views::View;

impl Backend {
    /// Any position, with every piece's destinations.
    pub(crate) async fn legal_moves(&self, position: Position) -> Result<BoardView> {
        Ok(BoardView::of(&position.into()))
    }

    pub(crate) async fn play_move(&self, mv: Move) -> Result<View> {
        self.act(GameAction::Move, |table, seat| table.play(seat, mv)).await
    }

    pub(crate) async fn undo(&self) -> Result<View> {
        self.act(GameAction::Undo, Table::take_back).await
    }

    pub(crate) async fn resign(&self) -> Result<View> {
        self.act(GameAction::Resign, Table::resign).await
    }

    /// Names its game, since another may have ended by the time that this arrives.
    pub(crate) async fn see_result(&self, game: GameId) -> Result<View> {
        self.change(async |state| {
            if state.player().current_game().is_ok_and(|current| current.id == game) {
                state.player_mut().is_result_unseen = false;
            }
            Ok(())
        })
        .await
    }

    async fn act(
        &self,
        action: GameAction,
        change: impl FnOnce(&mut Table, Side) -> std::result::Result<(), Refusal>,
    ) -> Result<View> {
        self.change_game(async |state| {
            let seat = state.allow(action)?.seat_for(action);
            state.player_mut().advance(self.host.now(), |table| change(table, seat))
        })
        .await
    }

    /// Answers once the computer has moved, or with `Cancelled` if its search was stopped.
    pub(crate) async fn computer_move(&self) -> Result<View> {
        let state = self.state().await?;
        let current = state.player().current_game()?;
        let computer = current.computer_to_move().ok_or(IllegalMove::OutOfTurn)?;
        let question =
            Question::ComputersMove { game: current.game().clone(), strength: computer.strength, seed: current.seed };
        let stop = self.thinking.begin();
        drop(state);

        let mv = self.find_move(question, stop.clone()).await?;
        self.change_game(async |state| {
            // Every change of the game cancels the search under this same lock, so no stale move gets past here.
            if stop.is_cancelled() {
                return Err(CommandError::Cancelled);
            }
            state.player_mut().advance(self.host.now(), |table| table.play(computer.side, mv))
        })
        .await
    }

    pub(crate) async fn stop_thinking(&self) -> Result<()> {
        self.thinking.cancel();
        Ok(())
    }

    pub(crate) async fn hint(&self) -> Result<Move> {
        let state = self.state().await?;
        let game = state.allow(GameAction::Hint)?.game().clone();
        let stop = self.thinking.begin();
        drop(state);
        self.find_move(Question::Hint { game }, stop).await
    }
}
