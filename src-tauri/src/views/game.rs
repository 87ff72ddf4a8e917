use luzhanqi_rules::Outcome;
use serde::Serialize;
use ts_rs::TS;

use super::BoardView;
use crate::model::{GameId, Match, Mode, Settings};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    id: GameId,
    mode: Mode,
    outcome: Option<Outcome>,
    points: u32,
    plies: usize,
    /// Seconds since 1970.
    #[ts(type = "number")]
    started_at: u64,
}

impl From<&Match> for GameSummary {
    fn from(played: &Match) -> Self {
        Self {
            id: played.id,
            mode: played.mode.clone(),
            outcome: played.outcome(),
            points: played.ranked_victory().map_or(0, |(level, _)| level.points()),
            plies: played.game.moves().len(),
            started_at: played.started_at,
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(flatten)]
    summary: GameSummary,
    board: BoardView,
    computer_to_move: bool,
    can_undo: bool,
    stuck: bool,
}

impl GameView {
    pub fn new(current: &Match, settings: &Settings) -> Self {
        let (is_running, computer_to_move) = (current.outcome().is_none(), current.computer_to_move().is_some());
        let marks_threats = settings.mark_threats && !current.is_ranked() && is_running && !computer_to_move;
        let board = BoardView::of(&current.game);
        Self {
            summary: current.into(),
            board: if marks_threats { board.with_threats() } else { board },
            computer_to_move,
            can_undo: current.can_undo(),
            stuck: is_running && current.game.is_stuck(),
        }
    }
}
