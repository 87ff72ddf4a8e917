use luzhanqi_rules::{Ending, Game, IllegalMove, Move, Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::BoardView;

/// A game as two seats play it. Every change names the seat that asks for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    game: Game,
    resigned: Option<Side>,
    /// The moves that had been made when the players sat down, and so are not theirs to take back.
    #[serde(default)]
    given_plies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move,
    Resign,
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("there is nothing to take back")]
    NothingToTakeBack,
}

impl Table {
    /// Sits down at a game as it stands.
    pub fn new(game: Game) -> Self {
        Self { given_plies: game.moves().len(), game, resigned: None }
    }

    /// A game that was played elsewhere.
    pub fn played(game: Game, resigned: Option<Side>) -> Self {
        Self { game, resigned, given_plies: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let resignation = self.resigned.map(|loser| Outcome { winner: !loser, ending: Ending::Resignation });
        self.game.position().outcome().or(resignation)
    }

    pub fn is_running(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn is_stuck(&self) -> bool {
        self.is_running() && self.game.is_stuck()
    }

    /// The index of the last move that a seat made at this table.
    pub fn last_move_of(&self, seat: Side) -> Option<usize> {
        (self.given_plies..self.game.moves().len()).rfind(|&ply| self.game.positions()[ply].turn() == seat)
    }

    /// The board as a seat sees it, with destinations only in its turn.
    pub fn view(&self, seat: Side) -> BoardView {
        BoardView::new(&self.game, self.check_turn(seat))
    }

    /// Whether a seat may do this now, or why not.
    pub fn check(&self, seat: Side, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Move => Ok(self.check_turn(seat)?),
            Action::Resign => Ok(self.check_running()?),
            Action::TakeBack => self.plies_after_taking_back(seat).map(drop),
        }
    }

    pub fn play(&mut self, seat: Side, mv: Move) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.game.play(mv)?;
        Ok(())
    }

    pub fn resign(&mut self, seat: Side) -> Result<(), Refusal> {
        self.check_running()?;
        self.resigned = Some(seat);
        Ok(())
    }

    /// Takes back a seat's resignation, or else its last move with the reply to it.
    pub fn take_back(&mut self, seat: Side) -> Result<(), Refusal> {
        self.game.truncate(self.plies_after_taking_back(seat)?);
        self.resigned = None;
        Ok(())
    }

    fn plies_after_taking_back(&self, seat: Side) -> Result<usize, Refusal> {
        match self.resigned {
            Some(loser) if loser == seat => Ok(self.game.moves().len()),
            Some(_) => Err(IllegalMove::GameOver.into()),
            None => self.last_move_of(seat).ok_or(Refusal::NothingToTakeBack),
        }
    }

    fn check_running(&self) -> Result<(), IllegalMove> {
        if self.is_running() { Ok(()) } else { Err(IllegalMove::GameOver) }
    }

    fn check_turn(&self, seat: Side) -> Result<(), IllegalMove> {
        self.check_running()?;
        if self.game.position().turn() == seat { Ok(()) } else { Err(IllegalMove::OutOfTurn) }
    }
}
