use luzhanqi_online::ServerAddress;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{PlayerId, Settings};

/// What the players of a device share.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Device {
    pub settings: Settings,
    /// `None` takes the host's default, if it has one.
    pub server: Option<ServerAddress>,
    /// Whoever holds the device now.
    pub player: PlayerId,
    /// No number is given out twice, so that nothing meant for a removed player reaches a newcomer.
    pub last_player_id: PlayerId,
    /// Stays until the player has seen it.
    pub recovery: Option<Recovery>,
    /// The players of a version 1 record, on their way to records of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lodgers: Vec<serde_json::Value>,
}

/// What was done about a damaged record, from the mildest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Recovery {
    /// From the good copy.
    Restored,
    /// Without the part that could not be read.
    Repaired,
    /// From the history and what could be read, as neither copy was good.
    Rebuilt,
}
