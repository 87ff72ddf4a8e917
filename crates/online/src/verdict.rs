use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_with::{MapSkipError, Same, serde_as};

use crate::WinDigest;

/// What became of a win. Sending the same win again is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "status", content = "reason", rename_all = "camelCase")]
pub enum Verdict {
    Pending,
    Counted,
    Rejected(Rejection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Rejection {
    /// The server has another version of the engine, and so cannot check the computer's moves yet.
    UnknownEngineVersion,
    /// The game is unfinished, or the player lost it.
    NotWon,
    /// Longer than [`crate::Win::MAX_PLIES`].
    TooLong,
    /// The computer, at that level and seed, sets up or moves otherwise.
    Forged,
    /// The account already has the points for this game, or for another with its seed.
    Repeated,
    CountedForAnother,
    /// A reason that a later version of the server has.
    #[serde(other)]
    Other,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct VerdictQuery {
    pub wins: Vec<WinDigest>,
}

impl VerdictQuery {
    pub const MAX_WINS: usize = 500;
}

#[serde_as]
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdicts {
    /// Leaves out the wins that the server lacks, and any whose verdict this version cannot read.
    #[serde_as(as = "MapSkipError<Same, Same>")]
    pub verdicts: HashMap<WinDigest, Verdict>,
}
