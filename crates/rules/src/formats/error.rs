use serde::Serialize;

use crate::{Fault, IllegalMove, Move, NotationError, Side};

/// Why a file or a pasted text was refused. Rows and move numbers count from one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ImportError {
    #[error("the input is larger than 1 MB")]
    TooLarge,
    #[error("the input cannot be decoded as text: save it as UTF-8")]
    Undecodable,
    #[error("the .jql file is damaged: it must be 50 bytes long and hold only piece codes")]
    DamagedJql,
    #[error("this is a QQ replay, which is played on another board")]
    QqReplay,
    #[error("no formation found: expected six rows of pieces, 25 contest letters or a .jql file")]
    NoFormation,
    #[error("the text holds several different formations: keep only one")]
    SeveralFormations,
    #[error("row {row} from the front has the wrong number of pieces")]
    RowLength { row: usize },
    /// In a game, `side` says whose formation it is.
    #[error("{}{}", whose(*side), NotationError::Formation(faults.clone()))]
    Faults { side: Option<Side>, faults: Vec<Fault> },
    #[error("no game found: expected the tags RedFormation and BlackFormation, or Position")]
    NoGame,
    #[error("the text holds several games: keep only one")]
    SeveralGames,
    #[error("the game is written in a newer version of the format")]
    NewerFormat,
    #[error("the game does not start from two formations or from one valid position")]
    BadStart,
    #[error("{side}'s move {number} is missing or is not a move such as a6a7")]
    UnreadableMove { number: usize, side: Side },
    #[error("{side}'s move {number}, {mv}, is illegal: {reason}")]
    IllegalMove { number: usize, side: Side, mv: Move, reason: IllegalMove },
    #[error("it is unclear whether {mv} was played: put it with the other moves, or put its remark in {{braces}}")]
    StrayMove { mv: Move },
    #[error("the game is cut short: no result follows its moves")]
    CutShort,
    #[error("the stated result contradicts the moves")]
    WrongResult,
}

impl From<Vec<Fault>> for ImportError {
    fn from(faults: Vec<Fault>) -> Self {
        Self::Faults { side: None, faults }
    }
}

fn whose(side: Option<Side>) -> String {
    side.map(|side| format!("{side}'s formation: ")).unwrap_or_default()
}
