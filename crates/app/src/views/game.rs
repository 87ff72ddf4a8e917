use std::collections::BTreeMap;

use luzhanqi_rules::{Outcome, Side};
use luzhanqi_table::BoardView;
use serde::Serialize;
use ts_rs::TS;

use crate::model::{GameAction, GameId, Match, Mode, Seating};
use crate::state::State;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    id: GameId,
    /// Only for putting into words.
    mode: Mode,
    /// The person's, against the computer.
    own_side: Option<Side>,
    outcome: Option<Outcome>,
    points: u32,
    plies: usize,
    /// As moves are numbered.
    moves: usize,
    /// Seconds since 1970.
    #[ts(type = "number")]
    started_at: u64,
}

impl From<&Match> for GameSummary {
    fn from(played: &Match) -> Self {
        Self {
            id: played.id,
            mode: played.mode.clone(),
            own_side: played.mode.own_side(),
            outcome: played.table.outcome(),
            points: played.ranked_victory().map_or(0, |(level, _)| level.points()),
            plies: played.game().moves().len(),
            moves: played.game().last_move_number(),
            started_at: played.started_at,
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(flatten)]
    summary: GameSummary,
    /// The seat that sees this board, and that would move or resign.
    seat: Side,
    board: BoardView,
    /// Each action that this kind of game has, and whether it is allowed now.
    actions: BTreeMap<GameAction, bool>,
    /// How two people share the screen.
    seating: Option<Seating>,
    computer_to_move: bool,
    stuck: bool,
    is_result_unseen: bool,
}

impl GameView {
    pub fn new(state: &State, current: &Match) -> Self {
        let settings = &state.device.settings;
        let is_allowed = |action| state.allow(action).is_ok();
        let offered = GameAction::ALL.into_iter().filter(|&action| current.offers(action));

        let seat = current.seat_for(GameAction::Move);
        let board = current.table.view(seat);
        let marks_threats = settings.mark_threats && !current.mode.is_ranked() && is_allowed(GameAction::Move);
        Self {
            summary: current.into(),
            seat,
            board: if marks_threats { board.with_threats() } else { board },
            actions: offered.map(|action| (action, is_allowed(action))).collect(),
            seating: current.mode.computer().is_none().then_some(settings.seating),
            computer_to_move: current.computer_to_move().is_some(),
            stuck: current.table.is_stuck(),
            is_result_unseen: state.player().is_result_unseen,
        }
    }
}
