use std::path::Path;

use luzhanqi_rules::Formation;
use luzhanqi_rules::exchange::{self, GameRecord};
use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::serde_as;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{GameId, Match, Mode};

#[serde_as]
#[derive(Serialize, Deserialize, TS)]
pub struct File {
    name: String,
    #[serde_as(as = "Base64")]
    #[ts(type = "string")]
    bytes: Vec<u8>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Import {
    Text(String),
    File(File),
}

impl Import {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::File(file) => &file.bytes,
        }
    }
}

/// A game's names and date come from the page, which knows the language and the time zone.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Export {
    Formation { formation: Formation },
    Game { game: GameId, red: String, black: String, date: String },
}

impl Backend {
    pub fn import_formation(&self, source: Import) -> Result<Formation> {
        Ok(exchange::read_formation(source.bytes())?)
    }

    /// The game goes straight to the history, and earns nothing.
    pub fn import_game(&self, source: Import) -> Result<GameId> {
        let GameRecord { game, red, black, date, resigned } = exchange::read_game(source.bytes())?;
        self.with_state(|state| {
            let player = state.player();
            let id = player.next_game_id();
            player.unfiled.push(Match { resigned, ..Match::new(id, Mode::Imported { red, black, date }, game, 0) });
            state.commit();
            Ok(id)
        })
    }

    pub fn export_text(&self, export: Export) -> Result<String> {
        match export {
            Export::Formation { formation } => Ok(exchange::write_formation_text(&formation)),
            Export::Game { game, red, black, date } => {
                let Match { game, mode, resigned, .. } = self.with_state(|state| state.stored_match(game))?;
                let (red, black, date) = match mode {
                    Mode::Imported { red, black, date } => (red, black, date),
                    _ => (Some(red), Some(black), Some(date)),
                };
                Ok(GameRecord { game, red, black, date, resigned }.to_string())
            }
        }
    }

    pub fn export_file(&self, export: Export) -> Result<File> {
        Ok(match export {
            Export::Formation { formation } => {
                File { name: "formation.jql".into(), bytes: exchange::write_jql(&formation) }
            }
            Export::Game { game, .. } => {
                File { name: format!("luzhanqi-{game}.txt"), bytes: self.export_text(export)?.into() }
            }
        })
    }

    /// Shows the system's save dialog. False if the player cancels it.
    pub fn offer_file(&self, file: File) -> Result<bool> {
        if Path::new(&file.name).file_name() != Some(file.name.as_ref()) {
            return Err(CommandError::Malformed { detail: "a file's name cannot hold a folder".into() });
        }
        Ok(self.platform.offer_file(&file.name, &file.bytes)?)
    }
}
