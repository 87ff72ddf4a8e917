//! Every stored type, with the steps that bring its older versions up to date. Add a step when an older record would
//! no longer be read rightly, and never change one that was released. A step may meet damaged data.

use luzhanqi_engine::review::Note;
use luzhanqi_online::Session;
use serde_json::Value;

use super::envelope::{Migration, Stored};
use super::{RetiredSession, SeenBoard};
use crate::model::{Device, Match, Outbox, Player};

impl Stored for Device {
    const MIGRATIONS: &[Migration] = &[make_players_lodgers];
}

impl Stored for Vec<Note> {
    const MIGRATIONS: &[Migration] = &[rename_verdicts_to_slips];
}

impl Stored for Match {}
impl Stored for Outbox {}
impl Stored for Player {}
impl Stored for SeenBoard {}
impl Stored for Session {}
impl Stored for Vec<RetiredSession> {}

fn make_players_lodgers(device: &mut Value) {
    let Some(fields) = device.as_object_mut() else { return };
    let current = fields.remove("player").unwrap_or_default();
    fields.insert("player".into(), current["id"].clone());
    fields.insert("lastPlayerId".into(), 0.into());

    let others = fields.remove("otherPlayers").unwrap_or_default();
    let mut lodgers = others.as_array().cloned().unwrap_or_default();
    lodgers.push(current);
    fields.insert("lodgers".into(), lodgers.into());
}

fn rename_verdicts_to_slips(notes: &mut Value) {
    for note in notes.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        let slip = note.remove("verdict").unwrap_or_default();
        note.insert("slip".into(), slip);
    }
}
