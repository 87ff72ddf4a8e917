use luzhanqi_online::{AddressError, NameError, OnlineError};
use luzhanqi_rules::formats::ImportError;
use luzhanqi_rules::{Fault, IllegalMove};
use luzhanqi_table::Refusal;
use serde::Serialize;
use ts_rs::TS;

use crate::storage::backup::BackupError;

pub type Result<T> = std::result::Result<T, CommandError>;

/// Why a command changed nothing. The page words it in the player's language.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum CommandError {
    Malformed {
        detail: String,
    },
    IllegalMove {
        reason: IllegalMove,
    },
    IllegalFormation {
        faults: Vec<Fault>,
    },
    Import {
        cause: ImportError,
    },
    Backup {
        cause: BackupError,
    },
    NoGame,
    /// Starting a game would replace this one.
    UnfinishedGame {
        counts_as_loss: bool,
    },
    /// Red's formation is a secret until the game starts.
    HandedOver,
    NothingToUndo,
    /// This kind of game has no such action.
    NotInThisGame,
    /// Hints and analysis wait until the ranked game is over.
    RankedGameRunning,
    /// A newer request, or a change of the game or the account, took over from this one.
    Cancelled,
    NotFound,
    BadName {
        reason: NameError,
    },
    BadFormationName,
    NameTaken,
    TooMany {
        limit: usize,
    },
    NoServer,
    BadAddress {
        reason: AddressError,
    },
    Online {
        cause: OnlineError,
    },
    DamagedFile,
    /// Written by a later release, and so left alone.
    NewerFile,
    AlreadyOpen,
    Disk {
        detail: String,
    },
    Internal {
        detail: String,
    },
}

macro_rules! caused_by {
    ($($cause:ty => $variant:ident { $field:ident }),*) => {
        $(impl From<$cause> for CommandError {
            fn from($field: $cause) -> Self {
                Self::$variant { $field }
            }
        })*
    };
}

caused_by! {
    IllegalMove => IllegalMove { reason },
    Vec<Fault> => IllegalFormation { faults },
    ImportError => Import { cause },
    BackupError => Backup { cause },
    NameError => BadName { reason },
    AddressError => BadAddress { reason },
    OnlineError => Online { cause }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(reason) => reason.into(),
            Refusal::NothingToTakeBack => Self::NothingToUndo,
        }
    }
}

impl From<std::io::Error> for CommandError {
    fn from(error: std::io::Error) -> Self {
        Self::Disk { detail: error.to_string() }
    }
}
